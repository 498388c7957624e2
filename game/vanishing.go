package game

import "math/bits"

const (
	keptMarks    = 3  // By each side.
	longestChase = 60 // Moves in all, after which the game is drawn.
)

// vanishing is classic, except that a side's fourth mark takes away its oldest.
type vanishing struct{ classic }

func (vanishing) settle(p Position) Position {
	if s, ok := p.Leaving(p.Turn()); ok {
		p.marks[s] = Empty
	}
	return p
}

func (r vanishing) result(p Position) Verdict {
	v := r.classic.result(p)
	v.Finished = v.Finished || p.played >= longestChase
	return v
}

// A board does not show how many moves were made, so any with all six marks
// and no line may be the end of a drawn game.
func (vanishing) final(b Board) (Verdict, error) {
	xs, os := b.count(X), b.count(O)
	if max(xs, os) > keptMarks {
		return Verdict{}, ErrUnreachable
	}
	if v, err := b.Judge(); err == nil && v.Winner == Empty && min(xs, os) == keptMarks {
		return Verdict{Finished: true}, nil
	}
	return b.Result()
}

func (vanishing) thinker() thinker { return vanishingSolution }

var vanishingSolution = newSolution(Vanishing, allTrails, trailIndex).within(longestChase)

// allTrails counts the ways to put up to six marks on the board in order.
const allTrails = 1 + 9*(1+8*(1+7*(1+6*(1+5*(1+4)))))

// trailIndex numbers the marks by their order, which also says whose each is.
func trailIndex(p Position) int {
	var taken uint
	shorter, trails, rank := 0, 1, 0
	for i, s := range p.recent[:min(int(p.played), len(p.recent))] {
		free := len(Board{}) - i
		rank = rank*free + int(s) - bits.OnesCount(taken&(1<<s-1))
		shorter, trails, taken = shorter+trails, trails*free, taken|1<<s
	}
	return shorter + rank
}

// Leaving returns the mark that a side's next move will take away, if any.
// Only in [Vanishing] is there one.
func (p Position) Leaving(side Mark) (Square, bool) {
	age := len(p.recent)
	if side != p.Turn() {
		age--
	}
	if p.variant != Vanishing || int(p.played) < age {
		return 0, false
	}
	return p.recent[age-1], true
}
