package host

import (
	"cmp"
	"context"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Review returns one of a server's finished matches; for match 0, the asker's last.
func (h *Host) Review(ctx context.Context, guild id.Guild, asker game.PlayerID, match id.Match) (model.Match, error) {
	return Read(ctx, h, func(tx *store.Tx) (model.Match, error) {
		if match == 0 {
			recent, err := tx.RecentMatches(guild, asker, 1)
			if len(recent) == 0 {
				return model.Match{}, cmp.Or[error](err, model.ErrNeverPlayed)
			}
			return recent[0], nil
		}
		m, err := tx.Match(guild, match)
		if err == nil && !m.Over() {
			return m, model.ErrStillOn
		}
		return m, orElse(err, model.ErrUnknownMatch)
	})
}

// PastMatches lists a member's latest results.
func (h *Host) PastMatches(ctx context.Context, guild id.Guild, member game.PlayerID, limit int) ([]model.PastMatch, error) {
	return Read(ctx, h, func(tx *store.Tx) (past []model.PastMatch, err error) {
		recent, err := tx.RecentMatches(guild, member, limit)
		for _, m := range recent {
			opponent, err := tx.Member(guild, m.Player(m.Side(member).Opponent()))
			if err := orElse(err, nil); err != nil {
				return nil, err
			}
			past = append(past, model.PastMatch{Match: m, Opponent: opponent.Name})
		}
		return past, err
	})
}
