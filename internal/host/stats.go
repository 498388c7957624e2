package host

import (
	"context"
	"math"

	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

const (
	recentGames    = 5
	leadersPerPage = 10
)

// Stats looks a member up for the caller. The computer plays under the ID given.
func (h *Host) Stats(ctx context.Context, call Call, member model.Person, v game.Variant, computer game.PlayerID) (model.Stats, error) {
	return Read(ctx, h, func(tx *store.Tx) (s model.Stats, err error) {
		s.Variant, s.Asker = v, call.By
		if s.Leader, err = ranked(tx, call, member, v); err != nil {
			return s, err
		}
		if s.Titles, err = titles(tx, call.Guild, member.ID); err != nil {
			return s, err
		}
		if s.Levels, err = tx.HeadToHead(call.Guild, member.ID, computer, v); err != nil {
			return s, err
		}
		if s.Recent, err = tx.RecentMatches(call.Guild, member.ID, recentGames); err != nil || member.ID == call.By.ID {
			return s, err
		}
		versus, err := tx.HeadToHead(call.Guild, member.ID, call.By.ID, v)
		s.Versus = versus[""]
		return s, err
	})
}

func ranked(tx *store.Tx, call Call, p model.Person, v game.Variant) (l model.Leader, err error) {
	l.Person = p
	if l.Standing, err = tx.Standing(call.Guild, p.ID, v); err != nil || l.Record == (game.Record{}) {
		return l, err
	}
	above, err := tx.CountRated(call.Guild, v, l.Rating.Value)
	l.Rank = above + 1
	return l, err
}

// Leaderboard returns a page of a variant's ratings, or the last if there are fewer.
func (h *Host) Leaderboard(ctx context.Context, call Call, v game.Variant, page int) (model.Leaderboard, error) {
	return Read(ctx, h, func(tx *store.Tx) (b model.Leaderboard, err error) {
		b.Variant = v
		total, err := tx.CountRated(call.Guild, v, -math.MaxFloat64)
		if err != nil || total == 0 {
			return b, err
		}
		b.Pages = (total + leadersPerPage - 1) / leadersPerPage
		b.Page = min(page, b.Pages-1)
		members, err := tx.Leaders(call.Guild, v, b.Page*leadersPerPage, leadersPerPage)
		if err != nil {
			return b, err
		}
		above, err := tx.CountRated(call.Guild, v, members[0].Rating.Value)
		if err != nil {
			return b, err
		}
		for n, m := range members {
			if n > 0 && m.Rating.Value != members[n-1].Rating.Value {
				above = b.Page*leadersPerPage + n
			}
			b.Leaders = append(b.Leaders, model.Leader{Member: m, Rank: above + 1})
		}
		b.Asker, err = ranked(tx, call, call.By, v)
		return b, err
	})
}
