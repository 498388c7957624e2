package game

import "math/rand/v2"

// A Level is a strength at which the computer plays.
type Level string

// The levels, from the weakest, as they play a solved variant. In another,
// each but Easy searches further than the last, and Perfect can be beaten.
const (
	Easy    Level = "easy"    // Moves at random.
	Medium  Level = "medium"  // Wins at once if it can, else avoids losing at once, else moves at random.
	Hard    Level = "hard"    // Plays perfectly two moves in three, and otherwise as Medium.
	Perfect Level = "perfect" // Never gives away a win or a draw, and takes the quickest win.
)

// Levels lists the levels from the weakest.
func Levels() []Level { return []Level{Easy, Medium, Hard, Perfect} }

// A Budget bounds the thinking about one position. The zero value allows the
// usual amount. A solved variant needs none, and ignores it.
type Budget struct {
	Playouts int             // The most games to try out, if not zero.
	Stop     <-chan struct{} // Once closed, as a context's Done is, the best answer so far is given.
}

// An Evaluation is what the computer makes of a position.
type Evaluation struct {
	Analysis          // In a variant that is not solved, Best is Move alone, and Winner only a proven one.
	Move      Square  // The move to play, unless the game is over.
	Moves     int     // In a solved variant, the moves of both sides that the winner still needs.
	Score     float64 // What X can expect: 1 for a win, 0.5 for a draw, 0 for a loss.
	Estimated bool    // The result is not proven.
}

func certain(winner Mark) Evaluation {
	return Evaluation{Analysis: Analysis{Winner: winner}, Score: [...]float64{Empty: 0.5, X: 1, O: 0}[winner]}
}

// A thinker plays and judges a variant's unfinished positions.
type thinker interface {
	choose(p Position, level Level, random *rand.Rand, budget Budget) Square
	evaluate(p Position, random *rand.Rand, budget Budget) Evaluation
}

// Solved reports whether the computer knows the variant perfectly, so that it
// answers at once and nothing that it says is an estimate.
func (v Variant) Solved() bool {
	_, solved := variants[v].thinker().(solution)
	return solved
}

// Choose picks the computer's move in an unfinished position.
func (p Position) Choose(level Level, random *rand.Rand, budget Budget) Square {
	if level == Easy {
		return pick(p.Legal(), random)
	}
	return p.rules().thinker().choose(p, level, random, budget)
}

// Evaluate says how a position stands, and what to play in it. A solved
// variant draws no random number.
func (p Position) Evaluate(random *rand.Rand, budget Budget) Evaluation {
	if v := p.Result(); v.Finished {
		return certain(v.Winner)
	}
	return p.rules().thinker().evaluate(p, random, budget)
}

// Choose picks a move for side on a reachable, unfinished board, at random
// among those that the level thinks equally good.
func (l Level) Choose(b Board, side Mark, random *rand.Rand) Square {
	return b.position(side).Choose(l, random, Budget{})
}

func pick(squares []Square, random *rand.Rand) Square { return squares[random.IntN(len(squares))] }
