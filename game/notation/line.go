package notation

import (
	"slices"
	"strings"
)

// A kind is what a line turns out to be.
type kind uint8

const (
	gap kind = iota
	words
	rule
	row   // One, or meant as one.
	board // Likewise.
)

// A line is what can be told from one line of text alone.
type line struct {
	kind         kind
	text, beside string // As it was written, and what [Entry.Beside] gives.
	rows         []way
	whole        way      // As a board, which a row or a rule may also be,
	boards       []string // and its squares in each such way.
	reading      Reading
	err          Error // If it has a Cause, why the line is refused.
}

// classify reads a line in every layout.
func classify(written string) *line {
	l := line{text: written}
	if len(written) > maxLine {
		return l.refused(board, Error{Cause: LineTooLong, Count: maxLine})
	}
	text := fold(written)
	drawn := strings.Trim(text, "-_*=+#:~| \t") == "" || strings.Contains(text, "---") && strings.Trim(text, `-+."/ `) == ""
	if !drawn || !has(text, stop) {
		l.findWays(text)
	}
	switch {
	case l.boards != nil && slices.ContainsFunc(phrases(l.whole.aside, isForeign), phrase.isLarge):
		return l.refused(board, Error{Cause: SeveralBoards})
	case l.boards != nil && !l.couldBeDrawn():
		return l.asBoard()
	case slices.ContainsFunc(l.rows, way.isAlone):
		l.kind = row
	case only(text, punctuation) && !strings.Contains(text, "~~~"):
		l.kind = gap
	case drawn, l.boards != nil && l.rows == nil:
		l.kind = rule
	default:
		if bad := l.mistyped(text); l.rows == nil || bad.kind == board {
			return bad
		}
		l.kind = row
	}
	return &l
}

// findWays reads each phrase of a folded line. While that finds too little,
// it takes more for words, and then stars for Markdown.
func (l *line) findWays(text string) {
	for _, p := range phrases(text, isForeign) {
		l.add(append(p.read(), p.readAfterLabel()...))
	}
	if l.boards == nil && count(text, sign) > 9 {
		for _, p := range phrases(text, isLoose) {
			l.add(slices.DeleteFunc(p.read(), func(w way) bool { return !w.isBoard() }))
		}
	}
	if l.rows == nil && strings.Count(text, "*") > 1 {
		l.findWays(strings.ReplaceAll(text, "*", "~"))
	}
}

func (l *line) add(all []way) {
	for _, w := range all {
		if !w.isBoard() {
			l.rows = append(l.rows, w)
		} else if l.boards = append(l.boards, w.squares); len(l.boards) == 1 {
			l.whole = w
		}
	}
}

// couldBeDrawn reports whether a board could as well be a rule, a key to the squares, or a row with room around its squares.
func (l *line) couldBeDrawn() bool {
	s := l.whole.squares
	centred := only(s[:1]+s[2:4]+s[5:7]+s[8:], stroke)
	return only(s, stroke) || s == "012345678" || s == "123456789" || centred && has(s, underscore) && l.whole.joint == "|" ||
		slices.ContainsFunc(l.rows, func(w way) bool { return (w.isAlone() || l.whole.picture != "") && (centred || w.picture != "") })
}

// asBoard returns the line as the board that its layouts agree on.
func (l line) asBoard() *line {
	if l.reading, l.err.Cause = agreed(l.boards); l.err.Cause != "" {
		return l.refused(board, l.err)
	}
	if l.kind, l.rows = board, nil; !only(l.whole.aside, sign|punctuation) {
		l.beside = strings.TrimSpace(l.text)
	}
	return &l
}

func (l line) refused(k kind, err Error) *line {
	return &line{kind: k, text: l.text, err: err.quoting(l.text)}
}
