package host

import (
	"time"

	"tictactoe/internal/model"
)

// ListingMade stores an event's new listing. If the event has changed stage
// meanwhile, that has queued a job of its own.
func ListingMade(e model.Event, l model.Listing) Effect {
	return Effect{func(w *work, _ model.Job) error {
		if err := w.reportProblem(e, listingsRole, model.NoProblem); err != nil {
			return err
		}
		return w.tx.SaveListing(e.ID, l)
	}}
}

// ListingRefused tells an event's organizer why it is not listed.
func ListingRefused(e model.Event, problem model.PermissionProblem) Effect {
	return Effect{func(w *work, _ model.Job) error { return w.reportProblem(e, listingsRole, problem) }}
}

// ListingChanged stores a listing. It is looked at again at the given time, unless that is zero.
func ListingChanged(l model.Listing, again time.Time) Effect {
	return Effect{func(w *work, job model.Job) error {
		if err := w.tx.SaveListing(job.Event, l); err != nil || again.IsZero() {
			return err
		}
		return w.queue(model.Job{Kind: model.JobUpdateListing, Event: job.Event, Due: again})
	}}
}
