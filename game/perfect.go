package game

import "sync"

// An Analysis says how a position ends when both sides play perfectly.
type Analysis struct {
	Winner Mark     // Empty for a draw.
	Best   []Square // Every move that keeps that result; none once the game is over.
}

// Analyse solves a reachable board with X or O to move.
func (b Board) Analyse(toMove Mark) Analysis {
	a := Analysis{Winner: b.score(toMove).winner(toMove)}
	for _, s := range b.moves() {
		if b.scoreAfter(s, toMove).winner(toMove) == a.Winner {
			a.Best = append(a.Best, s)
		}
	}
	return a
}

// A score is a position's worth to the side to move: positive if it wins,
// and the further from zero the sooner the game ends.
type score int8

func (s score) winner(toMove Mark) Mark {
	switch {
	case s > 0:
		return toMove
	case s < 0:
		return toMove.Opponent()
	}
	return Empty
}

func (b Board) score(toMove Mark) score { return scores()[b.index(toMove)] }

func (b Board) scoreAfter(s Square, mover Mark) score {
	return -b.with(s, mover).score(mover.Opponent())
}

// moves is Free, except that a won game has none.
func (b Board) moves() []Square {
	if b.wonBy(X) || b.wonBy(O) {
		return nil
	}
	return b.Free()
}

// index numbers a position as the side to move sees it, so one table serves both.
func (b Board) index(toMove Mark) (n int) {
	for _, mark := range b {
		if toMove == O {
			mark = mark.Opponent()
		}
		n = n*3 + int(mark)
	}
	return n
}

const allBoards = 19683 // 3 to the 9th

var scores = sync.OnceValue(func() *[allBoards]score {
	var table [allBoards]score
	var solved [allBoards]bool
	var solve func(Board, Mark) score
	solve = func(b Board, toMove Mark) score {
		i := b.index(toMove)
		if solved[i] {
			return table[i]
		}
		var best score
		if b.wonBy(toMove.Opponent()) {
			best = -score(1 + b.count(Empty))
		}
		for n, s := range b.moves() {
			if after := -solve(b.with(s, toMove), toMove.Opponent()); n == 0 || after > best {
				best = after
			}
		}
		table[i], solved[i] = best, true
		return best
	}
	solve(Board{}, X)

	return &table
})
