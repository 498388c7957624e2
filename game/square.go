package game

import "fmt"

// A Square is a place on the board. The letter of its name is the column, from
// the left, and the digit is the row, from the top. Its number counts in reading
// order on its variant's board: the constants and methods here are for three
// by three, and [Variant.SquareName] is for any.
type Square uint8

// The squares, in reading order.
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

// A SquareError reports text that names no square.
type SquareError struct {
	Text    string
	Variant Variant
}

func (e SquareError) Error() string {
	return fmt.Sprintf("%q is not a square: they run from A1 to %s", e.Text, e.Variant.SquareName(e.Variant.squares()-1))
}

// ParseSquare reads exactly "A1" to "C3". Anything else is a [SquareError].
func ParseSquare(text string) (Square, error) { return Classic.ParseSquare(text) }

// Column counts from 0 at the left.
func (s Square) Column() int { return int(s) % 3 }

// Row counts from 0 at the top.
func (s Square) Row() int { return int(s) / 3 }

// String returns the square's name, such as "B2".
func (s Square) String() string { return Classic.SquareName(s) }
