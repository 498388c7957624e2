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
func (h *Host) Review(ctx context.Context, guild id.Guild, asker game.PlayerID, match id.Match) (model.Review, error) {
	m, err := Read(ctx, h, func(tx *store.Tx) (model.Match, error) {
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
	if err != nil {
		return model.Review{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, longestThought)
	defer cancel()
	steps, done := h.mind.review(ctx, m.Match)
	if !done {
		return model.Review{}, model.ErrOverloaded
	}
	return model.Review{Match: m, Steps: steps}, nil
}

// PastMatches lists a member's latest results.
func (h *Host) PastMatches(ctx context.Context, guild id.Guild, member game.PlayerID, limit int) ([]model.Match, error) {
	return Read(ctx, h, func(tx *store.Tx) ([]model.Match, error) { return tx.RecentMatches(guild, member, limit) })
}

// CountReviews adds to their players' accuracy some of the games that were too
// costly to review as they ended.
func (h *Host) CountReviews(ctx context.Context, shard id.Shard) error {
	owed, err := Read(ctx, h, func(tx *store.Tx) ([]model.Match, error) { return tx.OwedReviews(shard, reviewBatch) })
	for n := 0; n < len(owed) && err == nil; n++ {
		m := owed[n]
		steps, done := h.mind.review(ctx, m.Match)
		if !done {
			return ctx.Err()
		}
		err = h.Write(ctx, m.Guild, func(w *Work) error { return w.countReview(m.ID, steps) })
	}
	return err
}

func (w *Work) countReview(match id.Match, steps []game.Step) error {
	m, err := w.Match(w.guild, match)
	if err != nil || !m.ReviewOwed { // Another process was quicker.
		return orElse(err, nil)
	}
	for _, side := range []game.Mark{game.X, game.O} {
		if m.Kind(side) == model.KindErased {
			continue
		}
		s, err := w.Standing(w.guild, m.Player(side), m.Variant)
		if err != nil {
			return err
		}
		s.Record = s.Record.Reviewed(side, steps)
		if err := w.SaveStanding(w.guild, m.Player(side), m.Variant, s); err != nil {
			return err
		}
	}
	m.ReviewOwed = false
	return w.Tx.SaveMatch(&m) // Its board is as it was.
}
