package game

import "slices"

// turningPoint is the least estimated loss that is called a mistake.
const turningPoint = 0.2

// reviewPositions is how many positions a review looks at for each move.
const reviewPositions = 10_000

// A Step is one move of a game, compared with the best play.
type Step struct {
	Side   Mark
	Square Square
	Board  Board    // The board after the move, as [Position.Board] gives it.
	Before Analysis // The position before the move, under perfect play.
	After  Mark     // The winner under perfect play after the move; Empty for a draw.

	Position  Position // After the move.
	Score     float64  // What X could expect after the move, from 0 to 1.
	Loss      float64  // How much of its own expected score the side gave away.
	Estimated bool     // Score and Loss are estimates, and Before and After name a winner only if it is proven.
	Given     bool     // The move only set up a practice game, so it is nobody's mistake.
}

// Mistake reports whether the move threw away a win or a draw or, if the step
// is estimated, whether it was a turning point.
func (s Step) Mistake() bool {
	if s.Given {
		return false
	}
	if s.Estimated {
		return s.Loss >= turningPoint
	}
	return s.After != s.Before.Winner
}

// Review compares each move with the best play that the computer finds. It
// always searches in the same way, so a game has one review, whoever asks and when.
func (m Match) Review() []Step {
	budget := Budget{Positions: reviewPositions}
	steps := make([]Step, len(m.Moves))
	p := m.Variant.Start()
	before := p.Evaluate(budget)
	for n, move := range m.Moves {
		p = p.after(move.Square)
		after := p.Evaluate(budget)
		steps[n] = Step{
			Side: SideToMove(n), Square: move.Square, Board: p.Board(), Before: before.Analysis, After: after.Winner,
			Position: p, Score: after.Score, Loss: loss(SideToMove(n), move.Square, before, after),
			Estimated: before.Estimated || after.Estimated, Given: n < m.Given,
		}
		before = after
	}
	return steps
}

func loss(side Mark, played Square, before, after Evaluation) float64 {
	switch {
	case slices.Contains(before.Best, played):
		return 0 // No better move was found, so any change in the score is noise.
	case side == X:
		return max(0, before.Score-after.Score)
	}
	return max(0, after.Score-before.Score)
}
