package game

// classic is the game that everyone knows.
type classic struct{}

func (classic) size() int { return 3 }

func (c classic) legal(p Position) []Square { return c.board(p).Free() }

func (classic) checkMove(Position, Square) error { return nil }

func (classic) afterPlacing(p Position) Position { return p }

func (classic) board(p Position) Board { return Board(p.marks[:]) }

func (c classic) result(p Position) Verdict {
	v, err := c.board(p).Judge()
	if err != nil { // No game has two winners, but [Board.Analyse] may be given such a board.
		v.Finished = true
	}
	return v
}

func (classic) judgeFinal(b Board) (Verdict, error) { return b.Result() }

func (classic) strategy() strategy { return classicSolution }

var classicSolution = newSolution(Classic, allBoards, boardIndex)

const allBoards = 19683 // 3 to the 9th

// boardIndex numbers a board as the side to move sees it, so one table serves
// whichever side started.
func boardIndex(p Position) (n int) {
	swap := p.Turn() == O
	for _, mark := range Board(p.marks[:]) {
		if swap {
			mark = mark.Opponent()
		}
		n = n*3 + int(mark)
	}
	return n
}

// position reads a board as a classic game, which either side may have started.
func (b Board) position(toMove Mark) Position {
	var p Position
	copy(p.marks[:], b[:])
	if toMove == O {
		p.played = 1
	}
	return p
}
