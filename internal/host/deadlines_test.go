package host

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
)

// The host is tested through transcripts, which cannot order a queue like this.
func TestASweepQueuedBehindARefusedMoveEndsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		check := func(err error) {
			t.Helper()
			if err != nil {
				t.Fatal(err)
			}
		}
		s, err := store.Open(t.Context(), storetest.SQLite(t))
		check(err)
		defer s.Close()
		h, call := New(s, time.Now), Call{Guild: 1, Channel: 2}
		by := func(player game.PlayerID) Call {
			call.ID, call.By.ID = call.ID+1, player
			return call
		}
		sweep := func() error { return h.Deadlines.Sweep(t.Context(), id.Shard{Count: 1}, func() bool { return true }) }
		check(sweep())
		m, err := h.Matches.Challenge(t.Context(), by(1), Challenge{Clock: 15 * time.Second})
		check(err)
		for n, square := range []game.Square{game.A1, game.B1} {
			_, err = h.Matches.Play(t.Context(), by(game.PlayerID(n+1)), BoardRef{}, square.Index())
			check(err)
		}
		check(h.write(t.Context(), 0, func(w *work) error { return w.tx.NoteShown(m.ID, 2, 1) }))

		// The writer is busy from before the deadline until after a move has given up.
		time.Sleep(14 * time.Second)
		results := make(chan error, 2)
		check(s.InTx(t.Context(), 0, func(*store.Tx) error {
			go func() { _, err := h.Matches.Play(t.Context(), by(1), BoardRef{}, game.C1.Index()); results <- err }()
			time.Sleep(1200 * time.Millisecond)
			go func() { results <- sweep() }()
			if err := <-results; !errors.Is(err, store.ErrUnavailable) {
				t.Errorf("the move: got %v", err)
			}
			return nil
		}))
		check(<-results)
		_, err = h.Matches.Current(t.Context(), call)
		check(err)
	})
}
