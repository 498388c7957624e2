package host

import (
	"cmp"
	"context"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

const reviewBatch = 20

// Review goes through one of a server's finished matches; for match 0, the asker's last.
func (svc MatchService) Review(ctx context.Context, guild id.Guild, asker game.PlayerID, match id.Match) (model.Review, error) {
	m, err := read(ctx, svc.host, func(tx *store.Tx) (model.Match, error) {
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
		return m, ifNotFound(err, model.ErrUnknownMatch)
	})
	if err != nil {
		return model.Review{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, searchLimit)
	defer cancel()
	steps, done := svc.host.searcher.review(ctx, m.Match)
	if !done {
		return model.Review{}, model.ErrOverloaded
	}
	return model.Review{Match: m, Steps: steps}, nil
}

// Past lists a member's latest results.
func (svc MatchService) Past(ctx context.Context, guild id.Guild, member game.PlayerID, limit int) ([]model.Match, error) {
	return read(ctx, svc.host, func(tx *store.Tx) ([]model.Match, error) { return tx.RecentMatches(guild, member, limit) })
}

// CountReviews adds to their players' accuracy some of the games that were too
// costly to review as they ended.
func (svc MatchService) CountReviews(ctx context.Context, shard id.Shard) error {
	owed, err := read(ctx, svc.host, func(tx *store.Tx) ([]model.Match, error) { return tx.OwedReviews(shard, reviewBatch) })
	for n := 0; n < len(owed) && err == nil; n++ {
		m := owed[n]
		steps, done := svc.host.searcher.review(ctx, m.Match)
		if !done {
			return ctx.Err()
		}
		err = svc.host.write(ctx, m.Guild, func(w *work) error { return w.countReview(m.ID, steps) })
	}
	return err
}

func (w *work) countReview(match id.Match, steps []game.Step) error {
	m, err := w.tx.Match(w.guild, match)
	if err != nil || !m.ReviewOwed { // Another process was quicker.
		return ignoreNotFound(err)
	}
	for _, side := range []game.Mark{game.X, game.O} {
		if m.Kind(side) == model.KindErased {
			continue
		}
		s, err := w.tx.Standing(w.guild, m.Player(side), m.Variant)
		if err != nil {
			return err
		}
		s.Record = s.Record.WithReview(side, steps)
		if err := w.tx.SaveStanding(w.guild, m.Player(side), m.Variant, s); err != nil {
			return err
		}
	}
	m.ReviewOwed = false
	return w.tx.SaveMatch(&m) // Its board is as it was.
}
