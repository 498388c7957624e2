package commands

import (
	"errors"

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

func sharePuzzle(r *request) (reply, error) {
	solver := r.call().By
	a, err := r.host.Puzzles.Share(r.ctx, r.call(), r.press.Day)
	if err != nil {
		return reply{}, err
	}
	result := r.public().SharedPuzzle(solver, a)
	return reply{Message: r.private().PuzzleOnceShared(a), replaces: true, followUp: &result}, nil
}
