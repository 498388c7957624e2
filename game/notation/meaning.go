package notation

import (
	"math/bits"
	"strings"

	"tictactoe/game"
)

var marks = [256]game.Mark{'X': game.X, 'x': game.X, 'O': game.O, 'o': game.O, '0': game.O}

func boardOf(squares string) (b game.Board) {
	for i := range b {
		b[i] = marks[squares[i]]
	}
	return b
}

// Free squares may show their own numbers, from 0 or from 1.
var numberedSquares = pattern(`(?i)[XO0][XO1][XO2][XO3][XO4][XO5][XO6][XO7][XO8]|[XO1][XO2][XO3][XO4][XO5][XO6][XO7][XO8][XO9]`)

// agreed interprets all the ways in which layouts read one text. This is the
// rule of the package: they must come to the same board.
func agreed(boards []string) (reading Reading, cause Cause) {
	cause = NoBoard
	for i, squares := range boards {
		other, doubt := interpret(squares)
		if i > 0 && other != reading {
			return reading, Ambiguous
		} else if cause != "" {
			reading, cause = other, doubt
		}
	}
	return reading, cause
}

// interpret turns nine signs into marks, and gives any cause to doubt them.
// Only here, with the whole board in view, can it be told what a sign means.
func interpret(squares string) (r Reading, cause Cause) {
	all := classOf(squares)
	r = Reading{boardOf(squares), all&number == zero}
	if all&digit != 0 && numberedSquares().MatchString(squares) {
		return Reading{Board: boardOf(strings.Replace(squares, "0", "E", 1))}, ""
	}
	zerosMayBeEmpty := all&mark != cross || all&empty == 0 && count(squares, zero) > 5
	if all&digit != 0 || r.ZeroAsO && zerosMayBeEmpty {
		return r, Numbers
	}
	// Of two signs for empty, one may be a missing value, or a side, as in ⬛⬜❌. But underscores may draw a grid.
	bothSides := all&cross != 0 && all&(nought|zero) != 0
	grid := all&empty == blank|underscore && !has(squares[:6], blank) && !has(squares[6:], underscore)
	mixed := bits.OnesCount32(uint32(all&empty)) > 1 && !grid && (all&(blank|rare) != 0 || !bothSides)
	colourIsASide := all&coloured != 0 && !bothSides && count(squares, mark)/2 == 2
	named := all&upper != 0 && (isName(squares[:3]) || isName(squares[3:6]) || isName(squares[6:]))
	if mixed || colourIsASide || named {
		return r, Ambiguous
	}
	return r, ""
}
