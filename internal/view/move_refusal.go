package view

import (
	"errors"

	"tictactoe/game"
)

// illegal says why a square cannot be played, or nothing if err is not about that.
func (v View) illegal(err error) string {
	if e, ok := errors.AsType[game.SquareError](err); ok {
		last := game.Square(e.Variant.Size()*e.Variant.Size() - 1)
		return v.fill("refusal.not-a-square", with{"Text": excerpt(e.Text), "Last": e.Variant.SquareName(last)})
	}
	if e, ok := errors.AsType[game.TakenError](err); ok {
		return v.fill("refusal.taken", with{"Square": e.Variant.SquareName(e.Square), "Side": e.By.String()})
	}
	if e, ok := errors.AsType[game.WrongBoardError](err); ok {
		return v.fill("refusal.wrong-board", with{
			"Square": game.Ultimate.SquareName(e.Square),
			"Board":  corners(e.First, e.Last),
		})
	}
	if e, ok := errors.AsType[game.ClosedBoardError](err); ok {
		return v.fill("refusal.closed-board", with{"Square": game.Ultimate.SquareName(e.Square), "Side": e.Winner.String()})
	}
	return ""
}
