package view

import (
	"errors"

	"tictactoe/game"
	"tictactoe/game/notation"
)

// unplayable says why a list of moves is no game, or nothing if err is not about that.
func (v View) unplayable(err error) string {
	if errors.Is(err, notation.ErrUnclearMoves) {
		return v.text("moves.unclear")
	}
	e, ok := errors.AsType[notation.MoveError](err)
	if !ok {
		return ""
	}
	key := "moves.no-square"
	if _, taken := errors.AsType[game.TakenError](err); taken {
		key = "moves.taken"
	} else if errors.Is(err, game.ErrOver) {
		key = "moves.over"
	} else if errors.Is(err, game.ErrNotYourTurn) {
		key = "moves.turn"
	}
	return v.fill(key, with{"Number": number(e.Number), "Square": e.Text})
}
