package notation

import "unicode"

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

	space // Also quotes and markup, which part squares no more firmly.
	separator
	opening
	closing
	stop // Ends a phrase, or draws a rule.

	blank // Each way to write an empty square has its own bit, to show when they are mixed.
	letterE
	letterB
	dot
	dash
	underscore
	star
	null
	firstColour

	mark        = cross | nought
	letter      = mark | letterE | letterB
	number      = zero | digit
	empty       = ^(blank - 1)
	coloured    = ^(firstColour - 1)
	rare        = star | null | coloured
	stroke      = blank | dash | underscore | star // These also draw grids.
	sign        = mark | number | empty
	punctuation = space | separator | opening | closing
)

// Signs that have no character of their own take control codes, which fold frees. 1 to 7 are coloured squares.
const (
	blankSign = "\x00" // A space that a layout has shown to be a square.
	nullSign  = "\x08"
)

var classes = func() (table [256]class) {
	for c, chars := range map[class]string{
		cross: "Xx", nought: "Oo", zero: "0", digit: "123456789", upper: "XOEB", lower: "xoeb",
		space: ` "~>`, separator: ",;\t|/", opening: "[({", closing: "])}", stop: ":?!#=+",
		blank: blankSign, letterE: "Ee", letterB: "Bb", dot: ".", dash: "-", underscore: "_", star: "*", null: nullSign,
	} {
		for _, char := range chars {
			table[char] |= c
		}
	}
	for i := range 7 {
		table[1+i] = firstColour << i
	}
	return table
}()

func classOf(text string) (all class) {
	for i := range len(text) {
		all |= classes[text[i]]
	}
	return all
}

func (c class) holds(r rune) bool    { return r <= unicode.MaxASCII && classes[r]&c != 0 }
func has(text string, c class) bool  { return classOf(text)&c != 0 }
func only(text string, c class) bool { return count(text, c) == len(text) }

func count(text string, c class) (n int) {
	for i := range len(text) {
		if classes[text[i]]&c != 0 {
			n++
		}
	}
	return n
}
