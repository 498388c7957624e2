package host

import (
	"context"
	"errors"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Which picks an event: by ID, else by name, else the one that the channel is about.
type Which struct {
	ID   id.Event
	Name string
}

func findEvent(tx *store.Tx, call Call, which Which) (e model.Event, err error) {
	missing := error(model.EventError{Name: which.Name, Err: model.ErrUnknownEvent})
	switch {
	case which.ID != 0:
		missing = model.ErrNoEvent
	case which.Name != "":
		which.ID, err = tx.EventNamed(call.Guild, which.Name)
	default:
		missing = model.ErrNoEvent
		which.ID, err = currentEvent(tx, call)
	}
	if err == nil {
		e, err = tx.Event(call.Guild, which.ID)
	}
	return e, orElse(err, missing)
}

// currentEvent prefers a pairing's thread to a running tournament, and that to
// the last event used. Another thread falls back on the channel above it.
func currentEvent(tx *store.Tx, call Call) (id.Event, error) {
	if table, err := tx.TableIn(call.Channel); !errors.Is(err, store.ErrNotFound) {
		return table.Event, err
	}
	for _, channel := range []id.Channel{call.Channel, call.Parent} {
		for _, find := range []func(id.Channel) (id.Event, error){tx.TournamentIn, tx.LastEventIn} {
			if event, err := find(channel); !errors.Is(err, store.ErrNotFound) {
				return event, err
			}
		}
	}
	return 0, store.ErrNotFound
}

// Event returns an event as it stands.
func (h *Host) Event(ctx context.Context, call Call, which Which) (model.Event, error) {
	return Read(ctx, h, func(tx *store.Tx) (model.Event, error) { return findEvent(tx, call, which) })
}

// Record returns all that an event's export holds.
func (h *Host) Record(ctx context.Context, call Call, which Which) (model.Record, error) {
	return Read(ctx, h, func(tx *store.Tx) (r model.Record, err error) {
		if r.Event, err = findEvent(tx, call, which); err == nil {
			r.Matches, err = tx.EventMatches(r.ID)
		}
		return r, err
	})
}

// EventNames lists a server's newest events whose names contain the text.
func (h *Host) EventNames(ctx context.Context, guild id.Guild, containing string, limit int) ([]string, error) {
	return Read(ctx, h, func(tx *store.Tx) ([]string, error) { return tx.EventNames(guild, containing, limit) })
}

// A step is one call of the tournament rules.
type step func(w *Work, e model.Event) (tournament.Event, error)

// changeEvent is the shape of most use cases on events: load, take a step, save.
func (h *Host) changeEvent(ctx context.Context, call Call, which Which, take step) (model.Event, error) {
	return change(ctx, h, call, func(w *Work) (model.Event, error) {
		e, err := findEvent(w.Tx, call, which)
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
	if err := w.saveEvent(e, next); err != nil {
		return e, err
	}
	return w.Event(w.guild, e.ID)
}

// advance is changeEvent for steps that no member asked for, and that cannot be refused.
func (w *Work) advance(event id.Event, take func(tournament.Event) tournament.Event) error {
	e, err := w.Event(w.guild, event)
	if err != nil {
		return err
	}
	return w.saveEvent(e, take(e.Event))
}

func (w *Work) advanceAll(take func(tournament.Event) tournament.Event) error {
	events, err := w.Tournaments(w.guild)
	for n := 0; n < len(events) && err == nil; n++ {
		err = w.advance(events[n], take)
	}
	return err
}

func (w *Work) recordHosted(m model.Match) error {
	e, err := w.Event(w.guild, m.Event)
	if err != nil {
		return err
	}
	next, err := e.Record(tournament.Game{
		X: m.X, O: m.O, Winner: m.Player(m.Winner), At: w.now,
		Match: int64(m.ID), XThinking: m.Thinking(game.X), OThinking: m.Thinking(game.O),
	})
	if err != nil {
		return err
	}
	return w.saveEvent(e, next)
}

// checkUnreserved keeps casual matches out of an open pairing's thread.
func (w *Work) checkUnreserved(thread id.Channel) error {
	table, err := w.TableIn(thread)
	if err != nil {
		return orElse(err, nil)
	}
	e, err := w.Event(w.guild, table.Event)
	if p, _ := e.Pairing(table.Pairing); err == nil && p.Open() {
		return model.ErrReserved
	}
	return err
}

// closeEventsIn cancels a tournament that has lost its channel, and holds a
// pairing that has lost its thread.
func (w *Work) closeEventsIn(channel id.Channel) error {
	if table, err := w.TableIn(channel); err == nil {
		return w.holdTable(table)
	} else if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	event, err := w.TournamentIn(channel)
	if err != nil {
		return orElse(err, nil)
	}
	return w.advance(event, func(e tournament.Event) tournament.Event {
		e, _ = e.Cancel() // It is unfinished, so it cannot refuse.
		return e
	})
}

func (w *Work) holdTable(t model.Table) error {
	if err := w.SetThread(t, 0); err != nil {
		return err
	}
	return w.advance(t.Event, func(e tournament.Event) tournament.Event { return e.Undeliverable(t.Pairing) })
}
