package game

// A Step is one move of a game, held against perfect play.
type Step struct {
	Side   Mark
	Square Square
	Board  Board    // The position after the move.
	Before Analysis // What the position offered.
	After  Mark     // The winner under perfect play after the move; Empty for a draw.
}

// Mistake reports whether the move threw away a win or a draw.
func (s Step) Mistake() bool { return s.After != s.Before.Winner }

// Review holds each move against perfect play.
func (m Match) Review() []Step {
	var b Board
	steps := make([]Step, len(m.Moves))
	for n, move := range m.Moves {
		side := mover(n)
		steps[n] = Step{
			Side: side, Square: move.Square, Board: b.with(move.Square, side),
			Before: b.Analyse(side), After: b.scoreAfter(move.Square, side).winner(side),
		}
		b = steps[n].Board
	}
	return steps
}
