package commands

import (
	"errors"

	"tictactoe/game/puzzle"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// openPuzzle serves the command, and the button under a shared result.
func openPuzzle(r *request) (reply, error) {
	a, err := r.host.Puzzles.Today(r.ctx, r.call().By.ID)
	if err != nil {
		return reply{}, err
	}
	return sayPrivately(r.private().Puzzle(a, nil)), nil
}

func tryPuzzle(r *request) (reply, error) {
	a, err := r.host.Puzzles.Try(r.ctx, r.call(), r.press.Day, r.press.Moves, r.press.Square)
	if err != nil && !errors.Is(err, model.ErrPuzzleOver) && !errors.Is(err, model.ErrPuzzleOutdated) {
		return reply{}, err
	}
	return replace(r.private().Puzzle(a, err)), nil
}

// anotherPuzzle takes the place of an extra puzzle, but leaves the daily one, which may yet be shared.
func anotherPuzzle(r *request) (reply, error) {
	a, err := r.host.Puzzles.Another(r.ctx, r.call())
	if err != nil {
		return reply{}, err
	}
	if r.press.Extra != 0 {
		return replace(r.private().Puzzle(a, nil)), nil
	}
	return sayPrivately(r.private().Puzzle(a, nil)), nil
}

func tryExtraPuzzle(r *request) (reply, error) {
	a, err := puzzle.ResumeExtra(r.press.Extra, r.press.Tries.Squares(), r.press.Mistakes)
	if err != nil {
		return reply{}, err
	}
	a, err = a.Play(r.press.Square)
	if err != nil {
		return reply{}, err
	}
	return replace(r.private().Puzzle(a, nil)), nil
}

// sharePuzzle counts a result as shared only if the channel gets to see it.
func sharePuzzle(r *request) (reply, error) {
	solver := r.call().By
	a, err := r.host.Puzzles.Share(r.ctx, r.call(), r.press.Day)
	if err != nil {
		return reply{}, err
	}
	result := say(r.public().SharedPuzzle(solver, a))
	result.withoutNames = func() discord.Message { return r.public().SharedPuzzle(model.Person{ID: solver.ID}, a) }
	result.ifUnseen = func() error { return r.host.Puzzles.UndoShare(r.ctx, r.call(), a.Day) }
	return result, nil
}
