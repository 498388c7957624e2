package view

import (
	"errors"

	"tictactoe/game"
)

// illegal says why a square cannot be played, or nothing if err is not about that.
func (v View) illegal(err error) string {
	if e, ok := errors.AsType[game.SquareError](err); ok {
		return v.fill("refusal.not-a-square", with{"Text": excerpt(e.Text), "Last": e.Variant.LastSquare().String()})
	}
	if e, ok := errors.AsType[game.TakenError](err); ok {
		return v.fill("refusal.taken", with{"Square": e.Square.String(), "Side": e.By.String()})
	}
	if e, ok := errors.AsType[game.WrongBoardError](err); ok {
		return v.fill("refusal.wrong-board", with{
			"Square": e.Square.String(),
			"Board":  corners(e.First, e.Last),
		})
	}
	if e, ok := errors.AsType[game.ClosedBoardError](err); ok {
		return v.fill("refusal.closed-board", with{"Square": e.Square.String(), "Side": e.Winner.String()})
	}
	return ""
}
