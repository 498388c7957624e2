package host

import (
	"context"
	"math"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

const (
	recentGames    = 5
	leadersPerPage = 10
)

// Stats looks a member up for another, or for themselves.
func (h *Host) Stats(ctx context.Context, guild id.Guild, member, asker game.PlayerID) (model.Stats, error) {
	return Read(ctx, h, func(tx *store.Tx) (s model.Stats, err error) {
		if s.Member, s.Rank, err = ranked(tx, guild, member); err != nil {
			return s, err
		}
		if s.Recent, err = tx.RecentMatches(guild, member, recentGames); err != nil || member == asker {
			return s, err
		}
		s.Versus, err = tx.HeadToHead(guild, member, asker, game.Classic)
		return s, err
	})
}

func ranked(tx *store.Tx, guild id.Guild, member game.PlayerID) (model.Member, int, error) {
	m, err := tx.Member(guild, member)
	if err != nil || m.Record == (game.Record{}) {
		return m, 0, orElse(err, nil)
	}
	above, err := tx.CountRated(guild, game.Classic, m.Rating.Value)
	return m, above + 1, err
}

// Leaderboard returns a page, or the last if there are fewer.
func (h *Host) Leaderboard(ctx context.Context, guild id.Guild, asker game.PlayerID, page int) (model.Leaderboard, error) {
	return Read(ctx, h, func(tx *store.Tx) (b model.Leaderboard, err error) {
		total, err := tx.CountRated(guild, game.Classic, -math.MaxFloat64)
		if err != nil || total == 0 {
			return b, err
		}
		b.Pages = (total + leadersPerPage - 1) / leadersPerPage
		b.Page = min(page, b.Pages-1)
		members, err := tx.Leaders(guild, game.Classic, b.Page*leadersPerPage, leadersPerPage)
		if err != nil {
			return b, err
		}
		above, err := tx.CountRated(guild, game.Classic, members[0].Rating.Value)
		if err != nil {
			return b, err
		}
		for n, m := range members {
			if n > 0 && m.Rating.Value != members[n-1].Rating.Value {
				above = b.Page*leadersPerPage + n
			}
			b.Leaders = append(b.Leaders, model.Leader{Member: m, Rank: above + 1})
		}
		b.Asker.Member, b.Asker.Rank, err = ranked(tx, guild, asker)
		return b, err
	})
}
