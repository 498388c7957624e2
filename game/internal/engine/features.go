package engine

// Features are what an estimate knows about a position. Each is the number of a
// row of weights.
type features struct {
	boards  [9]struct{ pattern, situation int }
	choices int // How good the moves are that the side to move can choose from.
	stage   int // How far the game has come.
}

// Where the rows of each kind of feature start. The patterns come first.
const (
	firstSituation = patternCount
	firstChoices   = firstSituation + 2*3<<factsPerBoard
	firstStage     = firstChoices + 2*4*4*3*3
	rowCount       = firstStage + 2*10*4*4
)

// A board's situation is its kind, whether the choice of boards is free, and so
// many facts that are true or false.
const factsPerBoard = 7

// boardKinds tells corners, edges and the middle apart.
var boardKinds = [9]int{0, 1, 0, 1, 2, 1, 0, 1, 0}

// read fills in the features of an unfinished game. Where a feature is made of
// several counts, each is one digit of its number.
func (f *features) read(s *State, patterns *patternTable) {
	mover, waiting := s.mover(), s.waiting()
	moverThreats, waitingThreats := mover.threats&s.open, waiting.threats&s.open
	// A move is quiet if the reply can neither win a board nor choose one.
	moverQuiet, waitingQuiet := s.open&^waitingThreats, s.open&^moverThreats
	freeChoice := min(s.playable.size()-1, 1)

	// A won board is no threat, so it can share a bit with the quiet threats.
	facts := s.playable.spread() |
		moverThreats.spread()<<1 |
		waitingThreats.spread()<<2 |
		(mover.won|s.winnableAt(mover, moverQuiet)).spread()<<3 |
		(waiting.won|s.winnableAt(waiting, waitingQuiet)).spread()<<4 |
		(mover.won.completing()&s.open).spread()<<5 |
		(waiting.won.completing()&s.open).spread()<<6
	for board := range f.boards {
		kind := freeChoice*3 + boardKinds[board]
		f.boards[board].situation = firstSituation + kind<<factsPerBoard + int(facts%(1<<factsPerBoard))
		f.boards[board].pattern = int(patterns.of(mover.marks[board], waiting.marks[board]))
		facts >>= factsPerBoard
	}

	// A move is safe if the reply cannot win the game.
	places, losing := s.playablePlaces(), s.gameWinningBoards(waiting)
	safe := places
	if losing != 0 {
		safe &= s.open &^ losing
	}
	n := freeChoice
	n = n*4 + min(safe.size(), 3)
	n = n*4 + min((places&moverQuiet).size(), 3)
	n = n*3 + min(losing.size(), 2)
	n = n*3 + min(s.gameWinningBoards(mover).size(), 2)
	f.choices = firstChoices + n

	n = freeChoice
	n = n*10 + s.open.size()
	n = n*4 + min(moverThreats.size(), 3)
	n = n*4 + min(waitingThreats.size(), 3)
	f.stage = firstStage + n
}

// winnableAt returns the boards that a side would win with a mark in one of the places.
func (s *State) winnableAt(player *side, places Set) (boards Set) {
	for rest := player.threats & s.open; rest != 0; rest &= rest - 1 {
		board := rest.first()
		boards |= only(board).when(player.marks[board].completing()&s.free[board]&places != 0)
	}
	return boards
}

// playablePlaces returns the places that are free in any playable board.
func (s *State) playablePlaces() (places Set) {
	for rest := s.playable; rest != 0; rest &= rest - 1 {
		places |= s.free[rest.first()]
	}
	return places
}
