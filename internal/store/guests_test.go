package store

import (
	"bytes"
	"testing"
	"time"

	"tictactoe/game"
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
		check(tx.SaveGuild(club, "de"))
		check(tx.AddEvent(&e))
		check(tx.AddSheet(pending, nil, 1))
		check(tx.SaveGuestName(e, model.Person{ID: model.FirstGuest, Name: "R. stiltskin"}, "rumpelstiltskin"))
	})
	same(t, found(), true)
	write(t, s, func(tx *Tx) {
		check(tx.EraseGuestNames(e, model.FirstGuest))
		check(tx.Erase(club, model.FirstGuest, -1))
	})
	same(t, found(), false)

	write(t, s, func(tx *Tx) { check(tx.AddSheet(pending, nil, 1)) })
	write(t, s, func(tx *Tx) { check(tx.DropSheets(noon.Add(-time.Second))) })
	same(t, found(), true)
	write(t, s, func(tx *Tx) { check(tx.DropSheets(noon)) })
	same(t, found(), false)
}

func TestAFreshCrowdOfGuestsIsNotReadOnceForEachOfThem(t *testing.T) {
	s := open(t, storetest.Postgres(t))
	addEvent := func(name string, results int, from game.PlayerID) model.Event {
		e := model.Event{Event: must(tournament.New(tournament.Unpaired, 0, 0)), Guild: club, Name: name}
		games := make([]tournament.Game, results)
		for n := range games {
			x := from + game.PlayerID(2*n)
			games[n] = tournament.Game{X: x, O: x + 1, Board: "XOX/XOO/OXX", At: noon, EnteredBy: alice}
		}
		write(t, s, func(tx *Tx) {
			check(tx.SaveGuild(club, "de"))
			check(tx.AddEvent(&e))
			check(tx.AddResults(e, must(e.RecordAll(games)), nil))
		})
		return e
	}
	addEvent("Few", 5, model.FirstGuest)
	write(t, s, func(tx *Tx) { check(tx.exec("ANALYZE members, entrants, games, rulings")) })

	const guests = 1000
	e := addEvent("Many", guests/2, model.FirstGuest+10)
	write(t, s, func(tx *Tx) {
		const rowsRead = "SELECT CAST(sum(seq_tup_read + idx_tup_fetch) AS BIGINT) FROM pg_stat_xact_user_tables"
		before := must(queryOne(tx, oneField[int], rowsRead))
		same(t, len(must(tx.Event(club, e.ID)).People), guests)
		same(t, len(must(tx.EventPart(club, e.ID, Excerpt{})).Entrants), 1)
		if read := must(queryOne(tx, oneField[int], rowsRead)) - before; read > 10*guests {
			t.Errorf("loading %d guests read %d rows", guests, read)
		}
	})
}
