package notation

import (
	"math/bits"
	"regexp"
	"slices"

	"tictactoe/game"
)

// A class is a set of facts about a folded character. For longer text it is
// the union over its characters.
type class uint32

const (
	cross class = 1 << iota
	nought
	zero
	digit // 1 to 9.
	upper
	lower
	separator

	blank // Each way to write an empty square has its own bit, to show when they are mixed.
	letterE
	letterB
	dot
	dash
	underscore
	star // The other rare signs follow it.

	mark   = cross | nought
	letter = mark | letterE | letterB
	number = zero | digit
	empty  = ^(blank - 1)
	rare   = ^(star - 1)
	sign   = mark | number | empty&^blank
)

// rareSigns are a star, and what fold makes of coloured squares and of null.
const rareSigns = "*\x01\x02\x03\x04\x05\x06\x07\x08"

var marks = [256]game.Mark{'X': game.X, 'x': game.X, 'O': game.O, 'o': game.O, '0': game.O}

var classes = func() (table [256]class) {
	for c, chars := range map[class]string{
		cross: "Xx", nought: "Oo", zero: "0", digit: "123456789", upper: "XOEB", lower: "xoeb", separator: " \t,;|/\"[](){}",
		blank: " ", letterE: "Ee", letterB: "Bb", dot: ".", dash: "-", underscore: "_",
	} {
		for _, char := range chars {
			table[char] |= c
		}
	}
	for i, char := range rareSigns {
		table[char] = star << i
	}
	return table
}()

func classOf(text string) (all class) {
	for i := range len(text) {
		all |= classes[text[i]]
	}
	return all
}

func has(text string, c class) bool { return classOf(text)&c != 0 }

func count(text string, c class) (n int) {
	for i := range len(text) {
		if classes[text[i]]&c != 0 {
			n++
		}
	}
	return n
}

// interpret turns nine signs into marks, and gives any cause to doubt them.
// Only here, with the whole board in view, can it be told what a sign means.
func interpret(squares string) (r Reading, cause Cause) {
	all, numbered := classOf(squares), [2]bool{true, true} // From 0, and from 1.
	r.ZeroAsO = all&number == zero
	for i := range r.Board {
		if char := squares[i]; classes[char]&mark != 0 || char == '0' && r.ZeroAsO {
			r.Board[i] = marks[char]
		} else {
			numbered = [2]bool{numbered[0] && char == '0'+byte(i), numbered[1] && char == '1'+byte(i)}
		}
	}
	// One of two signs for empty may be a missing value, or a side, as in ⬛⬜❌. Underscores may draw a grid.
	mixed := bits.OnesCount32(uint32(all&empty)) > 1 && all&empty != blank|underscore
	switch {
	case r.ZeroAsO && all&mark != cross, all&digit != 0 && !numbered[0] && !numbered[1]:
		return r, Numbers
	case mixed && (all&(blank|rare) != 0 || all&cross == 0 || all&(nought|zero) == 0):
		return r, Ambiguous
	}
	return r, ""
}

// agreed interprets all the ways in which layouts read one text. This is the
// rule of the package: they must come to the same board.
func agreed(ways []string) (Reading, Cause) {
	reading, cause := interpret(ways[0])
	if slices.ContainsFunc(ways[1:], func(s string) bool { r, c := interpret(s); return r != reading || c != cause }) {
		return reading, Ambiguous
	}
	return reading, cause
}

// Among capitals, a row spelt like "Bob" or "box" may be a word.
var wordLike = regexp.MustCompile(`^([Bb][xoe][xoeb]|[Bb]b[xoe]|[XOExoe](b[xoe]|[xoe]b))$`)

func isWord(row string) bool { return has(row, letterB) && wordLike.MatchString(row) }
