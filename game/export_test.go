package game

import "math/rand/v2"

// ChooseOnBoard lets tests ask for the computer's move on a classic board that either side may have started.
func ChooseOnBoard(level Level, b Board, side Mark, random *rand.Rand) Square {
	return b.position(side).Choose(level, random, Budget{})
}
