package host

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const (
	centre, corner = 40, 30 // Indexes of squares in Ultimate's middle board.
)

func (c *club) ultimate(opponent game.PlayerID, level game.Level) model.Match {
	return c.challenge(ann, Challenge{Opponent: person(opponent), Level: level, Variant: game.Ultimate})
}

func (c *club) occupyCores() {
	for range cap(c.searcher.cores) {
		c.searcher.cores <- struct{}{}
	}
}

// moveAndAwaitSearch has Ann move, and returns once the computer waits for a core.
func (c *club) moveAndAwaitSearch(m model.Match) <-chan error {
	c.occupyCores()
	done, call := make(chan error, 1), c.by(ann)
	go func() {
		_, err := c.Matches.Play(c.t.Context(), call, BoardRef{Match: m.ID}, centre)
		done <- err
	}()
	synctest.Wait()
	return done
}

func TestAMoveIsStoredWithItsReplyAndThinkingCostsThePlayerNothing(t *testing.T) {
	inClub(t, func(c *club) {
		m := c.ultimate(machine, game.Perfect)
		time.Sleep(time.Until(m.Deadline) - time.Millisecond)
		done := c.moveAndAwaitSearch(m)

		// The deadline passes. The writer is free, and a crash would find no half of the exchange.
		time.Sleep(searchLimit / 2)
		c.sweep()
		if m := c.stored(m.ID); len(m.Moves) != 0 || m.Over() {
			c.t.Errorf("while it thinks: %+v", m)
		}
		c.check(<-done)
		if m := c.stored(m.ID); len(m.Moves) != 2 || time.Until(m.Deadline) != m.Clock {
			c.t.Errorf("afterwards: %d moves, %v left", len(m.Moves), time.Until(m.Deadline))
		}
	})
}

func TestAReplyToAGameThatHasMovedOnIsDropped(t *testing.T) {
	inClub(t, func(c *club) {
		m := c.ultimate(machine, game.Perfect)
		done := c.moveAndAwaitSearch(m)
		_, err := c.Matches.Resign(c.t.Context(), c.by(ann), BoardRef{})
		c.check(err)
		if err := <-done; !errors.Is(err, model.ErrOutdated) || len(c.stored(m.ID).Moves) != 0 {
			c.t.Errorf("got %v", err)
		}
	})
}

func TestASearchedReviewCountsOnceAfterTheGame(t *testing.T) {
	inClub(t, func(c *club) {
		ctx, m := c.t.Context(), c.ultimate(ben, "")
		c.occupyCores()
		for n, square := range []int{centre, corner} {
			_, err := c.Matches.Play(ctx, c.by(ann+game.PlayerID(n)), BoardRef{}, square)
			c.check(err)
		}
		_, err := c.Matches.Resign(ctx, c.by(ben), BoardRef{})
		c.check(err)
		if _, err := c.Matches.Review(ctx, 1, ann, m.ID); !errors.Is(err, model.ErrOverloaded) {
			c.t.Errorf("a review without a core: got %v", err)
		}

		<-c.searcher.cores
		for _, moves := range []int{0, 1, 1} {
			s, err := c.People.Stats(ctx, c.by(ann), model.Person{ID: ann}, game.Ultimate, machine)
			c.check(err)
			if s.Record.Wins != 1 || s.Record.Moves != moves {
				c.t.Errorf("got %+v, want %d moves", s.Record, moves)
			}
			c.check(c.Matches.CountReviews(ctx, id.Shard{Count: 1}))
		}
	})
}

func TestTheComputerThinksLessWhileOthersWait(t *testing.T) {
	m := &searcher{cores: make(chan struct{}, 2)}
	for waiting, want := range map[int64]int{0: fullPositions, 2: fullPositions / 2, 1e6: hastyPositions} {
		m.waiting.Store(waiting)
		if m.positionsPerMove() != want {
			t.Errorf("with %d waiting: %d positions, want %d", waiting, m.positionsPerMove(), want)
		}
	}
}

func TestAVariantIsSolvedOutsideTheTransactionAndOnlyOnce(t *testing.T) {
	inClub(t, func(c *club) {
		m := game.Match{Variant: game.Misere, Moves: []game.Move{{Square: game.A1}}}
		for _, want := range []int{2, 1} {
			var steps []game.Step
			runs := 0
			c.check(c.write(c.t.Context(), 1, func(w *work) (err error) {
				runs++
				steps, err = w.reviewSolved(m)
				return err
			}))
			if runs != want || len(steps) != 1 || !steps[0].Mistake() {
				c.t.Errorf("got %+v in %d transactions, want a mistake in %d", steps, runs, want)
			}
		}
	})
}
