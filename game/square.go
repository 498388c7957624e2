package game

import "fmt"

// A Square is a place on a board. The letter of its name is the column, from
// the left, and the digit is the row, from the top.
//
// The constants are the squares of a three by three board, and index a [Board].
// The squares of [Ultimate] have other values, so that each square knows its own
// name: get them from [Variant.ParseSquare] or [Variant.Squares].
type Square uint8

// The squares of a three by three board, in reading order.
const (
	A1 Square = iota
	B1
	C1
	A2
	B2
	C2
	A3
	B3
	C3
)

// The squares of the nine by nine board follow, in reading order too.
const (
	firstLargeSquare = C3 + 1
	squareCount      = firstLargeSquare + 9*9
)

// squareAt returns a square of the board that has this many squares along a side.
func squareAt(size, row, column int) Square {
	s := Square(row*size + column)
	if size > 3 {
		s += firstLargeSquare
	}
	return s
}

// boardSize returns the number of squares along a side of the square's board.
func (s Square) boardSize() int {
	if s >= firstLargeSquare {
		return 9
	}
	return 3
}

// Index counts the squares of one board in reading order, from 0. It is what to
// store or put in a button, and [Variant.SquareAt] is its inverse.
func (s Square) Index() int {
	if s >= firstLargeSquare {
		return int(s - firstLargeSquare)
	}
	return int(s)
}

// Column counts from 0 at the left.
func (s Square) Column() int { return s.Index() % s.boardSize() }

// Row counts from 0 at the top.
func (s Square) Row() int { return s.Index() / s.boardSize() }

// String returns the square's name, such as "B2".
func (s Square) String() string { return string([]byte{'A' + byte(s.Column()), '1' + byte(s.Row())}) }

// A SquareError reports text that names no square of a variant's board.
type SquareError struct {
	Text    string
	Variant Variant
}

func (e SquareError) Error() string {
	return fmt.Sprintf("%q is not a square: they run from A1 to %s", e.Text, e.Variant.LastSquare())
}

func (v Variant) firstSquare() Square { return squareAt(v.Size(), 0, 0) }

// LastSquare returns the bottom right square of the variant's board.
func (v Variant) LastSquare() Square { return squareAt(v.Size(), v.Size()-1, v.Size()-1) }

func (v Variant) hasSquare(s Square) bool { return s < squareCount && s.boardSize() == v.Size() }

// Squares lists the squares of the variant's board in reading order.
func (v Variant) Squares() []Square {
	var squares []Square
	for s, last := v.firstSquare(), v.LastSquare(); s <= last; s++ {
		squares = append(squares, s)
	}
	return squares
}

// SquareAt is the inverse of [Square.Index]. An index off the board is a [SquareError].
func (v Variant) SquareAt(index int) (Square, error) {
	size := v.Size()
	if index < 0 || index >= size*size {
		return 0, SquareError{fmt.Sprint(index), v}
	}
	return squareAt(size, index/size, index%size), nil
}

// ParseSquare is the strict inverse of [Square.String]. Text that names no
// square of the variant's board is a [SquareError].
func (v Variant) ParseSquare(text string) (Square, error) {
	if len(text) != 2 {
		return 0, SquareError{text, v}
	}
	size := v.Size()
	column, row := int(text[0])-'A', int(text[1])-'1'
	if column < 0 || column >= size || row < 0 || row >= size {
		return 0, SquareError{text, v}
	}
	return squareAt(size, row, column), nil
}
