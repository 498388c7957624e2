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

// SheetService enters spreadsheets of results into unpaired events and paper
// pairings, and looks after the guests: the players who are known only by name.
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
		e, err := sheetEvent(tx, call, EventRef{Name: eventName}, s.Rows)
		if err != nil {
			return sheetTarget{}, err
		}
		return loadSheetTarget(tx, e)
	})
	if err != nil {
		return sheet.Preview{}, err
	}
	if target.event.HasPaperPlayers() {
		round, err := svc.previewRound(ctx, call, target, s)
		return sheet.Preview{Round: &round}, err
	}
	preview, err := target.preview(call.ID, s, fileName)
	if err != nil || len(preview.Changes) == 0 {
		return preview, err
	}
	pending := model.PendingSheet{Event: target.event.ID, EventName: eventName, FileName: fileName, Digest: preview.Digest()}
	return preview, svc.keep(ctx, call, pending, preview.Rows)
}

// keep stores a previewed sheet's rows until its sender posts them.
func (svc SheetService) keep(ctx context.Context, call Call, pending model.PendingSheet, rows []sheet.Row) error {
	games, err := json.Marshal(rows)
	if err != nil {
		return err
	}
	pending.ID, pending.Guild, pending.Sender, pending.Games = call.ID, call.Guild, call.By.ID, string(games)
	_, err = change(ctx, svc.host, call, func(w *work) (struct{}, error) {
		if err := w.saveNames(call); err != nil {
			return struct{}{}, err
		}
		pending.Expires = w.now.Add(sheetLife)
		return struct{}{}, w.tx.AddSheet(pending, membersOf(rows), sheetsAtOnce)
	})
	return err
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
func sheetEvent(tx *store.Tx, call Call, ref EventRef, rows []sheet.Row) (model.Event, error) {
	unnamed := ref.ID == 0 && ref.Name == ""
	ref.skipCancelled = true
	e, err := findEvent(tx, call, ref, wholeEvent)
	if err != nil && !noSuchEvent(err) {
		return e, err
	}
	if err == nil && e.HasPaperPlayers() {
		guests, err := guestList(tx, e)
		// Once it is over, a sheet without its name is meant for it only if that corrects a round.
		if err != nil || !unnamed || !e.Over() || sheet.FitsPairings(rows, e, guests) {
			return e, err
		}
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
	var known []string
	for _, guest := range guestsOf(t.event) {
		known = append(known, guest.Name)
	}
	preview.Lookalikes = sheet.Lookalikes(known, preview.NewGuests)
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
