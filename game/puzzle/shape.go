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

// A shape is the same for positions that differ only by rotation, mirroring or swapped sides.
type shape [9]byte

// shape notes whose each mark is, as the side to move sees it, and in a vanishing game how old it is.
// Of the eight symmetric forms it returns the least.
func (z puzzle) shape(p game.Position) (least shape) {
	var plain shape
	for n, s := range z.setup {
		age := byte(len(z.setup) - n)
		if z.variant != game.Vanishing {
			age = 1 + age%2 // Only the side matters.
		}
		if p.At(s) != game.Empty {
			plain[s] = age
		}
	}
	for symmetry := range symmetries {
		var turned shape
		for s, age := range plain {
			turned[transform(game.Square(s), symmetry)] = age
		}
		if symmetry == 0 || slices.Compare(turned[:], least[:]) < 0 {
			least = turned
		}
	}
	return least
}
