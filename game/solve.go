package game

import (
	"math"
	"sync"
)

// A solution knows how every position of a small game ends under perfect play.
// It is worked out when first asked, and keeps one byte for each position.
type solution struct {
	index     func(Position) int
	distances func() []distance // By a position's index.
	moveLimit int               // The number of moves after which the game is drawn.
}

// A distance is the number of moves to the end under perfect play. It is
// positive if the side to move wins, negative if it loses, and zero for a draw.
type distance int8

// newSolution takes a function that numbers the positions from 0 to below size.
// Positions that are the same for the side to move may share a number.
func newSolution(v Variant, size int, index func(Position) int) solution {
	return solution{
		index:     index,
		distances: sync.OnceValue(func() []distance { return solve(v, size, index) }),
		moveLimit: math.MaxInt,
	}
}

func (s solution) drawnAfter(moves int) solution {
	s.moveLimit = moves
	return s
}

// predict returns who wins under perfect play, and after how many more moves.
func (s solution) predict(p Position) (winner Mark, moves int) {
	if v := p.Result(); v.Finished {
		return v.Winner, 0
	}
	winner, moves = p.Turn(), int(s.distances()[s.index(p)])
	if moves < 0 {
		winner, moves = winner.Opponent(), -moves
	}
	if moves == 0 || int(p.played)+moves > s.moveLimit {
		return Empty, 0
	}
	return winner, moves
}

// A node is an unfinished position and where its moves lead. To save memory, it
// holds the way to the position instead of the position.
type node struct {
	index  int32
	next   []int32 // For each move, the index of the next position, or one of the ends below.
	parent int32   // The node from which this one was first reached.
	move   Square  // The move that led here from the parent.
}

// How a move can end the game, for the side that makes it.
const (
	endsWon = -1 - iota
	endsLost
	endsDrawn
)

// solve works back from the ends of the game, one move in each pass, so positions
// that repeat are no trouble. A position that it never decides is drawn.
func solve(v Variant, size int, index func(Position) int) []distance {
	nodes := explore(v, size, index)
	distances := make([]distance, size)
	for moves := distance(1); ; moves++ {
		decidedAny := false
		for _, n := range nodes {
			if distances[n.index] != 0 {
				continue
			}
			if d := n.decide(distances, moves); d != 0 {
				distances[n.index] = d
				decidedAny = true
			}
		}
		if !decidedAny {
			return distances
		}
	}
}

// decide returns the node's distance if it is won or lost in so many moves, and
// else zero. It ignores what was decided in the same pass.
func (n node) decide(distances []distance, moves distance) distance {
	everyMoveLoses := true
	for _, next := range n.next {
		switch next {
		case endsWon:
			return moves
		case endsLost:
			continue
		case endsDrawn:
			everyMoveLoses = false
			continue
		}
		opponent := distances[next]
		if opponent < 0 && -opponent < moves {
			return moves
		}
		if opponent <= 0 || opponent >= moves {
			everyMoveLoses = false
		}
	}
	if everyMoveLoses {
		return -moves
	}
	return 0
}

// explore lists every unfinished position. It goes breadth first, and so
// reaches each one long before any limit on moves.
func explore(v Variant, size int, index func(Position) int) []node {
	seen := make([]bool, size)
	nodes := make([]node, 1, size)
	for at := int32(0); int(at) < len(nodes); at++ {
		p := positionOf(v, nodes, at)
		legal := p.Legal()
		nodes[at].index = int32(index(p))
		nodes[at].next = make([]int32, len(legal))
		for i, s := range legal {
			next := indexOrEnd(p.after(s), index)
			nodes[at].next[i] = next
			if next >= 0 && !seen[next] {
				seen[next] = true
				nodes = append(nodes, node{parent: at, move: s})
			}
		}
	}
	return nodes
}

// positionOf replays the moves that lead to a node.
func positionOf(v Variant, nodes []node, at int32) Position {
	if at == 0 {
		return v.Start()
	}
	return positionOf(v, nodes, nodes[at].parent).after(nodes[at].move)
}

// indexOrEnd returns the index of the position after a move or, if the move ended the game, how.
func indexOrEnd(next Position, index func(Position) int) int32 {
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
