package host

import (
	"errors"
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/internal/store"
)

func TestAPlayerLosesOnTimeButNotOverAnOutage(t *testing.T) {
	inClub(t, func(c *club) {
		m := c.play(c.challenge(ann, Challenge{Opponent: person(ben)}), game.A1, game.B1)
		c.Deadlines.Pause(onlyShard)
		time.Sleep(time.Hour)
		c.sweep()
		m = c.stored(m.ID)
		if m.Over() || !m.Deadline.After(time.Now()) {
			c.t.Fatalf("after the outage: %+v", m)
		}

		time.Sleep(time.Until(m.Deadline) + time.Second)
		c.check(c.Deadlines.Sweep(c.t.Context(), onlyShard, func() bool { return false }))
		if c.stored(m.ID).Over() {
			c.t.Error("it ended while the connection was in doubt")
		}
		c.sweep()
		if m := c.stored(m.ID); m.Ending != game.TimedOut || m.Player(m.Winner) != ben {
			c.t.Errorf("got %+v, want Ben to win on time", m)
		}
	})
}

func TestASweepQueuedBehindARefusedMoveEndsNothing(t *testing.T) {
	inClub(t, func(c *club) {
		ctx := c.t.Context()
		m := c.play(c.challenge(ann, Challenge{Opponent: person(ben)}), game.A1, game.B1)

		// The writer is busy from before the deadline until after a move has given up.
		time.Sleep(time.Until(m.Deadline) - time.Second)
		moved, swept := make(chan error, 1), make(chan error, 1)
		call := c.by(ann)
		c.check(c.store.InTx(ctx, noGuild, func(*store.Tx) error {
			go func() {
				_, err := c.Matches.Play(ctx, call, BoardRef{}, game.C1.Index())
				moved <- err
			}()
			time.Sleep(1200 * time.Millisecond)
			go func() { swept <- c.Deadlines.Sweep(ctx, onlyShard, func() bool { return true }) }()
			if err := <-moved; !errors.Is(err, store.ErrUnavailable) {
				c.t.Errorf("the move: got %v", err)
			}
			return nil
		}))
		c.check(<-swept)
		if m := c.stored(m.ID); m.Over() {
			c.t.Errorf("the match has ended: %+v", m)
		}
	})
}
