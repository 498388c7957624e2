package engine

import "math/rand/v2"

// How often, out of 256, a playout follows each rule of thumb.
const (
	winBoardChance   = 190
	guardBoardChance = 110
)

// What a move's initial score gains or loses.
const (
	winsBoardBonus    = 0.1
	freeChoicePenalty = 0.35
	givesBoardPenalty = 0.03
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

// plausibleMove picks a random move, after narrowing the choice by rules of thumb.
// The place that it picks is also the board to which it sends the opponent.
func (s *State) plausibleMove(randomBits uint64) Move {
	mover, waiting := s.mover(), s.waiting()
	// Play in a board that one mark would win, if there is one.
	board := s.playable.prefer(mover.threats).pick(uint16(randomBits))
	// Never send the opponent where they win the game, nor give them a free choice if they could.
	losingBoards := s.gameWinningBoards(waiting)
	places := s.free[board].prefer((s.open &^ losingBoards).when(losingBoards != 0))
	// Usually win the board.
	places = places.prefer(mover.marks[board].completing().when(uint8(randomBits>>16) < winBoardChance))
	// Often keep the opponent from a board that they can win, and from a free choice.
	places = places.prefer((s.open &^ waiting.threats).when(uint8(randomBits>>24) < guardBoardChance))
	return Move{board, places.pick(uint16(randomBits >> 32))}
}

// initialScore guesses, before any playout, what a move will score.
func (s *State) initialScore(m Move) float32 {
	guess := float32(0.5)
	if s.mover().marks[m.Board].completing().has(m.Place) {
		guess += winsBoardBonus
	}
	switch {
	case !s.open.has(m.Place):
		guess -= freeChoicePenalty
	case s.waiting().threats.has(m.Place):
		guess -= givesBoardPenalty
	}
	return guess
}
