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

// interpret turns nine characters into marks. Only here, with the whole board
// in view, can it be told what a digit means.
func interpret(squares [9]byte) (Reading, error) {
	var r Reading
	var has class
	numbered := true
	for i, char := range squares {
		c := classes[char]
		has |= c
		switch {
		case c&cross != 0:
			r.Board[i] = game.X
		case c&(nought|zero) != 0:
			r.Board[i] = game.O
		case c&digit != 0 && int(char-'1') != i:
			numbered = false
		}
	}
	r.ZeroAsO = has&zero != 0
	switch {
	case r.ZeroAsO && (has&digit != 0 || has&cross == 0),
		has&digit != 0 && (!numbered || has&mark == 0 || has&(empty|blank) != 0):
		return Reading{}, Error{Cause: Numbers}
	}
	return r, nil
}
