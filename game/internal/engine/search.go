package engine

import (
	"math/rand/v2"
	"slices"
)

const (
	maxMoves  = 81
	maxDepth  = 250  // Deep enough to reach the end of any game, even along moves that are searched less.
	stopEvery = 1024 // Positions between two checks whether to stop.
)

// swingPerMove is how far an estimate is expected to fall, at most, for each move that is looked ahead.
const swingPerMove = 700

// Options say how hard a search tries.
type Options struct {
	Positions int             // It ends after about so many, but always looks one move ahead.
	Stop      <-chan struct{} // Closing it ends the search.
	Noise     float64         // The most that is added at random to an estimated score, or taken off. Below 0.5.
	Seed      uint64          // For the noise.
}

// An Answer is what a search found.
type Answer struct {
	Move   Move
	Score  float64 // What the side to move can expect, from 0 to 1.
	Proven bool    // Then Score is exactly 0, 0.5 or 1.
}

// Search thinks about an unfinished game until it has proven the result, or
// the options end it.
func Search(s State, options Options) Answer { return trained().search(s, options) }

type searcher struct {
	Options
	estimator *estimator
	table     table
	random    rand.PCG
	positions int // How many it has looked at.
	estimates int // How often it has relied on an estimate. A score found without any is proven.
	nextCheck int // The count of positions at which to check Stop again.
	stopped   bool
}

// A candidate is a move, with a first impression of its score for the side that makes it.
type candidate struct {
	move  Move
	score score
}

// search looks one move ahead, then two, and so on. Each round tries the best
// moves of the last one first, which saves more than the repetition costs.
func (e *estimator) search(s State, options Options) Answer {
	t := searcher{Options: options, estimator: e, table: newTable(options.Positions)}
	t.random.Seed(options.Seed, options.Seed)
	candidates := t.candidates(&s, make([]candidate, 0, maxMoves))
	answer := Answer{Move: candidates[0].move, Score: candidates[0].score.share()}
	for depth := 1; depth <= maxDepth && !answer.Proven; depth++ {
		estimates := t.estimates
		best, value := t.bestOf(&s, candidates, depth, loss, win)
		if value > loss { // If every move loses, keep the one that took longest to refute.
			answer.Move = best
			moveToFront(candidates, best)
		}
		if t.stopped {
			break
		}
		answer.Score = value.share()
		answer.Proven = value == win || value == loss || t.estimates == estimates
	}
	return answer
}

// candidates appends the legal moves to an empty list, the most promising first.
func (t *searcher) candidates(s *State, list []candidate) []candidate {
	for m := range s.moves {
		list = append(list, candidate{m, t.impression(s, m)})
	}
	slices.SortFunc(list, func(a, b candidate) int { return int(b.score) - int(a.score) })
	return list
}

func moveToFront(list []candidate, m Move) {
	for i, c := range list {
		if c.move == m {
			copy(list[1:], list[:i])
			list[0] = c
			return
		}
	}
}

// impression scores a move without looking further.
func (t *searcher) impression(s *State, m Move) score {
	t.positions++
	next := *s
	next.play(m)
	if value, obvious := next.outcome(); obvious {
		return -value
	}
	noise := float64(int64(t.random.Uint64())) / (1 << 63) * t.Noise
	return score(noise*float64(2*sureWin)) - t.estimator.estimate(&next)
}

// bestOf returns the best of the candidates and its score, looking depth moves
// ahead. If the search is stopped, it is the best of those that were finished.
//
// This is alpha-beta search. Earlier in the game, the side to move could have
// made sure of alpha, and the other could have held it to beta. So a score
// outside the two will not be played for, and only needs to be a bound.
func (t *searcher) bestOf(s *State, candidates []candidate, depth int, alpha, beta score) (Move, score) {
	best, highest := candidates[0].move, loss
	for rank, c := range candidates {
		value := t.tryMove(s, c, rank, depth, alpha, beta)
		if t.stopped {
			break
		}
		if value > highest {
			best, highest = c.move, value
		}
		alpha = max(alpha, value)
		if alpha >= beta {
			break
		}
	}
	return best, highest
}

// tryMove returns the score of a move. Most moves after the first are worse,
// which a narrow and shallower search shows cheaply.
func (t *searcher) tryMove(s *State, c candidate, rank, depth int, alpha, beta score) score {
	next := *s
	next.play(c.move)
	if value, obvious := next.outcome(); obvious {
		return -value
	}
	if rank > 0 {
		shallower := depth - 1 - reduction(rank, depth)
		value := -t.lookAhead(&next, -c.score, shallower, -alpha-1, -alpha)
		if value <= alpha {
			return value
		}
	}
	return -t.lookAhead(&next, -c.score, depth-1, -beta, -alpha)
}

// reduction says how many moves less deep an unpromising move is searched at first.
func reduction(rank, depth int) int {
	switch {
	case depth < 3 || rank < 2:
		return 0
	case rank < 5:
		return 1
	}
	return 2
}

// lookAhead returns the score of an unfinished game, of which it is given the estimate.
func (t *searcher) lookAhead(s *State, estimate score, depth int, alpha, beta score) score {
	// A lead that is large for the depth that is left is unlikely to vanish.
	if depth <= 0 || int(estimate)-depth*swingPerMove >= int(beta) && beta > -sureWin {
		t.estimates++
		return estimate
	}
	if t.mustStop() {
		return 0
	}
	if depth == 1 {
		return t.lookOneAhead(s, beta)
	}

	key := s.key()
	slot := t.table.slot(key)
	known := *slot
	if known.key == key && (int(known.depth) >= depth || !known.estimated) {
		if value, settled := known.settles(alpha, beta); settled {
			if known.estimated {
				t.estimates++
			}
			return value
		}
	}

	candidates := t.candidates(s, make([]candidate, 0, maxMoves))
	if known.key == key {
		moveToFront(candidates, known.best)
	}
	estimates := t.estimates
	best, value := t.bestOf(s, candidates, depth, alpha, beta)
	*slot = entry{key: key, best: best, depth: uint8(depth), estimated: t.estimates > estimates}
	slot.setBounds(value, alpha, beta)
	return value
}

// lookOneAhead does the last step of a search, where sorting the moves would save nothing.
func (t *searcher) lookOneAhead(s *State, beta score) score {
	t.estimates++
	highest := loss
	for m := range s.moves {
		highest = max(highest, t.impression(s, m))
		if highest >= beta {
			break
		}
	}
	return highest
}

func (t *searcher) mustStop() bool {
	if t.positions >= t.Positions {
		t.stopped = true
	}
	if t.positions >= t.nextCheck {
		t.nextCheck += stopEvery
		select {
		case <-t.Stop:
			t.stopped = true
		default:
		}
	}
	return t.stopped
}
