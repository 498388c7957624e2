package notation

import (
	"bytes"
	"unicode/utf8"
)

// A class is a set of facts about a character. For a longer piece of text it
// is the union over its characters.
type class uint32

const (
	cross class = 1 << iota
	nought
	letterE
	letterB
	dot
	dash
	underscore
	zero
	digit   // 1 to 9.
	foreign // Part of a word.
	wide    // Not ASCII.
	upper
	lower

	space // Also markup and quotes, which mean as little.
	stop  // Ends a phrase, or draws a rule.
	comma // Parts the fields of a table.
	pipe  // Does so too, but may also frame them.
	opening
	closing

	blank // A field with nothing in it.
	edge  // The outside of a line's first or last pipe: a blank, or nothing.
	name  // Such as B2 or x1.

	mark      = cross | nought
	letter    = mark | letterE | letterB
	empty     = letterE | letterB | dot | dash | underscore
	number    = zero | digit
	word      = foreign | stop | name
	separator = space | stop | comma | pipe | opening | closing
)

const markup = "*~`\"'>\\"

// blankChar stands in for a blank. No valid text holds this byte.
const blankChar = 0xff

var classes = func() (table [256]class) {
	for c, chars := range map[class]string{
		cross: "Xx", nought: "Oo", letterE: "Ee", letterB: "Bb",
		dot: ".", dash: "-", underscore: "_", zero: "0", digit: "123456789",
		space: " " + markup, stop: ":?!#=+", comma: ",;\t", pipe: "|/", opening: "[({", closing: "])}",
	} {
		for _, char := range chars {
			table[char] = c
		}
	}
	for char, c := range table {
		if c == 0 {
			table[char] = foreign
		}
		switch {
		case 'A' <= char && char <= 'Z':
			table[char] |= upper
		case 'a' <= char && char <= 'z':
			table[char] |= lower
		case char >= utf8.RuneSelf:
			table[char] |= wide
		}
	}
	table[blankChar] |= blank
	return table
}()

func classOf(text []byte) (all class) {
	for _, char := range text {
		all |= classes[char]
	}
	return all
}

// A token is a run of characters between separators, a stop, or a blank.
type token struct {
	text []byte
	has  class
}

var (
	blankToken = token{[]byte{blankChar}, blank}
	edgeToken  = token{[]byte{blankChar}, blank | edge}
)

func (t token) isNumber() bool {
	return classes[t.text[0]]&number != 0 && t.has&^(number|dot) == 0
}

// isSerial reports whether the token is a number or a date.
func (t token) isSerial() bool {
	return t.isNumber() || len(t.text) > 3 && t.has&^(zero|dot) == digit|dash
}

// mayBeWord reports whether the token is spelt like a short word that is more
// than X, O and E: "Bob", "too" or "box...".
func (t token) mayBeWord() bool {
	if t.has&lower == 0 || t.has&(foreign|letterB) == 0 || t.has&(dash|underscore|number) != 0 {
		return false
	}
	text := bytes.TrimRight(t.text, ".")
	tail := classOf(text[1:])
	return len(text) <= 4 && tail&(upper|dot) == 0 && tail&(mark|letterE|foreign) != 0
}

type tokens []token

// tokenize appends the tokens of one folded line to ts.
func tokenize(ts tokens, text []byte) tokens {
	var previous class // The last character but spaces; none at first.
	for i := 0; i < len(text); {
		start, c := i, classes[text[i]]
		i++
		switch {
		case c == space:
			continue
		case c&separator == 0:
			for ; i < len(text) && classes[text[i]]&separator == 0; i++ {
				c |= classes[text[i]]
			}
			if c&digit != 0 && (c&letterB != 0 || c&letter != 0 && i-start == 2) {
				c |= name
			}
			ts = append(ts, token{text[start:i], c &^ blank})
		case c == stop:
			ts = append(ts, token{text[start:i], c})
		case c == pipe && previous == 0:
			ts = append(ts, edgeToken)
		case c == comma && previous == 0, c != opening && previous&(comma|pipe|opening) != 0:
			ts = append(ts, blankToken)
		}
		// The comma of "[X, O, X]," belongs to the list, not to the row.
		if previous = c; c == closing && len(bytes.Trim(text[i:], ", ")) == 0 {
			break
		}
	}
	switch previous {
	case pipe:
		ts = append(ts, edgeToken)
	case comma:
		ts = append(ts, blankToken)
	}
	return ts
}

func (ts tokens) has() (all class) {
	for _, t := range ts {
		all |= t.has
	}
	return all
}

// unframed takes the outer pipes for a frame.
func (ts tokens) unframed() tokens {
	if len(ts) > 0 && ts[0].has&edge != 0 {
		ts = ts[1:]
	}
	if len(ts) > 0 && ts[len(ts)-1].has&edge != 0 {
		ts = ts[:len(ts)-1]
	}
	return ts
}

// squares returns a character for each square, however they are grouped.
func (ts tokens) squares() (all []byte) {
	for _, t := range ts {
		all = append(all, t.text...)
	}
	return all
}

// count returns the number of squares that are written out: not blanks or numbers.
func (ts tokens) count() (n int) {
	for _, t := range ts {
		if t.has&letter != 0 || t.has&empty != 0 && t.has&number == 0 {
			n += len(t.text)
		}
	}
	return n
}

// stranger returns the first character that is no square, if there is one.
func (ts tokens) stranger() string {
	for _, t := range ts {
		for i, char := range t.text {
			if t.has&blank == 0 && classes[char]&(foreign|stop) != 0 {
				r, _ := utf8.DecodeRune(t.text[i:])
				return string(r)
			}
		}
	}
	return ""
}

// phrases yields each stretch of tokens between words, with its place in ts.
func (ts tokens) phrases(yield func(start int, phrase tokens) bool) {
	start := 0
	for i := 0; i <= len(ts); i++ {
		if i < len(ts) && ts[i].has&word == 0 {
			continue
		}
		if i > start && !yield(start, ts[start:i]) {
			return
		}
		start = i + 1
	}
}
