package game

import "fmt"

// A Direction is the way a [Line] runs.
type Direction string

// The directions.
const (
	Horizontal Direction = "horizontal"
	Vertical   Direction = "vertical"
	Diagonal   Direction = "diagonal"
)

// A Line is three squares in a row, in reading order.
type Line [3]Square

// The order decides which line is reported when a side has two.
var lines = [...]Line{
	{A1, B1, C1}, {A2, B2, C2}, {A3, B3, C3},
	{A1, A2, A3}, {B1, B2, B3}, {C1, C2, C3},
	{A1, B2, C3}, {C1, B2, A3},
}

// Direction returns the way the line runs.
func (l Line) Direction() Direction {
	switch {
	case l[0].Row() == l[2].Row():
		return Horizontal
	case l[0].Column() == l[2].Column():
		return Vertical
	}
	return Diagonal
}

// String returns the squares, as in "A1-B2-C3".
func (l Line) String() string { return l[0].String() + "-" + l[1].String() + "-" + l[2].String() }

// A Verdict says how a board stands.
type Verdict struct {
	Winner   Mark // Empty if nobody has three in a row.
	Line     Line // The winner's line, if there is a winner.
	Finished bool // Won, or drawn on a full board.
}

// String returns "X", "O", or "N" for no winner.
func (v Verdict) String() string {
	if v.Winner == Empty {
		return "N"
	}
	return v.Winner.String()
}

// A TwoWinnersError reports a board on which both sides have three in a row.
type TwoWinnersError struct{ X, O Line }

func (e TwoWinnersError) Error() string {
	return fmt.Sprintf("both X (%s) and O (%s) have three in a row", e.X, e.O)
}

// Judge gives the verdict, whether or not a game could reach the board. Rows
// are checked first, then columns, then diagonals. The only error is a
// [TwoWinnersError].
func (b Board) Judge() (Verdict, error) {
	xLine, xWon := b.lineOf(X)
	oLine, oWon := b.lineOf(O)
	switch {
	case xWon && oWon:
		return Verdict{}, TwoWinnersError{xLine, oLine}
	case xWon:
		return Verdict{Winner: X, Line: xLine, Finished: true}, nil
	case oWon:
		return Verdict{Winner: O, Line: oLine, Finished: true}, nil
	}
	return Verdict{Finished: b.count(Empty) == 0}, nil
}

func (b Board) lineOf(side Mark) (Line, bool) {
	for _, l := range &lines {
		if b[l[0]]&b[l[1]]&b[l[2]] == side { // X is 1 and O is 2, so this holds only if all three are the side's. It is quicker than three tests.
			return l, true
		}
	}
	return Line{}, false
}
