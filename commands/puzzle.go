package commands

import (
	"errors"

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
