package host

import (
	"cmp"
	"context"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// Review returns one of a server's finished matches; for match 0, the asker's last.
func (h *Host) Review(ctx context.Context, guild id.Guild, asker game.PlayerID, match id.Match) (store.Match, error) {
	return read(ctx, h, func(tx *store.Tx) (store.Match, error) {
		if match == 0 {
			recent, err := tx.RecentMatches(guild, asker, 1)
			if len(recent) == 0 {
				return store.Match{}, cmp.Or(err, ErrNeverPlayed)
			}
			return recent[0], nil
		}
		m, err := tx.Match(guild, match)
		if err == nil && !m.Over() {
			return m, ErrStillOn
		}
		return m, orElse(err, ErrUnknownMatch)
	})
}

// A PastMatch is a finished match and the name of the other player in it.
type PastMatch struct {
	store.Match
	Opponent string // Empty for the computer or an erased member.
}

// PastMatches lists a member's latest results.
func (h *Host) PastMatches(ctx context.Context, guild id.Guild, member game.PlayerID, limit int) ([]PastMatch, error) {
	return read(ctx, h, func(tx *store.Tx) (past []PastMatch, err error) {
		recent, err := tx.RecentMatches(guild, member, limit)
		for _, m := range recent {
			opponent, err := tx.Member(guild, m.Player(m.Side(member).Opponent()))
			if err := orElse(err, nil); err != nil {
				return nil, err
			}
			past = append(past, PastMatch{m, opponent.Name})
		}
		return past, err
	})
}
