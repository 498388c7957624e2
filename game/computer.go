package game

import (
	"math/rand/v2"
	"slices"
)

// A Level is a strength at which the computer plays.
type Level string

// The levels, from the weakest.
const (
	Easy    Level = "easy"    // Moves at random.
	Medium  Level = "medium"  // Completes its own line, else blocks one, else moves at random.
	Hard    Level = "hard"    // Plays perfectly two moves in three, and otherwise as Medium.
	Perfect Level = "perfect" // Never loses, and takes the quickest win.
)

// Levels lists the levels from the weakest.
func Levels() []Level { return []Level{Easy, Medium, Hard, Perfect} }

// Choose picks a move for side on a reachable, unfinished board, at random
// among those that the level thinks equally good.
func (l Level) Choose(b Board, side Mark, random *rand.Rand) Square {
	var candidates []Square
	switch {
	case l == Easy:
		candidates = b.Free()
	case l == Medium, l == Hard && random.IntN(3) == 0:
		candidates = b.obviousMoves(side)
	default:
		candidates = b.quickestMoves(side)
	}
	return candidates[random.IntN(len(candidates))]
}

func (b Board) obviousMoves(side Mark) []Square {
	for _, mark := range [...]Mark{side, side.Opponent()} {
		completing := slices.DeleteFunc(b.Free(), func(s Square) bool { return !b.with(s, mark).wonBy(mark) })
		if len(completing) > 0 {
			return completing
		}
	}
	return b.Free()
}

func (b Board) quickestMoves(side Mark) []Square {
	return slices.DeleteFunc(b.Free(), func(s Square) bool { return b.scoreAfter(s, side) < b.score(side) })
}
