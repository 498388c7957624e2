package host

import (
	"context"
	"errors"
	"slices"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// ParkJob sets a job aside until there is a way into its channel. If one has
// opened since the job was loaded, it is due at once instead.
func (svc OutboxService) ParkJob(ctx context.Context, s model.Subject, hasToken func() bool) error {
	return svc.host.write(ctx, s.Guild, func(w *work) error {
		g, err := w.tx.Guild(w.guild)
		if err != nil {
			return ignoreNotFound(err)
		}
		next := model.NextAttempt{State: model.Parked, Attempts: s.Attempts + 1}
		justInvited := s.WithoutBot && !g.WithoutBot()
		if justInvited || hasToken() {
			next.State = model.Waiting
		}
		return w.tx.ReleaseJob(s.Job, next)
	})
}

// OldestParkedBoard finds the first board that a channel could not be shown.
func (svc OutboxService) OldestParkedBoard(ctx context.Context, channel id.Channel) (_ model.Job, found bool, _ error) {
	boards, err := read(ctx, svc.host, func(tx *store.Tx) ([]model.Job, error) { return parkedBoards(tx, channel) })
	if err != nil || len(boards) == 0 {
		return model.Job{}, false, err
	}
	return boards[0], true, nil
}

func parkedBoards(tx *store.Tx, channel id.Channel) ([]model.Job, error) {
	jobs, err := tx.ParkedJobs(channel)
	return slices.DeleteFunc(jobs, func(job model.Job) bool { return !job.ShowsBoard() }), err
}

// UnparkBoards follows an answer, whose token may carry a channel's parked boards.
// The posts of a board that the answer has shown are dropped. Taken is the job
// that was leased for the answer, or 0.
func (svc OutboxService) UnparkBoards(
	ctx context.Context, guild id.Guild, channel id.Channel, shown model.CardState, taken id.Job,
) error {
	return svc.host.write(ctx, guild, func(w *work) error {
		if shown.Kind == model.CardBoard {
			if err := w.dropPostsOf(shown); err != nil {
				return err
			}
		}
		if taken != 0 {
			if err := w.tx.WakeJob(taken); err != nil {
				return err
			}
		}
		return w.unparkBoards(channel)
	})
}

func (w *work) unparkBoards(channel id.Channel) error {
	jobs, err := w.tx.ParkedJobs(channel)
	if err != nil {
		return err
	}
	for _, job := range jobs {
		if !job.GoesByToken() {
			continue
		}
		if err := w.tx.WakeJob(job.ID); err != nil {
			return err
		}
	}
	return nil
}

// dropPostsOf drops the posts that would only show the same board again.
func (w *work) dropPostsOf(shown model.CardState) error {
	jobs, err := w.tx.MatchJobs(shown.Match)
	if err != nil || !slices.ContainsFunc(jobs, model.Job.ShowsBoard) {
		return err
	}
	m, err := w.tx.Match(w.guild, shown.Match)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err != nil || m.CardState().Version != shown.Version {
		return err
	}
	for _, job := range jobs {
		if !job.ShowsBoard() {
			continue
		}
		if _, err := w.tx.RemoveJob(job.ID); err != nil {
			return err
		}
	}
	return nil
}
