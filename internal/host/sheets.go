package host

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
	"tictactoe/internal/store"
)

const (
	sheetLife    = time.Hour
	sheetsAtOnce = 5 // That one organizer may have waiting.
)

// A sheetEntry is what a sheet's rows would make of an event.
type sheetEntry struct {
	sheet.Comparison
	next   tournament.Event
	guests []model.Person // Those who are new.
}

// PreviewSheet judges a sheet for the named event, or the channel's, and keeps
// its good rows for [Host.PostSheet] if any are new.
func (h *Host) PreviewSheet(ctx context.Context, call Call, s sheet.Sheet, eventName string) (sheet.Preview, error) {
	pending := model.PendingSheet{ID: call.ID, Guild: call.Guild, Sender: call.By.ID, EventName: eventName}
	preview, err := Read(ctx, h, func(tx *store.Tx) (p sheet.Preview, _ error) {
		e, err := sheetEvent(tx, call, Which{Name: eventName})
		if err != nil {
			return p, err
		}
		p = sheet.Preview{Sheet: s.Judge(e.Variant), ID: call.ID, Event: e.Name, NewEvent: e.ID == 0}
		entry, err := enterRows(tx, call, e, p.Rows, h.now())
		pending.Event, p.Comparison = e.ID, entry.Comparison
		for _, guest := range entry.guests {
			p.NewGuests = append(p.NewGuests, guest.Name)
		}
		return p, err
	})
	if err != nil || len(preview.New) == 0 {
		return preview, err
	}
	games, err := json.Marshal(preview.Rows)
	if err != nil {
		return preview, err
	}
	return change(ctx, h, call, func(w *Work) (sheet.Preview, error) {
		if err := w.meet(call); err != nil {
			return preview, err
		}
		pending.Games, pending.Expires = string(games), w.now.Add(sheetLife)
		return preview, w.AddSheet(pending, sheetsAtOnce)
	})
}

// PostSheet enters those of a pending sheet's rows that are still new.
// NewName is as in a [Result].
func (h *Host) PostSheet(ctx context.Context, call Call, which id.Interaction, newName string) (posted model.PostedSheet, _ error) {
	e, err := change(ctx, h, call, func(w *Work) (e model.Event, _ error) {
		pending, rows, err := w.takeSheet(call, which)
		if err == nil {
			e, err = sheetEvent(w.Tx, call, Which{ID: pending.Event, Name: pending.EventName})
		}
		if err == nil && e.ID == 0 {
			e, err = w.addUnpaired(call, Result{Event: pending.EventName, NewName: newName})
		}
		if err != nil {
			return e, err
		}
		entry, err := enterRows(w.Tx, call, e, rows, w.now)
		if posted.Added, posted.Last = len(entry.New), len(entry.next.Pairings); err != nil {
			return e, err
		} else if posted.Added == 0 { // Another copy of it was posted first.
			return e, model.ErrSheetPosted
		}
		return e, w.saveEntry(call, e, entry)
	})
	if err == nil {
		posted.Event, err = h.Event(ctx, call, Which{ID: e.ID})
	}
	return posted, err
}

func (w *Work) takeSheet(call Call, which id.Interaction) (s model.PendingSheet, rows []sheet.Row, err error) {
	switch s, err = w.Sheet(w.guild, which, w.now); {
	case err != nil:
		return s, nil, orElse(err, model.ErrSheetGone)
	case s.Sender != call.By.ID:
		return s, nil, model.ErrNotYourSheet
	case s.Games == "":
		return s, nil, model.ErrSheetPosted
	}
	if err := json.Unmarshal([]byte(s.Games), &rows); err != nil {
		return s, nil, err
	}
	return s, rows, w.NotePosted(which)
}

// sheetEvent finds the event that a result would go to. If that would be a new one, its ID is 0.
func sheetEvent(tx *store.Tx, call Call, which Which) (model.Event, error) {
	which.results = true
	e, err := findEvent(tx, call, which, whole)
	switch {
	case errors.Is(err, model.ErrUnknownEvent), errors.Is(err, model.ErrNoEvent), err == nil && e.Over() && which.ID == 0 && which.Name == "":
		e = model.Event{Guild: call.Guild, Name: which.Name}
		e.Event, err = tournament.New(tournament.Unpaired, 0, 0)
	case err == nil && e.Format.Paired():
		err = model.EventError{Name: e.Name, Err: model.ErrSheetPaired}
	}
	return e, err
}

func enterRows(tx *store.Tx, call Call, e model.Event, rows []sheet.Row, now time.Time) (entry sheetEntry, _ error) {
	guests, err := guestList(tx, e)
	if err != nil {
		return entry, err
	}
	lines, err := tx.SheetLines(e.ID)
	if err != nil {
		return entry, err
	}
	entry.Comparison = sheet.Compare(rows, e.Event, lines, guests)
	games, err := guests.Games(e.Event, entry.New)
	for n := range games {
		games[n].At, games[n].EnteredBy = now, call.By.ID
	}
	if entry.guests = guests.New; err == nil {
		entry.next, err = e.RecordAll(games)
	}
	if errors.Is(err, tournament.ErrFull) {
		err = model.ErrSheetFull
	}
	if err != nil {
		return entry, model.EventError{Name: e.Name, Err: err}
	}
	return entry, nil
}

func (w *Work) saveEntry(call Call, e model.Event, entry sheetEntry) error {
	lines := make([]int, len(entry.New))
	for n, row := range entry.New {
		lines[n] = row.Line
	}
	if err := w.meet(call, call.By); err != nil {
		return err
	} else if err := w.SetLastEvent(call.Channel, e); err != nil {
		return err
	}
	return w.AddResults(e, entry.next, lines, entry.guests)
}
