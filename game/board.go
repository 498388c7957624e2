// Package game holds every rule of tic-tac-toe: boards and their verdicts,
// variants and their positions, the computer's play, and matches against a clock.
//
// Everything here is a value. Nothing does I/O, reads the time or draws a
// random number by itself, and a method that changes a value returns a new one.
package game

import (
	"fmt"
	"strings"
)

// A Mark is what a square holds. X and O also name the two sides.
type Mark uint8

// The marks. Where a side is expected, Empty means neither.
const (
	Empty Mark = iota
	X
	O
)

const markLetters = "EXO"

// String returns "X", "O" or "E".
func (m Mark) String() string { return markLetters[m : m+1] }

// Opponent returns the other side. Empty has none.
func (m Mark) Opponent() Mark {
	switch m {
	case X:
		return O
	case O:
		return X
	}
	return Empty
}

// A Board holds a mark for each [Square]. The zero value is the empty board.
type Board [9]Mark

// ParseBoard is the strict inverse of [Board.String]. Package notation reads
// boards as people type them.
func ParseBoard(text string) (Board, error) {
	var b Board
	readMarks(b[:], strings.ReplaceAll(text, "/", ""))
	if b.String() != text {
		return Board{}, fmt.Errorf("%q is not a board of the form XEO/EXO/EOX", text)
	}
	return b, nil
}

// readMarks fills marks from the letters, and takes any unknown one as Empty.
// To be strict, write the marks out again and compare.
func readMarks(marks []Mark, letters string) {
	for i := range min(len(letters), len(marks)) {
		switch letters[i] {
		case 'X':
			marks[i] = X
		case 'O':
			marks[i] = O
		}
	}
}

// String returns the rows from the top, as in "XEO/EXO/EOX".
func (b Board) String() string { return formatRows(b[:], 3) }

// formatRows writes a letter for each mark, with a slash between the rows.
func formatRows(marks []Mark, size int) string {
	text := make([]byte, 0, len(marks)+size-1)
	for i, mark := range marks {
		if i > 0 && i%size == 0 {
			text = append(text, '/')
		}
		text = append(text, markLetters[mark])
	}
	return string(text)
}

// Free returns the empty squares in reading order.
func (b Board) Free() []Square {
	var free []Square
	for i, mark := range b {
		if mark == Empty {
			free = append(free, Square(i))
		}
	}
	return free
}

func (b Board) count(mark Mark) (n int) {
	for _, m := range b {
		if m == mark {
			n++
		}
	}
	return n
}
