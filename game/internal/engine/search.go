package engine

import (
	"math"
	"math/rand/v2"
)

const (
	maxNodes    = 1 << 18 // 4 MB. A tree that is full stops growing, and its leaves go on being played out.
	maxPlayouts = 1 << 24 // A float32 counts no further.
	maxMoves    = 81
	stopEvery   = 64 // Playouts between two checks whether to stop.
)

const (
	exploration = 0.45 // How much a little-tried move is favoured.
	guessWeight = 4    // How many playouts a move's initial score counts as.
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
	playouts = min(max(playouts, 1), maxPlayouts)
	t := tree{nodes: make([]node, 1, min(1+maxMoves+4*playouts, maxNodes))}
	t.random.Seed(seed, seed)
	root := &t.nodes[0]
	root.proof = unknown
	root.visits = 1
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
	first          int32 // Where its replies start in the tree.
	replies        uint8 // How many there are, once it is expanded.
	move           Move
	proof          result // The result under perfect play, or unknown.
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
			r = draw // The opponent would take the proven draw. This reply was tried only to learn more about it.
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
	if cap(t.nodes)-len(t.nodes) < maxMoves {
		return
	}
	n.first = int32(len(t.nodes))
	for m := range s.moves {
		next := *s
		next.play(m)
		t.nodes = append(t.nodes, node{
			visits: guessWeight, points: guessWeight * s.initialScore(m), move: m, proof: next.outcome().reversed(),
		})
		n.replies++
	}
	t.prove(n)
}

// prove sets n's proof if a reply is a proven win, or if all replies are proven.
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
// been tried (UCB1). Proven replies are skipped.
func (t *tree) selectReply(n *node) (_ *node, canDraw bool) {
	bonus := exploration * float32(math.Sqrt(math.Log(float64(n.visits))))
	replies := t.replies(n)
	best, highest := 0, float32(-1)
	for i := range replies {
		reply := &replies[i]
		if reply.proof != unknown {
			canDraw = canDraw || reply.proof == draw
			continue
		}
		uncertainty := 1 / float32(math.Sqrt(float64(reply.visits)))
		if priority := (reply.points*uncertainty + bonus) * uncertainty; priority > highest {
			best, highest = i, priority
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

// cautiousScore lowers the score of a move that was little tried. Of moves that
// all lose, the one that took longest to refute comes first.
func (n *node) cautiousScore() float64 {
	uncertainty := 1 / math.Sqrt(float64(n.visits))
	switch n.proof {
	case unknown:
		return n.score() - uncertainty/2
	case loss:
		return -1 - uncertainty
	}
	return n.score()
}

func (t *tree) answer() Answer {
	root := &t.nodes[0]
	replies := t.replies(root)
	best := &replies[0]
	for i := range replies {
		if replies[i].cautiousScore() > best.cautiousScore() {
			best = &replies[i]
		}
	}
	return Answer{best.move, best.score(), root.proof != unknown}
}
