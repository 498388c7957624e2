package view

import (
	"errors"

	"tictactoe/game"
	"tictactoe/game/notation"
	"tictactoe/internal/discord"
)

// OnlyClassic refuses the moves of another variant.
func (v View) OnlyClassic(variant game.Variant) discord.Message {
	return private(v.fill("moves.variant", with{"Variant": v.variant(variant)}))
}

// NothingToJudge refuses a message with neither a board nor moves.
func (v View) NothingToJudge() discord.Message { return private(v.text("moves.none")) }

// Unplayable says why a list of moves is no classic game.
func (v View) Unplayable(err error) discord.Message {
	e, ok := errors.AsType[notation.MoveError](err)
	if !ok {
		return private(v.text("moves.unclear"))
	}
	key := "moves.no-square"
	if _, taken := errors.AsType[game.TakenError](err); taken {
		key = "moves.taken"
	} else if errors.Is(err, game.ErrOver) {
		key = "moves.over"
	} else if errors.Is(err, game.ErrNotYourTurn) {
		key = "moves.turn"
	}
	return private(v.fill(key, with{"Number": number(e.Number), "Square": e.Text}))
}
