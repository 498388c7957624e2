package notation

import (
	"bytes"
	"slices"
)

// A numbered line knows its place in the text.
type numbered struct {
	line
	number int
	parted int // Gaps and rules between a row and the one before it.
}

// A block is rows that follow each other, without the rules between them.
type block []numbered

// drawn reports whether the line could be part of a grid and no row at all.
func (l numbered) drawn() bool { return l.kind == row && l.has&^(dash|blank|edge) == 0 }

// incidental reports whether the block is too little to have been meant as a
// board: an ellipsis, a number, or a sentence that ends in "xox".
func (b block) incidental() bool {
	return len(b) < 3 && !slices.ContainsFunc(b, func(l numbered) bool {
		return !l.worded && (l.has&letter != 0 || l.kind == badRow && l.has&number == 0)
	})
}

// grids gives, by the height of a drawing, the lines that are its rows.
var grids = map[int][]int{5: {0, 2, 4}, 7: {1, 3, 5}, 9: {1, 4, 7}}

// rows leaves out a line of column numbers, and the lines that only draw the grid.
func (b block) rows() block {
	if len(b) <= 3 {
		return b
	}
	if len(b) == 4 && b[0].has&^(number|blank) == 0 && (b[1].label != 0 || b[1].worded) {
		return b[1:]
	}
	at, ok := grids[len(b)]
	if !ok {
		return b
	}
	for i, l := range b {
		if !l.drawn() && !slices.Contains(at, i) {
			return b
		}
	}
	return block{b[at[0]], b[at[1]], b[at[2]]}
}

// stacked reports whether the block is several boards with no gap between
// them. A lost row, or one that is really a divider, would shift every board
// after it, so no row may look like a divider and no board lie across a break.
func (b block) stacked() bool {
	if len(b) <= 3 || len(b)%3 != 0 || slices.ContainsFunc(b, numbered.drawn) || b.dotted(0) || b.dotted(3) {
		return false
	}
	for i := 0; i < len(b); i += 3 {
		if inside := b[i+1].parted; b[i+2].parted != inside || i > 0 && b[i].parted < inside {
			return false
		}
	}
	return true
}

// dotted reports whether every fourth row, from the given one, could be a divider.
func (b block) dotted(from int) bool {
	for i := from; i < len(b); i += 4 {
		if b[i].has&letter != 0 {
			return false
		}
	}
	return len(b) >= 9
}

// axes are the labels that three rows may have: none, numbers, letters,
// bullets, or an empty column.
var axes = [][3]byte{
	{}, {'1', '2', '3'}, {'0', '1', '2'}, {'3', '2', '1'}, {'A', 'B', 'C'}, {'a', 'b', 'c'},
	{'-', '-', '-'}, {blankChar, blankChar, blankChar},
}

// read reads a block as one board. The number is that of the line at fault,
// or else of the first.
func (b block) read() (r Reading, lineNumber int, err error) {
	var whole group
	for i := range b {
		whole.has |= b[i].has
		whole.mayBeWord = whole.mayBeWord || b[i].mayBeWord
	}
	switch {
	case whole.has&number != 0 && whole.has&letter == 0:
		return r, b[0].number, Error{Cause: Numbers}
	case len(b) == 1 && b[0].err.Cause == RowLength:
		return r, b[0].number, Error{Cause: BoardLength, Count: b[0].err.Count}
	case len(b) != 3:
		if i := slices.IndexFunc(b, func(l numbered) bool { return l.err.Text != "" }); i >= 0 {
			return r, b[i].number, b[i].err // What can be quoted says more than a count.
		}
		return r, b[0].number, Error{Cause: RowCount, Count: len(b)}
	}

	labelled := slices.Contains(axes, [3]byte{b[0].label, b[1].label, b[2].label})
	for i := range b {
		switch l := &b[i]; {
		case l.label != 0 && !labelled:
			return r, l.number, Error{Cause: RowLength, Row: i + 1, Count: 4}
		case l.kind == badRow:
			l.err.Row = i + 1
			return r, l.number, l.err
		}
		copy(whole.squares[3*i:], b[i].squares[:3])
	}
	if whole.doubtful() {
		s := bytes.ReplaceAll(whole.squares[:], []byte{blankChar}, []byte(" "))
		return r, b[0].number, Error{Cause: Ambiguous, Text: string(bytes.Join([][]byte{s[:3], s[3:6], s[6:]}, []byte("/")))}
	}
	r, err = interpret(whole.squares)
	return r, b[0].number, err
}
