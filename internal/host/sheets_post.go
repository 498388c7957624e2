package host

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
)

// A SheetChoice is the button that was pressed under a sheet's preview.
type SheetChoice struct {
	Preview  id.Interaction
	Action   sheet.Action
	Replaces int // The number of the posted sheet, if the action is Replace.

	Reason  string // For the ruling that voids dropped results.
	NewName string // As in a [Result].
}

// Post enters a pending sheet as its sender chose. It does so once, and
// only if that still does what the preview showed.
func (svc SheetService) Post(ctx context.Context, call Call, choice SheetChoice) (model.SheetEntry, error) {
	entry, err := change(ctx, svc.host, call, func(w *work) (model.SheetEntry, error) { return w.postSheet(call, choice) })
	if err != nil {
		return entry, err
	}
	entry.Event, err = svc.host.Events.Find(ctx, call, EventRef{ID: entry.ID})
	return entry, err
}

func (w *work) postSheet(call Call, choice SheetChoice) (entry model.SheetEntry, _ error) {
	pending, rows, err := w.takeSheet(call, choice.Preview)
	if err != nil {
		return entry, err
	}
	e, err := sheetEvent(w.tx, call, EventRef{ID: pending.Event, Name: pending.EventName})
	if err == nil && e.ID == 0 {
		e, err = w.addUnpaired(call, Result{Event: pending.EventName, NewName: choice.NewName})
	}
	if err != nil {
		return entry, err
	}
	target, err := loadSheetTarget(w.tx, e)
	if err != nil {
		return entry, err
	}
	chosen, err := choice.among(target.compare(rows, pending.FileName), pending)
	if err != nil {
		return entry, err
	}
	next, err := target.apply(chosen, tournament.Ruling{By: call.By.ID, At: w.now, Reason: choice.Reason})
	if err != nil {
		return entry, err
	}

	posted := model.PostedSheet{Number: cmp.Or(chosen.Sheet, len(target.posted)+1), FileName: pending.FileName, Results: chosen.Kept}
	for _, p := range next.Pairings[len(e.Pairings):] {
		posted.Results = append(posted.Results, p.Number)
	}
	if err := w.saveNames(call, call.By); err != nil {
		return entry, err
	}
	if err := w.tx.SetLastEvent(call.Channel, e); err != nil {
		return entry, err
	}
	if err := w.tx.AddResults(e, next, target.guests.New); err != nil {
		return entry, err
	}
	entry = model.SheetEntry{Event: e, Added: len(chosen.Added), LastResult: len(next.Pairings), Voided: len(chosen.Dropped), LastRuling: len(next.Rulings)}
	return entry, w.tx.SavePostedSheet(e.ID, posted)
}

// takeSheet returns a pending sheet with its rows, and notes that it is posted.
func (w *work) takeSheet(call Call, which id.Interaction) (s model.PendingSheet, rows []sheet.Row, err error) {
	switch s, err = w.tx.Sheet(w.guild, which, w.now); {
	case err != nil:
		return s, nil, ifNotFound(err, model.ErrSheetGone)
	case s.Sender != call.By.ID:
		return s, nil, model.ErrNotYourSheet
	case s.Games == "":
		return s, nil, model.ErrSheetPosted
	}
	if err := json.Unmarshal([]byte(s.Games), &rows); err != nil {
		return s, nil, err
	}
	return s, rows, w.tx.MarkSheetPosted(which)
}

// among finds the chosen change in a fresh comparison, unless that differs from the preview's.
func (c SheetChoice) among(now sheet.Comparison, pending model.PendingSheet) (sheet.Change, error) {
	// A preview that was stored before there were digests has only Post.
	unchanged := pending.Digest == now.Digest() || pending.Digest == "" && c.Action == sheet.Post
	offered := now.Offered(c.Action)
	n := slices.IndexFunc(offered, func(change sheet.Change) bool { return c.Action != sheet.Replace || change.Sheet == c.Replaces })
	switch {
	case unchanged && n >= 0:
		return offered[n], nil
	case now.AllIn():
		return sheet.Change{}, model.ErrSheetPosted
	}
	return sheet.Change{}, model.ErrSheetOutdated
}
