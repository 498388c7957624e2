// Package engine plays Ultimate tic-tac-toe by looking ahead, and proves the
// result where it can see to the end.
//
// The search is in search.go. Where it stops looking, it estimates who is ahead
// (estimate.go), from features of the position (features.go) and from weights
// that it learned by playing itself (learn.go).
//
// It repeats the rules of package game on bitboards, for speed. Tests check
// that both give the same counts of games.
package engine

// A Move is a place in a small board, each numbered in reading order.
type Move struct{ Board, Place uint8 }

// A State is a position.
type State struct {
	sides    [2]side
	free     [9]Set // The empty places of each board.
	open     Set    // The boards that are neither won nor full.
	playable Set    // The open boards that may take the next move.
	turn     uint8  // Indexes sides.
}

type side struct {
	marks   [9]Set
	won     Set
	threats Set // The boards that one more mark would win, if they are open.
}

// NewState takes the marks in each board of the side to move and of the other,
// and the boards that it was sent to.
func NewState(mine, theirs [9]Set, sentTo Set) State {
	s := State{sides: [2]side{{marks: mine}, {marks: theirs}}, open: All}
	for board := range uint8(9) {
		s.free[board] = All &^ (mine[board] | theirs[board])
		s.update(board, s.waiting(), s.mover())
		s.update(board, s.mover(), s.waiting())
	}
	s.playable = s.open.prefer(sentTo)
	return s
}

func (s *State) mover() *side { return &s.sides[s.turn&1] }

func (s *State) waiting() *side { return &s.sides[^s.turn&1] }

func (s *State) play(m Move) {
	s.mover().marks[m.Board] |= only(m.Place)
	s.free[m.Board] &^= only(m.Place)
	s.update(m.Board, s.mover(), s.waiting())
	s.playable = s.open.prefer(only(m.Place))
	s.turn ^= 1
}

// update works out what follows from a side's marks in a board.
func (s *State) update(board uint8, marked, other *side) {
	bit, free := only(board), s.free[board]
	won := bit.when(marked.marks[board].hasLine())
	marked.won |= won
	s.open &^= won | bit.when(free == 0)
	marked.threats = marked.threats&^bit | bit.when(marked.marks[board].completing()&free != 0)
	other.threats &^= bit.when(other.marks[board].completing()&free == 0)
}

// when returns the set, or nothing. It compiles without a branch, which in a
// search could not be predicted.
func (s Set) when(condition bool) Set {
	if !condition {
		s = 0
	}
	return s
}

// gameWinningBoards returns the boards in which one mark would win a side the game.
func (s *State) gameWinningBoards(player *side) Set {
	return player.threats & player.won.completing() & s.open
}

// outcome returns the score for the side to move, if it is obvious: the game is
// over, or that side can win it at once, or no line is left for either.
func (s *State) outcome() (_ score, obvious bool) {
	mover, waiting := s.mover(), s.waiting()
	switch {
	case waiting.won.hasLine():
		return loss, true
	case s.gameWinningBoards(mover)&s.playable != 0:
		return win, true
	case !(mover.won | s.open).hasLine() && !(waiting.won | s.open).hasLine():
		return draw, true
	}
	return 0, false
}

// moves yields the legal moves of an unfinished game.
func (s *State) moves(yield func(Move) bool) {
	for boards := s.playable; boards != 0; boards &= boards - 1 {
		board := boards.first()
		for places := s.free[board]; places != 0; places &= places - 1 {
			if !yield(Move{board, places.first()}) {
				return
			}
		}
	}
}
