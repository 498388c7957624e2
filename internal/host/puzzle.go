package host

import (
	"context"

	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/puzzle"
	"tictactoe/internal/store"
)

// attemptLife is how many days an attempt is kept. Its streak is over after two.
const attemptLife = 7

// Puzzle returns how far a person is with today's puzzle. Looking stores nothing.
func (h *Host) Puzzle(ctx context.Context, person game.PlayerID) (puzzle.Attempt, error) {
	a, err := Read(ctx, h, func(tx *store.Tx) (puzzle.Attempt, error) { return tx.Attempt(person) })
	return a.On(puzzle.DayOf(h.now())), err
}

// SharePuzzle returns the caller's result for a day, if that is the one that is
// kept and they have not shared it in this channel before.
func (h *Host) SharePuzzle(ctx context.Context, call Call, day puzzle.Day) (puzzle.Attempt, error) {
	call.Guild = 0 // An attempt is the person's own, wherever they play.
	return decide(ctx, h, call, func(w *Work) (puzzle.Attempt, error) {
		a, err := w.Attempt(call.By.ID)
		if err != nil {
			return a, err
		}
		if a.Day != day || !a.Solved {
			return a, model.ErrNothingToShare
		}
		first, err := w.AddShare(call.By.ID, day, call.Channel)
		if err == nil && !first {
			return a, model.ErrSharedAlready
		}
		return a, err
	})
}

// TryPuzzle plays a square, if the day and the number of moves that the caller
// saw still hold. If they do not, it returns today's attempt beside the refusal.
func (h *Host) TryPuzzle(ctx context.Context, call Call, day puzzle.Day, moves int, square game.Square) (puzzle.Attempt, error) {
	puzzle.Attempt{}.Position() // The first call is slow, and must not hold up the database.
	call.Guild = 0              // An attempt is the person's own, wherever they play.
	return decide(ctx, h, call, func(w *Work) (puzzle.Attempt, error) {
		stored, err := w.Attempt(call.By.ID)
		a := stored.On(puzzle.DayOf(w.now))
		switch {
		case err != nil:
			return a, err
		case day != a.Day:
			return a, model.ErrPuzzleOver
		case moves != len(a.Moves):
			return a, model.ErrPuzzleOutdated
		}
		if a, err = a.Play(square); err != nil {
			return a, err
		} else if stored.Day == 0 {
			return a, w.AddAttempt(call.By.ID, a)
		}
		return a, w.SaveAttempt(call.By.ID, a)
	})
}

func (w *Work) dropOldAttempts() error { return w.DropAttempts(puzzle.DayOf(w.now) - attemptLife) }
