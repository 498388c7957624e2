package notation

import (
	"slices"
	"strings"
)

// readGrid reads lines that should be three rows, with any rules and gaps
// around them. It tries every layout, and all that fit must agree.
//
// Whether a line such as "---" is a row depends on whether the board writes its
// empty squares so. That is why it also tries every way to write them.
func readGrid(lines []*line) (squares, error) {
	var found squares
	var reading Reading
	cause := NoBoard
	for _, try := range waysToRead(lines) {
		board, ok := try.read(lines)
		if !ok {
			continue
		}
		other, doubt := board.read()
		switch {
		case doubt == "" && cause == "" && other != reading:
			return squares{}, quoteLines(Ambiguous, lines)
		case doubt == "":
			found, reading, cause = board, other, ""
		case cause != "":
			cause = doubt
		}
	}
	switch cause {
	case "":
		return found, nil
	case NoBoard:
		return squares{}, explainGrid(lines)
	}
	return squares{}, quoteLines(cause, lines)
}

// A way is a layout, and a way to write an empty square.
type way struct {
	layout int
	empty  symbol
}

// waysToRead lists the ways that any of the lines suggests.
func waysToRead(lines []*line) (ways []way) {
	for _, l := range lines {
		for _, r := range l.rows {
			if w := (way{r.layout, r.empty()}); !slices.Contains(ways, w) {
				ways = append(ways, w)
			}
		}
	}
	return ways
}

func (r row) empty() symbol {
	board := squares{r.squares[0], r.squares[1], r.squares[2], 'X', 'X', 'X', 'X', 'X', 'X'}
	return board.empty()
}

// labelOrders are the labels that three rows may have, from the top. The first is none.
var labelOrders = []string{"\x00\x00\x00", "123", "012", "ABC", "321"}

// read returns the squares, if exactly three of the lines are rows in this way
// and the others are rules or gaps.
func (w way) read(lines []*line) (board squares, ok bool) {
	var at [3]int
	var labels [3]byte
	n := 0
	for i, l := range lines {
		fit := slices.IndexFunc(l.rows, func(r row) bool { return r.layout == w.layout })
		if l.kind == gapLine || l.kind == ruleLine && (fit < 0 || l.rows[fit].empty() != w.empty) {
			continue
		}
		if fit < 0 || n == 3 {
			return board, false
		}
		at[n], labels[n] = i, l.rows[fit].label
		copy(board[3*n:], l.rows[fit].squares[:])
		n++
	}
	return board, n == 3 && board.empty() == w.empty && slices.Contains(labelOrders, string(labels[:])) && evenlyRuled(lines, at)
}

// evenlyRuled reports whether as many lines stand below the first row as below
// the second. A Markdown table, which has a rule only below the first, passes too.
func evenlyRuled(lines []*line, at [3]int) bool {
	first, second := at[1]-at[0]-1, at[2]-at[1]-1
	if first == 1 && second == 0 {
		rule := lines[at[0]+1].rest
		return strings.Contains(rule, "|") && strings.Contains(rule, "-")
	}
	return first == second
}
