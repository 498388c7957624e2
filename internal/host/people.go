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
func (svc PeopleService) Stats(
	ctx context.Context, call Call, member model.Person, v game.Variant, computer game.PlayerID,
) (model.Stats, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (stats model.Stats, err error) {
		stats = model.Stats{Variant: v, Asker: call.By}
		stats.Leader, err = rankOf(tx, call.Guild, member, v, svc.host.now())
		if err != nil {
			return stats, err
		}
		stats.Titles, err = titles(tx, call.Guild, member.ID)
		if err != nil {
			return stats, err
		}
		stats.Levels, err = tx.HeadToHead(call.Guild, member.ID, computer, v)
		if err != nil {
			return stats, err
		}
		stats.Recent, err = tx.RecentResults(call.Guild, member.ID, recentGames)
		if err != nil {
			return stats, err
		}
		if member.ID == call.By.ID {
			return stats, nil
		}
		byLevel, err := tx.HeadToHead(call.Guild, member.ID, call.By.ID, v)
		stats.Versus = byLevel[""] // A game between people has no level.
		return stats, err
	})
}

// rankOf returns a person's rating as of now, and their rank if they have played.
func rankOf(tx *store.Tx, guild id.Guild, person model.Person, v game.Variant, now time.Time) (model.Leader, error) {
	standing, err := tx.Standing(guild, person.ID, v)
	if err != nil {
		return model.Leader{}, err
	}
	leader := model.Leader{Member: model.Member{Person: person, Standing: standing}}
	if standing.Record == (game.Record{}) {
		return leader, nil
	}
	leader.Rating = standing.RatingAt(now)
	above, err := tx.CountRated(guild, v, leader.Rating.Value)
	if err != nil {
		return model.Leader{}, err
	}
	leader.Rank = above + 1
	return leader, nil
}

// Leaderboard returns a page of a variant's ratings, or the last page if there are fewer.
func (svc PeopleService) Leaderboard(ctx context.Context, call Call, v game.Variant, page int) (model.Leaderboard, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (model.Leaderboard, error) {
		board := model.Leaderboard{Variant: v}
		total, err := tx.CountRated(call.Guild, v, -math.MaxFloat64)
		if err != nil || total == 0 {
			return board, err
		}
		board.Pages = (total + leadersPerPage - 1) / leadersPerPage
		board.Page = min(page, board.Pages-1)
		board.Leaders, err = pageOfLeaders(tx, call.Guild, v, board.Page, svc.host.now())
		if err != nil {
			return board, err
		}
		board.Asker, err = rankOf(tx, call.Guild, call.By, v, svc.host.now())
		return board, err
	})
}

// pageOfLeaders needs a page that is not empty. Equal ratings share a rank, even across pages.
func pageOfLeaders(tx *store.Tx, guild id.Guild, v game.Variant, page int, now time.Time) ([]model.Leader, error) {
	skipped := page * leadersPerPage
	members, err := tx.Leaders(guild, v, skipped, leadersPerPage)
	if err != nil {
		return nil, err
	}
	above, err := tx.CountRated(guild, v, members[0].Rating.Value)
	if err != nil {
		return nil, err
	}
	var leaders []model.Leader
	for n, m := range members {
		if n > 0 && m.Rating.Value != members[n-1].Rating.Value {
			above = skipped + n
		}
		m.Rating = m.RatingAt(now)
		leaders = append(leaders, model.Leader{Member: m, Rank: above + 1})
	}
	return leaders, nil
}

// VariantPlayedBy picks the variant for a member's stats: one that they have played
// against people, the usual one first. Failing that, it is that of their last game.
func (svc PeopleService) VariantPlayedBy(
	ctx context.Context, guild id.Guild, member game.PlayerID, usual game.Variant,
) (game.Variant, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (game.Variant, error) {
		for _, v := range usualFirst(usual) {
			s, err := tx.Standing(guild, member, v)
			if err != nil || s.Record != (game.Record{}) {
				return v, err
			}
		}
		last, err := tx.RecentResults(guild, member, 1)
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

// titles lists the events that a member has won, the latest first.
func titles(tx *store.Tx, guild id.Guild, member game.PlayerID) ([]string, error) {
	medals, err := tx.Medals(guild, member)
	if err != nil {
		return nil, err
	}
	var won []string
	for _, medal := range medals {
		if medal.Champion() {
			won = append(won, medal.EventName)
		}
	}
	return won, nil
}
