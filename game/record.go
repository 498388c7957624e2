package game

// An Outcome is a decided match as one of its players sees it.
type Outcome string

// The outcomes.
const (
	Win  Outcome = "win"
	Draw Outcome = "draw"
	Loss Outcome = "loss"
)

// Outcome returns what a decided match means for a side.
func (m Match) Outcome(side Mark) Outcome {
	switch m.Winner {
	case side:
		return Win
	case Empty:
		return Draw
	}
	return Loss
}

// A Record sums up one player's matches.
type Record struct {
	Wins, Draws, Losses int
	Latest              Outcome // How the last match went.
	Streak              int     // How many matches in a row went that way.
	Moves, Mistakes     int
}

// WithOutcome counts one more win, draw or loss.
func (r Record) WithOutcome(outcome Outcome) Record {
	switch outcome {
	case Win:
		r.Wins++
	case Draw:
		r.Draws++
	case Loss:
		r.Losses++
	}
	if outcome != r.Latest {
		r.Latest, r.Streak = outcome, 0
	}
	r.Streak++
	return r
}

// WithReview counts the moves and mistakes of the side that the player had.
func (r Record) WithReview(side Mark, review []Step) Record {
	for _, step := range review {
		if step.Side == side {
			r.Moves++
			if step.Mistake() {
				r.Mistakes++
			}
		}
	}
	return r
}
