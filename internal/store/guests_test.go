package store

import (
	"bytes"
	"testing"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
	"tictactoe/internal/store/storetest"
)

func TestAGuestsNamesLeaveTheFiles(t *testing.T) {
	path := storetest.SQLite(t)
	s := open(t, path)
	found := func() bool { return bytes.Contains(bytesOf(path), []byte("stiltskin")) }
	e := model.Event{Event: must(tournament.New(tournament.Unpaired, 0, 0)), Guild: club, Name: "Club"}
	pending := model.PendingSheet{ID: 1, Guild: club, Sender: alice, Expires: noon, Games: "Rumpelstiltskin"}
	write(t, s, func(tx *Tx) {
		check(tx.MeetGuild(club, "de"))
		check(tx.AddEvent(&e))
		check(tx.AddSheet(pending, 1))
		check(tx.RenameGuest(e, model.Person{ID: model.FirstGuest, Name: "R. stiltskin"}, "rumpelstiltskin"))
	})
	same(t, found(), true)
	write(t, s, func(tx *Tx) {
		check(tx.EraseGuestNames(e, model.FirstGuest))
		check(tx.Erase(club, model.FirstGuest, -1))
	})
	same(t, found(), false)

	write(t, s, func(tx *Tx) { check(tx.AddSheet(pending, 1)) })
	write(t, s, func(tx *Tx) { check(tx.DropSheets(noon.Add(-time.Second))) })
	same(t, found(), true)
	write(t, s, func(tx *Tx) { check(tx.DropSheets(noon)) })
	same(t, found(), false)
}
