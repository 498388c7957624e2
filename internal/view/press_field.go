package view

import (
	"strconv"

	"tictactoe/game"
)

// A field is one part of a button's ID: its text, and the way to read it back.
type field struct {
	text string
	read func(string) bool
}

// coded is a field that is written as a whole number.
func coded(value int64, set func(int64) bool) field {
	return field{number(value), func(text string) bool {
		n, err := strconv.ParseUint(text, 10, 63)
		return err == nil && set(int64(n))
	}}
}

func numeric[T ~int | ~int64 | ~uint8](at *T) field {
	return coded(int64(*at), func(n int64) bool {
		*at = T(n)
		return int64(*at) == n
	})
}

func yesNo(at *bool) field {
	var value int64
	if *at {
		value = 1
	}
	return coded(value, func(n int64) bool {
		*at = n == 1
		return n <= 1
	})
}

// ternary writes a board with a digit for each square, A1 the lowest.
func ternary(at *game.Board) field {
	var value int64
	for n := range at {
		value = value*3 + int64(at[len(at)-1-n])
	}
	return coded(value, func(rest int64) bool {
		for n := range at {
			at[n], rest = game.Mark(rest%3), rest/3
		}
		return rest == 0
	})
}

// variantName leaves classic unwritten, as it was before there were variants.
func variantName(at *game.Variant) field {
	f := field{read: func(text string) bool { return at.UnmarshalText([]byte(text)) == nil }}
	if *at != game.Classic {
		f.text = at.String()
	}
	return f
}
