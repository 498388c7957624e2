package view

import (
	"slices"
	"strings"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
)

func preview(which id.Interaction) sheet.Preview {
	player := sheet.Player{Name: strings.Repeat("*", sheet.MaxName)}
	rows := slices.Repeat([]sheet.Row{{Line: sheet.MaxRows, X: player, O: player}}, sheet.MaxRows)
	return sheet.Preview{ID: which, Sheet: sheet.Sheet{Rows: rows}, Comparison: sheet.Comparison{New: rows}}
}

func (g *gallery) sheets() {
	const many = sheet.MaxRows
	p := preview(hugeID)
	g.add(g.v.SheetPreview(p), g.v.SheetPreview(sheet.Preview{}), g.v.SheetPreview(sheet.Preview{Sheet: p.Sheet, Event: g.text.event}))

	p.Event, p.Already, p.ZeroAsO, p.Worksheet, p.TakenForX = g.text.event, many, true, longest.reason, longest.reason
	p.NewGuests, p.Doubts = slices.Repeat([]string{g.text.name}, 99), slices.Repeat([]sheet.Doubt{{Line: many, Result: many}}, 99)
	for _, cause := range constants(g.t, "../sheet", "Cause") {
		err := sheet.Error{Cause: sheet.Cause(cause), Text: longest.reason}
		g.refuse(err)
		p.Problems, p.NewEvent = slices.Repeat([]sheet.Problem{{Line: many, Err: err}}, 99), !p.NewEvent
		g.add(g.v.SheetPreview(p))
	}

	e := newEvent(g.t, tournament.Unpaired, 0, 0, g.text)
	guests := make([]model.Person, 2*rowsPerPage)
	for n := range guests {
		guests[n] = model.Person{ID: model.FirstGuest + game.PlayerID(n), Name: g.text.event} // As long as a guest's can be.
	}
	for pair := range slices.Chunk(guests, 2) {
		e = e.then(e.Record(entered(pair[0].ID, pair[1].ID, false)))
	}
	g.add(g.v.SheetEntered(model.PostedSheet{Event: e.Event, Added: many}), g.v.GuestRenamed(guests[0]), g.v.GuestErased(guests[0]))
	g.post(model.News{Record: model.Record{Event: e.With(guests...)}}, model.PostSheet, rowsPerPage)
}
