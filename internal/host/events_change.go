package host

import (
	"context"
	"slices"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// A step is one call of the tournament rules.
type step func(w *Work, e model.Event) (tournament.Event, error)

// changeEvent is the shape of most use cases on events: load, take a step, save.
func (h *Host) changeEvent(ctx context.Context, call Call, which Which, load loader, take step) (model.Event, error) {
	return change(ctx, h, call, func(w *Work) (model.Event, error) {
		e, err := findEvent(w.Tx, call, which, load)
		if err != nil {
			return e, err
		}
		return w.apply(e, take)
	})
}

func (w *Work) apply(e model.Event, take step) (model.Event, error) {
	next, err := take(w, e)
	if err != nil {
		return e, model.EventError{Name: e.Name, Err: err}
	}
	if w.roleRefusal != nil {
		return w.commitUnlessRoleMoves(e, next)
	}
	return w.commit(e, next)
}

// commit saves a step and returns the event after it. Only the step that ends a
// round needs the whole event, to pair the next.
func (w *Work) commit(e model.Event, next tournament.Event) (model.Event, error) {
	err := w.saveEvent(e, next)
	closed := hasOpen(e.Event) && !hasOpen(next)
	if e.Event = next; err != nil || !e.Partial || !closed {
		return e, err
	}
	if open, err := w.HasOpenPairing(e.ID); err != nil || open {
		return e, err
	}
	if e, err = w.Event(w.guild, e.ID); err != nil {
		return e, err
	}
	return w.commit(e, e.Expire(w.now))
}

func hasOpen(e tournament.Event) bool {
	return slices.ContainsFunc(e.Pairings, tournament.Pairing.Open)
}

// advance is changeEvent for steps that no member asked for, and that cannot be refused.
func (w *Work) advance(event id.Event, load loader, take func(tournament.Event) tournament.Event) error {
	e, err := load(w.Tx, w.guild, event)
	if err == nil {
		_, err = w.commit(e, take(e.Event))
	}
	return err
}

// advanceDue takes a step in each event that has deadlines at or before the limit.
func (w *Work) advanceDue(limit time.Time, take func(tournament.Event) tournament.Event) error {
	due, err := w.DuePairings(w.guild, limit)
	for n := 0; n < len(due) && err == nil; n++ {
		err = w.advance(due[n].Event, excerpt(due[n].Excerpt), take)
	}
	return err
}

func (w *Work) recordHosted(m model.Match) error {
	e, err := onePairing(m.Pairing)(w.Tx, w.guild, m.Event)
	if err != nil {
		return err
	}
	next, err := e.Record(tournament.Game{X: m.X, O: m.O, Winner: m.Player(m.Winner), At: w.now, Match: int64(m.ID)})
	if err == nil {
		_, err = w.commit(e, next)
	}
	return err
}
