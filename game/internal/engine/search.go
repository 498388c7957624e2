package engine

import (
	"math"
	"math/rand/v2"
)

const (
	mostNodes    = 1 << 18 // 4 MB. A tree that is full stops growing, and its leaves go on being played out.
	mostPlayouts = 1 << 24 // A float32 counts no further.
	mostMoves    = 81
	stopEvery    = 64 // Playouts between two looks at the stop.
)

const (
	exploration = 0.45 // How much a little-tried move is favoured.
	guessWeight = 4    // The playouts that a move's first guess counts for.
	expandAfter = 2    // The playouts from a leaf before its replies are added.
)

// An Answer is what a search found.
type Answer struct {
	Move   Move
	Score  float64 // What the side to move can expect, from 0 to 1.
	Proven bool    // Then Score is exactly 0, 0.5 or 1.
}

// Search thinks about an unfinished game until it has proven the result, made
// so many playouts, or seen stop closed.
func Search(s State, seed uint64, playouts int, stop <-chan struct{}) Answer {
	playouts = min(max(playouts, 1), mostPlayouts)
	t := tree{nodes: make([]node, 1, min(1+mostMoves+4*playouts, mostNodes))}
	t.random.Seed(seed, seed)
	root := &t.nodes[0]
	root.proof, root.visits = unknown, 1
	t.expand(root, &s)
	for n := 1; n <= playouts && root.proof == unknown; n++ {
		state := s
		t.visit(root, &state)
		if n%stopEvery == 0 && closed(stop) {
			break
		}
	}
	return t.answer()
}

func closed(stop <-chan struct{}) bool {
	select {
	case <-stop:
		return true
	default:
		return false
	}
}

// A tree never outgrows the slice that it starts with, so nodes do not move.
type tree struct {
	nodes  []node
	random rand.PCG
}

// A node is a move. Its figures are for the side that makes it.
type node struct {
	visits, points float32
	first          int32 // Where its replies are in the tree,
	replies        uint8 // and how many, once it is expanded.
	move           Move
	proof          result
}

func (t *tree) replies(n *node) []node { return t.nodes[n.first:][:n.replies] }

// visit plays one game on from the state after n's move, and returns its result
// for the side that made that move.
func (t *tree) visit(n *node, s *State) result {
	if n.replies == 0 && n.proof == unknown && n.visits >= guessWeight+expandAfter {
		t.expand(n, s)
	}
	r := n.proof
	switch {
	case r != unknown:
	case n.replies == 0:
		r = s.playout(&t.random).reversed()
	default:
		reply, canDraw := t.selectReply(n)
		s.play(reply.move)
		r = t.visit(reply, s).reversed()
		if canDraw && reply.score() < 0.5 {
			r = draw // The reply was tried only to learn more of it.
		}
		if reply.proof != unknown {
			t.prove(n)
		}
	}
	n.visits++
	n.points += float32(r) / 2
	return r
}

// expand adds the replies to n, if there is room.
func (t *tree) expand(n *node, s *State) {
	if cap(t.nodes)-len(t.nodes) < mostMoves {
		return
	}
	n.first = int32(len(t.nodes))
	for m := range s.moves {
		next := *s
		next.play(m)
		t.nodes = append(t.nodes, node{
			visits: guessWeight, points: guessWeight * s.promise(m), move: m, proof: next.outcome().reversed(),
		})
		n.replies++
	}
	t.prove(n)
}

// prove settles n if a reply wins, or if all are settled.
func (t *tree) prove(n *node) {
	best := loss
	for _, reply := range t.replies(n) {
		if reply.proof == win {
			n.proof = loss
			return
		}
		best = max(best, reply.proof)
	}
	n.proof = best.reversed()
}

// selectReply weighs how well each reply has done against how little it has
// been tried (UCB1). Those that are settled are left alone.
func (t *tree) selectReply(n *node) (_ *node, canDraw bool) {
	curiosity := exploration * float32(math.Sqrt(math.Log(float64(n.visits))))
	replies := t.replies(n)
	best, highest := 0, float32(-1)
	for i := range replies {
		reply := &replies[i]
		if reply.proof != unknown {
			canDraw = canDraw || reply.proof == draw
			continue
		}
		doubt := 1 / float32(math.Sqrt(float64(reply.visits)))
		if worth := (reply.points*doubt + curiosity) * doubt; worth > highest {
			best, highest = i, worth
		}
	}
	return &replies[best], canDraw
}

func (n *node) score() float64 {
	if n.proof != unknown {
		return float64(n.proof) / 2
	}
	return float64(n.points / n.visits)
}

// trust is the score that a move has at least shown. Of moves that all lose,
// the one that took longest to refute comes first.
func (n *node) trust() float64 {
	doubt := 1 / math.Sqrt(float64(n.visits))
	switch n.proof {
	case unknown:
		return n.score() - doubt/2
	case loss:
		return -1 - doubt
	}
	return n.score()
}

func (t *tree) answer() Answer {
	root := &t.nodes[0]
	replies := t.replies(root)
	best := &replies[0]
	for i := range replies {
		if replies[i].trust() > best.trust() {
			best = &replies[i]
		}
	}
	return Answer{best.move, best.score(), root.proof != unknown}
}
