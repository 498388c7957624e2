package notation

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// findMistyped tells whether a line with words in it was meant as a row or a
// board. It never leads to a reading: it only keeps a slip from passing as prose.
func findMistyped(ts tokens) (line, bool) {
	if l, found := findOwnSymbol(ts); found {
		return l, true
	}
	var attempt tokens
	words := 0
	for _, t := range ts {
		switch {
		case t.has&blank != 0, t.isNumber(), t.has&word == 0 && t.mayBeWord():
		case t.isProse():
			words++
		default:
			attempt = append(attempt, t)
		}
	}
	has, slip := attempt.has(), attempt.stranger()
	if has&letter == 0 {
		return line{}, false
	}
	squares, together := countSquares(attempt.squares()), longestPhrase(ts)
	switch {
	case squares == 2 && words == 0 && has&word == foreign:
		return line{kind: badRow, group: group{has: has}, err: Error{Cause: BadCharacter, Text: slip}}, true
	case together < mostOfABoard && (squares < mostOfABoard || squares <= 2*words):
		return line{}, false
	case slip != "" && (words == 0 || has&word == foreign):
		return refuse(Error{Cause: BadCharacter, Text: slip}), true
	case together < squares || together == 9:
		return refuse(Error{Cause: Ambiguous}), true
	}
	return refuse(Error{Cause: BoardLength, Count: together}), true
}

// findOwnSymbol finds a row or a board with one unknown character in any number
// of its squares, as in "X??" or "XnnnOnnnn".
func findOwnSymbol(ts tokens) (line, bool) {
	has, symbol := ts.has(), ts.stranger()
	if has&mark == 0 || symbol == "" {
		return line{}, false
	}
	text := ts.unframed().squares()
	n := utf8.RuneCount(text)
	if n != countSquares(text)+bytes.Count(text, []byte(symbol)) {
		return line{}, false
	}
	err := Error{Cause: BadCharacter, Text: symbol}
	mayBeWord := has&cross == 0 && classes[symbol[0]]&upper != 0 || slices.ContainsFunc(ts, token.mayBeWord) // "LOL", "wow".
	switch {
	case n == 3 && !mayBeWord:
		return line{kind: badRow, group: group{has: has}, err: err}, true
	case n == 9, len(ts) == 1 && has&(mark|lower) == mark:
		return refuse(err), true
	}
	return line{}, false
}

// isRecord tells a table's line such as "x,NA,o,NA,NA,NA,NA,NA,NA" from its header.
func isRecord(text []byte, ts tokens) bool {
	separators := 0
	for _, char := range text {
		if classes[char] == comma {
			separators++
		}
	}
	return separators >= 8 && len(ts) >= 9 && ts[:9].has()&blank == 0 &&
		slices.ContainsFunc(ts[:9], func(t token) bool { return len(t.text) == 1 && t.has&mark != 0 })
}

// isProse reports whether a token is a real word, not squares with a slip or two.
func (t token) isProse() bool {
	length := utf8.RuneCount(t.text)
	strays := length - countSquares(t.text)
	return t.has&word != 0 && (t.has&name != 0 && length < 9 || t.mayBeWord() || strays > 1 && 4*strays > length)
}

func countSquares(text []byte) (n int) {
	for _, char := range text {
		if classes[char]&(letter|empty|zero) != 0 {
			n++
		}
	}
	return n
}

// longestPhrase returns the most squares that stand together around an X or an O.
func longestPhrase(ts tokens) (longest int) {
	for _, phrase := range ts.phrases {
		if slices.ContainsFunc(phrase, func(t token) bool { return t.has&mark != 0 && !t.mayBeWord() }) {
			longest = max(longest, phrase.count())
		}
	}
	return longest
}
