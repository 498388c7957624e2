package engine

import "math/rand/v2"

// How often, out of 256, a playout heeds a rule of thumb.
const (
	takesBoard  = 190
	guardsBoard = 110
)

// What a move's first guess gains or loses.
const (
	winningBoard  = 0.1
	freeingChoice = 0.35
	givingBoard   = 0.03
)

// playout finishes the game with plausible moves, and returns its result for
// the side that was to move.
func (s *State) playout(random *rand.PCG) result {
	first := s.turn
	for {
		if r := s.outcome(); r != unknown {
			if s.turn != first {
				return r.reversed()
			}
			return r
		}
		s.play(s.plausibleMove(random.Uint64()))
	}
}

// plausibleMove is random, but keeps from losing at once, and mostly takes a
// board that it can win and does not hand the opponent one, or a free choice.
func (s *State) plausibleMove(luck uint64) Move {
	mover, waiting := s.mover(), s.waiting()
	board := s.playable.prefer(mover.ripe).pick(uint16(luck))
	fatal := s.decisive(waiting)
	places := s.free[board].prefer((s.open &^ fatal).when(fatal != 0))
	places = places.prefer(mover.marks[board].completing().when(uint8(luck>>16) < takesBoard))
	places = places.prefer((s.open &^ waiting.ripe).when(uint8(luck>>24) < guardsBoard))
	return Move{board, places.pick(uint16(luck >> 32))}
}

// promise guesses, before any playout, what a move will score.
func (s *State) promise(m Move) float32 {
	guess := float32(0.5)
	if s.mover().marks[m.Board].completing().has(m.Place) {
		guess += winningBoard
	}
	switch {
	case !s.open.has(m.Place):
		guess -= freeingChoice
	case s.waiting().ripe.has(m.Place):
		guess -= givingBoard
	}
	return guess
}
