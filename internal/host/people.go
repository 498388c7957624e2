package host

import (
	"context"
	"math"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// PeopleService tells what is stored about people, and erases it.
//
// Ratings and records belong to one server and one variant. A person who is
// forgotten leaves their games behind under a nameless stand-in, so that their
// opponents' records still add up.
type PeopleService struct{ host *Host }

const (
	recentGames    = 5
	leadersPerPage = 10
)

// Stats looks a member up for the caller. The computer plays under the ID given.
func (svc PeopleService) Stats(ctx context.Context, call Call, member model.Person, v game.Variant, computer game.PlayerID) (model.Stats, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (s model.Stats, err error) {
		s.Variant, s.Asker = v, call.By
		if s.Leader, err = ranked(tx, call, member, v, svc.host.now()); err != nil {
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

func ranked(tx *store.Tx, call Call, p model.Person, v game.Variant, now time.Time) (l model.Leader, err error) {
	l.Person = p
	if l.Standing, err = tx.Standing(call.Guild, p.ID, v); err != nil || l.Record == (game.Record{}) {
		return l, err
	}
	l.Rating = l.RatingAt(now)
	above, err := tx.CountRated(call.Guild, v, l.Rating.Value)
	l.Rank = above + 1
	return l, err
}

// Leaderboard returns a page of a variant's ratings, or the last if there are fewer.
func (svc PeopleService) Leaderboard(ctx context.Context, call Call, v game.Variant, page int) (model.Leaderboard, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (b model.Leaderboard, err error) {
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
			m.Rating = m.RatingAt(svc.host.now())
			b.Leaders = append(b.Leaders, model.Leader{Member: m, Rank: above + 1})
		}
		b.Asker, err = ranked(tx, call, call.By, v, svc.host.now())
		return b, err
	})
}

// VariantPlayedBy picks the variant for a member's stats: one that they have played
// against people, the usual one first. Failing that, it is that of their last game.
func (svc PeopleService) VariantPlayedBy(ctx context.Context, guild id.Guild, member game.PlayerID, usual game.Variant) (game.Variant, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (game.Variant, error) {
		for _, v := range usualFirst(usual) {
			s, err := tx.Standing(guild, member, v)
			if err != nil || s.Record != (game.Record{}) {
				return v, err
			}
		}
		last, err := tx.RecentMatches(guild, member, 1)
		if err != nil || len(last) == 0 {
			return usual, err
		}
		return last[0].Variant, nil
	})
}

// VariantWithRatings picks the variant for a leaderboard: one that has ratings, the usual one first.
func (svc PeopleService) VariantWithRatings(ctx context.Context, guild id.Guild, usual game.Variant) (game.Variant, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (game.Variant, error) {
		for _, v := range usualFirst(usual) {
			leaders, err := tx.Leaders(guild, v, 0, 1)
			if err != nil || len(leaders) > 0 {
				return v, err
			}
		}
		return usual, nil
	})
}

func usualFirst(usual game.Variant) []game.Variant {
	return append([]game.Variant{usual}, game.Variants()...)
}
