package game

import "math/rand/v2"

// A Level is a strength at which the computer plays.
type Level string

// The levels, from the weakest. The comments say how each plays a solved variant.
// In [Ultimate], Easy moves at random, each higher level searches further, and
// Perfect can be beaten.
const (
	Easy    Level = "easy"    // Moves at random.
	Medium  Level = "medium"  // Wins at once if it can, else avoids losing at once, else moves at random.
	Hard    Level = "hard"    // Plays perfectly two moves in three, and otherwise as Medium.
	Perfect Level = "perfect" // Never gives away a win or a draw, and takes the quickest win.
)

// Levels lists the levels from the weakest.
func Levels() []Level { return []Level{Easy, Medium, Hard, Perfect} }

// A Budget limits the search of one position. The zero value allows the
// usual amount. A solved variant needs none, and ignores it.
type Budget struct {
	Positions int             // Roughly the most positions to look at, if not zero.
	Stop      <-chan struct{} // Closing it ends the search with the best answer so far. A context's Done fits here.
}

// An Evaluation is how the computer judges a position.
type Evaluation struct {
	Analysis          // In a variant that is not solved, Best holds only Move, and Winner is set only if it is proven.
	Move      Square  // The move to play, unless the game is over.
	Moves     int     // In a solved variant, the moves of both sides that the winner still needs.
	Score     float64 // What X can expect: 1 for a win, 0.5 for a draw, 0 for a loss.
	Estimated bool    // The result is not proven.
}

// provenResult evaluates a position whose winner is known, or that is known to be drawn.
func provenResult(winner Mark) Evaluation {
	e := Evaluation{Analysis: Analysis{Winner: winner}}
	switch winner {
	case X:
		e.Score = 1
	case Empty:
		e.Score = 0.5
	}
	return e
}

// A strategy plays and judges a variant's unfinished positions.
type strategy interface {
	choose(p Position, level Level, random *rand.Rand, budget Budget) Square
	evaluate(p Position, budget Budget) Evaluation
}

// Solved reports whether the computer knows the variant perfectly, so that it
// answers at once and nothing that it says is an estimate.
func (v Variant) Solved() bool {
	_, solved := variants[v].strategy().(solution)
	return solved
}

// Choose picks the computer's move in an unfinished position, at random among
// those that the level finds equally good.
func (p Position) Choose(level Level, random *rand.Rand, budget Budget) Square {
	if level == Easy {
		return pick(p.Legal(), random)
	}
	return p.rules().strategy().choose(p, level, random, budget)
}

// Evaluate says how a position stands, and what to play in it.
func (p Position) Evaluate(budget Budget) Evaluation {
	if v := p.Result(); v.Finished {
		return provenResult(v.Winner)
	}
	return p.rules().strategy().evaluate(p, budget)
}

func pick(squares []Square, random *rand.Rand) Square { return squares[random.IntN(len(squares))] }
