package puzzle

import (
	"slices"

	"tictactoe/game"
)

// symmetries counts the ways to rotate and mirror a board.
const symmetries = 8

// transform applies a symmetry. Its three bits flip the rows, flip the columns, and swap the two.
func transform(s game.Square, symmetry int) game.Square {
	row, column := s/3, s%3
	if symmetry&1 != 0 {
		row = 2 - row
	}
	if symmetry&2 != 0 {
		column = 2 - column
	}
	if symmetry&4 != 0 {
		row, column = column, row
	}
	return row*3 + column
}

func (z puzzle) transformed(symmetry int) puzzle {
	z.setup = slices.Clone(z.setup)
	for n, s := range z.setup {
		z.setup[n] = transform(s, symmetry)
	}
	return z
}
