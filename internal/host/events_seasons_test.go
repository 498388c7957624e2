package host

import (
	"slices"
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
)

func TestAnEventThatFinishedWithoutPlacingsGivesItsTitle(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	s, err := store.Open(t.Context(), storetest.SQLite(t))
	check(err)
	defer s.Close()
	h, alice, bob := New(s, time.Now), model.Person{ID: 1, Name: "alice"}, model.Person{ID: 2, Name: "bob"}
	call := Call{ID: 1, Guild: 1, Channel: 2, By: bob}
	board, err := game.ParseBoard("XXX/OOE/EEE")
	check(err)
	entered, err := h.Events.Enter(t.Context(), call, Result{X: alice, O: bob, Board: board, Event: "Old Cup"})
	check(err)
	finished, err := entered.Finish()
	check(err)
	// As the first release did it: the stage, and nothing else.
	check(h.write(t.Context(), call.Guild, func(w *work) error { return w.tx.SaveEvent(entered.ID, entered.Event.Event, finished) }))
	check(h.Upkeep.PlaceOldEvents(t.Context()))

	for who, want := range map[model.Person][]string{alice: {"Old Cup"}, bob: nil} {
		stats, err := h.People.Stats(t.Context(), call, who, game.Classic, 99)
		if check(err); !slices.Equal(stats.Titles, want) {
			t.Errorf("%s has the titles %q, want %q", who.Name, stats.Titles, want)
		}
	}
}
