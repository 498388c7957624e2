package host

import (
	"context"

	"tictactoe/game"
	"tictactoe/game/puzzle"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// PuzzleService keeps each person's attempt at the daily puzzle. An attempt and
// its streak belong to the person, and are the same in every server.
type PuzzleService struct{ host *Host }

// attemptLife is how many days an attempt is kept. Its streak is over after two.
const attemptLife = 7

// Today returns how far a person is with today's puzzle. Looking stores nothing.
func (svc PuzzleService) Today(ctx context.Context, person game.PlayerID) (puzzle.Attempt, error) {
	a, err := read(ctx, svc.host, func(tx *store.Tx) (puzzle.Attempt, error) { return tx.Attempt(person) })
	return a.On(puzzle.DayOf(svc.host.now())), err
}

// Share returns the caller's solved attempt at a day's puzzle, if that is still
// stored and they have not shared it in this channel before.
func (svc PuzzleService) Share(ctx context.Context, call Call, day puzzle.Day) (puzzle.Attempt, error) {
	call.Guild = noGuild
	return changeOnce(ctx, svc.host, call, func(w *work) (puzzle.Attempt, error) {
		a, err := w.tx.Attempt(call.By.ID)
		if err != nil {
			return a, err
		}
		if a.Day != day || !a.Solved {
			return a, model.ErrNothingToShare
		}
		first, err := w.tx.AddShare(call.By.ID, day, call.Channel)
		if err != nil {
			return a, err
		}
		if !first {
			return a, model.ErrSharedAlready
		}
		return a, nil
	})
}

// UndoShare lets the caller share a result again, because their channel did not get to see it.
func (svc PuzzleService) UndoShare(ctx context.Context, call Call, day puzzle.Day) error {
	return svc.host.write(ctx, noGuild, func(w *work) error { return w.tx.RemoveShare(call.By.ID, day, call.Channel) })
}

// Try plays a square, if the day and the number of moves that the caller
// saw still hold. If they do not, it returns today's attempt beside the refusal.
func (svc PuzzleService) Try(
	ctx context.Context, call Call, day puzzle.Day, moves int, square game.Square,
) (puzzle.Attempt, error) {
	// Solving the variant is slow the first time, and must not hold up the database.
	puzzle.Attempt{Day: day}.Position().Evaluate(game.Budget{})
	call.Guild = noGuild
	return changeOnce(ctx, svc.host, call, func(w *work) (puzzle.Attempt, error) {
		stored, err := w.tx.Attempt(call.By.ID)
		a := stored.On(puzzle.DayOf(w.now))
		switch {
		case err != nil:
			return a, err
		case day != a.Day:
			return a, model.ErrPuzzleOver
		case moves != len(a.Moves):
			return a, model.ErrPuzzleOutdated
		}
		a, err = a.Play(square)
		if err != nil {
			return a, err
		}
		if stored.Day == 0 { // Their first attempt.
			return a, w.tx.AddAttempt(call.By.ID, a)
		}
		return a, w.tx.SaveAttempt(call.By.ID, a)
	})
}

// Another gives the caller their next extra puzzle or, if they have yet to solve it, today's.
func (svc PuzzleService) Another(ctx context.Context, call Call) (puzzle.Attempt, error) {
	call.Guild = noGuild
	return changeOnce(ctx, svc.host, call, func(w *work) (puzzle.Attempt, error) {
		stored, err := w.tx.Attempt(call.By.ID)
		today := stored.On(puzzle.DayOf(w.now))
		if err != nil || !today.Solved {
			return today, err
		}
		today.LastExtra = today.NextExtra()
		return puzzle.Attempt{Extra: today.LastExtra}, w.tx.SaveAttempt(call.By.ID, today)
	})
}

func (w *work) dropOldAttempts() error { return w.tx.DropAttempts(puzzle.DayOf(w.now) - attemptLife) }
