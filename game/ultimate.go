package game

import (
	"errors"
	"fmt"
	"slices"
)

// ErrNoFinalBoard reports a variant whose games three rows cannot show.
var ErrNoFinalBoard = errors.New("a game of this variant cannot be judged from a three by three board")

// A WrongBoardError reports a move, in [Ultimate], outside the small board to
// which the player was sent.
type WrongBoardError struct {
	Square      Square
	First, Last Square // The corners of the board to play in.
}

func (e WrongBoardError) Error() string {
	return fmt.Sprintf("%s is outside the board to play in, %s to %s", e.Square, e.First, e.Last)
}

// A ClosedBoardError reports a move, in [Ultimate], in a small board that is won.
type ClosedBoardError struct {
	Square Square
	Winner Mark
}

func (e ClosedBoardError) Error() string {
	return fmt.Sprintf("%s is in a board that %s has won", e.Square, e.Winner)
}

// ultimate is nine small boards in one. The square played within a small board
// names the opponent's next one, and three won boards in a line win.
type ultimate struct{ classic }

func (ultimate) size() int { return 9 }

func (ultimate) legal(p Position) []Square {
	sent, isSent := p.sentTo()
	legal := make([]Square, 0, len(Board{}))
	for board := range C3 + 1 {
		if isSent && board != sent || p.smallVerdict(board).Finished {
			continue
		}
		for place := range C3 + 1 {
			if s := joinSquare(board, place); p.marks[s] == Empty {
				legal = append(legal, s)
			}
		}
	}
	slices.Sort(legal)
	return legal
}

func (ultimate) checkMove(p Position, s Square) error {
	board, _ := splitSquare(s)
	if sent, ok := p.sentTo(); ok && board != sent {
		return WrongBoardError{s, joinSquare(sent, A1), joinSquare(sent, C3)}
	}
	if v := p.smallVerdict(board); v.Finished {
		return ClosedBoardError{s, v.Winner}
	}
	return nil
}

func (ultimate) board(p Position) Board {
	won, _ := p.largeBoard()
	return won
}

func (ultimate) result(p Position) Verdict {
	won, allClosed := p.largeBoard()
	v, _ := won.Judge() // The game ends at the first line, so there is at most one winner.
	v.Finished = v.Finished || allClosed
	return v
}

func (ultimate) judgeFinal(Board) (Verdict, error) { return Verdict{}, ErrNoFinalBoard }

func (ultimate) strategy() strategy { return search{} }

// splitSquare returns the small board that holds a square, and the square's
// place in it. Both are given as squares of a three by three board.
func splitSquare(s Square) (board, place Square) {
	row, column := s.Row(), s.Column()
	return squareAt(3, row/3, column/3), squareAt(3, row%3, column%3)
}

// joinSquare is the inverse of splitSquare.
func joinSquare(board, place Square) Square {
	row, column := 3*(board/3)+place/3, 3*(board%3)+place%3
	return squareAt(9, int(row), int(column))
}

// sentTo returns the small board to play in, unless the choice is free.
func (p Position) sentTo() (Square, bool) {
	last, ok := p.Last()
	if !ok {
		return 0, false
	}
	_, board := splitSquare(last)
	return board, !p.smallVerdict(board).Finished
}

func (p Position) smallVerdict(board Square) Verdict {
	var b Board
	for _, rowStart := range [...]Square{A1, A2, A3} {
		copy(b[rowStart:rowStart+3], p.marks[joinSquare(board, rowStart):])
	}
	v, _ := b.Judge() // A board closes at its first line.
	return v
}

// largeBoard marks each small board with its winner.
func (p Position) largeBoard() (won Board, allClosed bool) {
	allClosed = true
	for board := range C3 + 1 {
		v := p.smallVerdict(board)
		won[board] = v.Winner
		allClosed = allClosed && v.Finished
	}
	return won, allClosed
}

// A SmallBoard is one of the nine in [Ultimate].
type SmallBoard struct {
	Squares  [9]Square // In reading order.
	Verdict  Verdict   // Once finished, the board is closed. Its line indexes Squares.
	Playable bool      // The next move may go here.
}

// SmallBoards returns the boards in reading order, or nil if the variant has none.
func (p Position) SmallBoards() []SmallBoard {
	if p.variant != Ultimate {
		return nil
	}
	boards := make([]SmallBoard, len(Board{}))
	for board := range C3 + 1 {
		boards[board].Verdict = p.smallVerdict(board)
		for place := range C3 + 1 {
			boards[board].Squares[place] = joinSquare(board, place)
		}
	}
	for _, s := range p.Legal() {
		board, _ := splitSquare(s)
		boards[board].Playable = true
	}
	return boards
}
