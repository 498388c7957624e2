package game

import "math/bits"

const (
	vanishingMarks     = 3  // The most marks that a side has on the board.
	vanishingMoveLimit = 60 // After so many moves of both sides, the game is drawn.
)

// vanishing is classic, except that a side's fourth mark takes away its oldest.
type vanishing struct{ classic }

func (vanishing) afterPlacing(p Position) Position {
	if s, ok := p.Leaving(p.Turn()); ok {
		p.marks[s] = Empty
	}
	return p
}

func (r vanishing) result(p Position) Verdict {
	v := r.classic.result(p)
	v.Finished = v.Finished || p.played >= vanishingMoveLimit
	return v
}

// A board does not show how many moves were made, so any with all six marks
// and no line may be the end of a drawn game.
func (vanishing) judgeFinal(b Board) (Verdict, error) {
	xs, os := b.count(X), b.count(O)
	if max(xs, os) > vanishingMarks {
		return Verdict{}, ErrUnreachable
	}
	if v, err := b.Judge(); err == nil && v.Winner == Empty && min(xs, os) == vanishingMarks {
		return Verdict{Finished: true}, nil
	}
	return b.Result()
}

func (vanishing) strategy() strategy { return vanishingSolution }

var vanishingSolution = newSolution(Vanishing, allHistories, historyIndex).drawnAfter(vanishingMoveLimit)

// allHistories counts the ways to put up to six marks on the board in order.
const allHistories = 1 + 9*(1+8*(1+7*(1+6*(1+5*(1+4)))))

// historyIndex numbers a position by the order in which its marks were placed,
// which also says whose each is. Positions with fewer marks come first. Among
// those with as many, each move is a digit: which of the free squares it took.
func historyIndex(p Position) int {
	var taken uint // A bit for each square.
	withFewerMarks, withAsMany, number := 0, 1, 0
	for i, s := range p.recentMoves() {
		free := len(Board{}) - i
		takenBefore := bits.OnesCount(taken & (1<<s - 1))
		number = number*free + int(s) - takenBefore
		withFewerMarks += withAsMany
		withAsMany *= free
		taken |= 1 << s
	}
	return withFewerMarks + number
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
