package game

import (
	"math"
	"sync"
)

// A solution knows how every position of a small game ends under perfect play.
// It is worked out when first asked, and keeps one byte for each position.
type solution struct {
	index func(Position) int
	fates func() []fate
	limit int // The number of moves after which the game is drawn.
}

// A fate is the number of moves left under perfect play: positive if the side
// to move wins, negative if it loses, and zero for a draw.
type fate int8

// newSolution takes a numbering, below size, that tells apart the positions
// that differ for the side to move.
func newSolution(v Variant, size int, index func(Position) int) solution {
	return solution{index, sync.OnceValue(func() []fate { return solve(v, size, index) }), math.MaxInt}
}

func (s solution) within(moves int) solution {
	s.limit = moves
	return s
}

// outlook returns who wins under perfect play, and after how many more moves.
func (s solution) outlook(p Position) (winner Mark, moves int) {
	if v := p.Result(); v.Finished {
		return v.Winner, 0
	}
	winner, moves = p.Turn(), int(s.fates()[s.index(p)])
	if moves < 0 {
		winner, moves = winner.Opponent(), -moves
	}
	if moves == 0 || int(p.played)+moves > s.limit {
		return Empty, 0
	}
	return winner, moves
}

// A choice is an unfinished position and where its moves lead.
type choice struct {
	index int32
	next  []int32 // Positions, or one of the ends below.
	from  int32   // The earlier choice,
	by    Square  // and the move, that first led here. A position itself would take far more room.
}

// How a move can end the game, for the side that makes it.
const (
	endsWon = -1 - iota
	endsLost
	endsDrawn
)

// solve works back from the ends of the game, one move in each pass, so it is
// not troubled by positions that repeat. What it never decides is drawn.
func solve(v Variant, size int, index func(Position) int) []fate {
	fates, choices := make([]fate, size), explore(v, size, index)
	for moves, progress := fate(1), true; progress; moves++ {
		progress = false
		for _, c := range choices {
			if fates[c.index] == 0 {
				fates[c.index] = c.decide(fates, moves)
				progress = progress || fates[c.index] != 0
			}
		}
	}
	return fates
}

// decide returns the position's fate if it is sealed within so many moves.
func (c choice) decide(fates []fate, moves fate) fate {
	lost := true
	for _, next := range c.next {
		switch {
		case next == endsWon, next >= 0 && fates[next] < 0 && -fates[next] < moves:
			return moves
		case next == endsDrawn, next >= 0 && (fates[next] <= 0 || fates[next] >= moves):
			lost = false
		}
	}
	if lost {
		return -moves
	}
	return 0
}

// explore lists every unfinished position. It goes breadth first, and so meets
// each long before any limit on moves.
func explore(v Variant, size int, index func(Position) int) []choice {
	seen, choices := make([]bool, size), make([]choice, 1, size)
	for at := int32(0); int(at) < len(choices); at++ {
		p := retrace(v, choices, at)
		legal := p.Legal()
		choices[at].index, choices[at].next = int32(index(p)), make([]int32, len(legal))
		for n, s := range legal {
			next := lead(p.after(s), index)
			if choices[at].next[n] = next; next >= 0 && !seen[next] {
				seen[next], choices = true, append(choices, choice{from: at, by: s})
			}
		}
	}
	return choices
}

func retrace(v Variant, choices []choice, at int32) Position {
	if at == 0 {
		return v.Start()
	}
	return retrace(v, choices, choices[at].from).after(choices[at].by)
}

// lead says where a move has led.
func lead(next Position, index func(Position) int) int32 {
	switch v := next.Result(); {
	case !v.Finished:
		return int32(index(next))
	case v.Winner == Empty:
		return endsDrawn
	case v.Winner == next.Turn():
		return endsLost
	}
	return endsWon
}
