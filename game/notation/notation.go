// Package notation reads boards as people type, paste and save them.
//
// A square is X, O or empty, in either letter case, as an emoji or as a
// look-alike letter. Empty is one of E . _ - b, a blank between pipes, commas
// or brackets, or the square's own number. A board is nine evenly grouped
// squares on one line, or three rows on lines that follow each other. Words,
// rule lines, axis labels and markup around it are passed over.
//
// Nothing is guessed: text that could be read in two ways is refused with an
// [Error] that names the cause.
package notation

import (
	"strings"

	"tictactoe/game"
)

// A Reading is a board, and what its writer should be told about how it was read.
type Reading struct {
	Board   game.Board
	ZeroAsO bool // A zero was taken for the letter O.
}

// Read finds the one board in a message. It fails only with an [Error].
func Read(text string) (Reading, error) {
	var readings []Reading
	for entry, err := range scan(strings.NewReader(text), message) {
		if err != nil {
			return Reading{}, err
		}
		readings = append(readings, entry.Reading)
	}
	if len(readings) > 1 {
		return Reading{}, Error{Cause: SeveralBoards}
	}
	return readings[0], nil
}

var marks = [256]game.Mark{'X': game.X, 'x': game.X, 'O': game.O, 'o': game.O, '0': game.O}

// interpret turns nine characters into marks. Only here, with the whole board
// in view, can it be told what a digit means.
func interpret(squares [9]byte) (Reading, error) {
	has := classOf(squares[:])
	if has&digit != 0 && !numbersAreEmpty(squares, has) || has&zero != 0 && has&cross == 0 {
		return Reading{}, Error{Cause: Numbers}
	}
	r := Reading{ZeroAsO: has&zero != 0}
	for i, char := range squares[:] {
		r.Board[i] = marks[char]
	}
	return r, nil
}

// numbersAreEmpty reports whether the free squares, and they alone, show their
// own numbers from 1 to 9.
func numbersAreEmpty(squares [9]byte, has class) bool {
	for i, char := range squares {
		if classes[char]&mark == 0 && int(char-'1') != i {
			return false
		}
	}
	return has&mark != 0
}
