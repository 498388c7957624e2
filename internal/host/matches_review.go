package host

import (
	"context"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

const reviewBatch = 20

// Review goes through one of a server's finished matches. Match 0 stands for the asker's last.
func (svc MatchService) Review(
	ctx context.Context, guild id.Guild, asker game.PlayerID, match id.Match,
) (model.Review, error) {
	m, err := read(ctx, svc.host, func(tx *store.Tx) (model.Match, error) {
		if match == 0 {
			return lastResultOf(tx, guild, asker)
		}
		return matchByID(tx, guild, match)
	})
	if err != nil {
		return model.Review{}, err
	}
	if !m.Over() {
		return model.Review{}, model.ErrStillOn
	}

	ctx, cancel := context.WithTimeout(ctx, searchLimit)
	defer cancel()
	steps, done := svc.host.searcher.review(ctx, m.Match)
	if !done {
		return model.Review{}, model.ErrOverloaded
	}
	return model.Review{Match: m, Steps: steps}, nil
}

// TryFrom starts a practice game in the caller's channel, from the position after the first moves of a finished match.
func (svc MatchService) TryFrom(
	ctx context.Context, call Call, match id.Match, moves int, computer game.PlayerID,
) (model.StartedMatch, error) {
	return change(ctx, svc.host, call, func(w *work) (model.StartedMatch, error) {
		studied, err := matchByID(w.tx, call.Guild, match)
		if err != nil {
			return model.StartedMatch{}, err
		}
		practice, err := studied.TryFrom(moves, call.By.ID, computer, w.now)
		if err != nil {
			return model.StartedMatch{}, err
		}
		if err := w.saveNames(call, call.By); err != nil {
			return model.StartedMatch{}, err
		}
		return w.startMatch(call, model.Match{Match: practice, Guild: call.Guild, Channel: call.Channel, Parent: call.Parent})
	})
}

func lastResultOf(tx *store.Tx, guild id.Guild, member game.PlayerID) (model.Match, error) {
	recent, err := tx.RecentMatches(guild, member, 1)
	if err != nil {
		return model.Match{}, err
	}
	if len(recent) == 0 {
		return model.Match{}, model.ErrNeverPlayed
	}
	return recent[0], nil
}

// Past lists a member's latest results.
func (svc MatchService) Past(ctx context.Context, guild id.Guild, member game.PlayerID, limit int) ([]model.Match, error) {
	return read(ctx, svc.host, func(tx *store.Tx) ([]model.Match, error) { return tx.RecentMatches(guild, member, limit) })
}

// CountReviews reviews some of the games that would have taken too long to
// review as they ended, and adds them to their players' accuracy.
func (svc MatchService) CountReviews(ctx context.Context, shard id.Shard) error {
	owed, err := read(ctx, svc.host, func(tx *store.Tx) ([]model.Match, error) {
		return tx.OwedReviews(shard, reviewBatch)
	})
	if err != nil {
		return err
	}
	for _, m := range owed {
		steps, done := svc.host.searcher.review(ctx, m.Match)
		if !done {
			return ctx.Err()
		}
		err := svc.host.write(ctx, m.Guild, func(w *work) error { return w.countReview(m.ID, steps) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *work) countReview(match id.Match, steps []game.Step) error {
	m, err := w.tx.Match(w.guild, match)
	if err != nil {
		return ignoreNotFound(err)
	}
	if !m.ReviewOwed { // Another process was quicker.
		return nil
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
	return w.tx.SaveMatch(&m) // Its board needs no redraw.
}
