package host

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
	"tictactoe/internal/store"
)

// SheetService enters spreadsheets of results into unpaired events, and looks
// after the guests: the players whom a sheet knows only by name.
//
// A sheet takes two steps. Preview changes no event, and keeps the sheet for a
// while. Post then makes the change that the preview showed, or none.
type SheetService struct{ host *Host }

const (
	sheetLife    = time.Hour
	sheetsAtOnce = 5 // That one organizer may have waiting.
)

// Preview judges a sheet for the named event, or else the channel's, and keeps
// its good rows for [SheetService.Post].
func (svc SheetService) Preview(
	ctx context.Context, call Call, s sheet.Sheet, fileName, eventName string,
) (sheet.Preview, error) {
	target, err := read(ctx, svc.host, func(tx *store.Tx) (sheetTarget, error) {
		e, err := sheetEvent(tx, call, EventRef{Name: eventName})
		if err != nil {
			return sheetTarget{}, err
		}
		return loadSheetTarget(tx, e)
	})
	if err != nil {
		return sheet.Preview{}, err
	}
	preview, err := target.preview(call.ID, s, fileName)
	if err != nil || len(preview.Changes) == 0 {
		return preview, err
	}

	games, err := json.Marshal(preview.Rows)
	if err != nil {
		return preview, err
	}
	pending := model.PendingSheet{
		ID: call.ID, Guild: call.Guild, Sender: call.By.ID, Event: target.event.ID, EventName: eventName,
		Games: string(games), FileName: fileName, Digest: preview.Digest(),
	}
	return change(ctx, svc.host, call, func(w *work) (sheet.Preview, error) {
		if err := w.saveNames(call); err != nil {
			return preview, err
		}
		pending.Expires = w.now.Add(sheetLife)
		return preview, w.tx.AddSheet(pending, membersOf(preview.Rows), sheetsAtOnce)
	})
}

func membersOf(rows []sheet.Row) []game.PlayerID {
	members := map[game.PlayerID]bool{}
	for _, r := range rows {
		members[r.X.Member], members[r.O.Member] = true, true
	}
	delete(members, game.Nobody)
	return slices.Collect(maps.Keys(members))
}

// sheetEvent finds the event that a sheet would go to. If that would be a new one, its ID is 0.
func sheetEvent(tx *store.Tx, call Call, ref EventRef) (model.Event, error) {
	unnamed := ref.ID == 0 && ref.Name == ""
	ref.skipCancelled = true
	e, err := findEvent(tx, call, ref, wholeEvent)
	if err != nil && !noSuchEvent(err) {
		return e, err
	}
	if noSuchEvent(err) || unnamed && e.Over() {
		rules, err := tournament.New(tournament.Unpaired, 0, 0)
		return model.Event{Event: rules, Guild: call.Guild, Name: ref.Name}, err
	}
	if e.Format.HasRoster() {
		return e, model.EventError{Name: e.Name, Err: model.ErrSheetPaired}
	}
	return e, nil
}

// A sheetTarget is an event, with all else that an upload is compared with.
type sheetTarget struct {
	event  model.Event
	posted []model.PostedSheet
	guests *sheet.GuestList
}

func loadSheetTarget(tx *store.Tx, e model.Event) (sheetTarget, error) {
	guests, err := guestList(tx, e)
	if err != nil {
		return sheetTarget{}, err
	}
	posted, err := tx.PostedSheets(e.ID)
	return sheetTarget{e, posted, guests}, err
}

func (t sheetTarget) compare(rows []sheet.Row, fileName string) sheet.Comparison {
	return sheet.Compare(rows, fileName, t.event.Event, t.posted, t.guests)
}

// preview lists the changes that a sheet could make, and tries one to see whether the event would take it.
func (t sheetTarget) preview(upload id.Interaction, s sheet.Sheet, fileName string) (sheet.Preview, error) {
	preview := sheet.Preview{Sheet: s.Judge(t.event.Variant), ID: upload, Event: t.event}
	preview.Comparison = t.compare(preview.Rows, fileName)
	if len(preview.Changes) == 0 {
		return preview, nil
	}
	// The first change adds the fewest rows, and every change has all the new guests.
	_, err := t.apply(preview.Changes[0], tournament.Ruling{Reason: "a trial"})
	if err != nil && preview.AllIn() { // The event is full or over, so the rows cannot be added a second time.
		preview.Changes = nil
		return preview, nil
	}
	if err != nil {
		return preview, err
	}
	for _, guest := range t.guests.New {
		preview.NewGuests = append(preview.NewGuests, guest.Name)
	}
	return preview, nil
}

// apply is [sheet.Change.Apply], with errors that name the event.
func (t sheetTarget) apply(c sheet.Change, ruling tournament.Ruling) (tournament.Event, error) {
	next, err := c.Apply(t.event.Event, t.guests, ruling)
	if errors.Is(err, tournament.ErrFull) {
		err = model.ErrSheetFull
	}
	if err != nil {
		return next, model.EventError{Name: t.event.Name, Err: err}
	}
	return next, nil
}
