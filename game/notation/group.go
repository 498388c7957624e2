package notation

import "math/bits"

// A group is the squares of a row or of a whole board, still as characters.
type group struct {
	squares   [9]byte
	mayBeWord bool // One of its tokens could be a word such as "Bob".
	labelled  bool // A number, a bullet or a name stands before a board.
	has       class
	width     int // Squares to a token: 1, 3 or 9.
}

// take reads n squares from the front of a phrase and returns what is left.
// They must be grouped evenly, singly, in threes or all together: uneven
// spacing means that a space may be a square, or that a word has crept in.
func (ts tokens) take(n int) (g group, rest tokens, ok bool) {
	g.width = 1
	for _, t := range ts {
		if t.has&blank == 0 {
			g.width = len(t.text)
			break
		}
	}
	if g.width != 1 && g.width != 3 && g.width != n {
		return g, nil, false
	}
	taken := 0
	for i, t := range ts {
		switch {
		case g.width > 1 && t.has&blank != 0: // A doubled separator, such as a spoiler's.
			continue
		case taken == n:
			return g, ts[i:], true
		case len(t.text) != g.width:
			return g, nil, false
		}
		for _, char := range t.text {
			g.squares[taken] = char
			taken++
		}
		g.has |= t.has
		g.mayBeWord = g.mayBeWord || g.width == 3 && t.mayBeWord()
	}
	return g, nil, taken == n
}

// row reads a phrase that is three squares and no more.
func (ts tokens) row() (group, bool) {
	for _, framing := range [...]tokens{ts.unframed(), ts} {
		g, rest, ok := framing.take(3)
		if ok && (len(rest) == 0 || len(rest) == 1 && rest[0].has == blank && g.has&blank == 0) {
			return g, true
		}
	}
	return group{}, false
}

// board reads the nine squares that a phrase starts with, after any serial
// number or bullet, and returns what is left.
func (ts tokens) board() (g group, rest tokens, ok bool) {
	if ts[0].has&edge != 0 {
		ts = ts.unframed()
	}
	if g, rest, ok = ts.take(9); len(ts) < 2 || ok && len(rest.unframed()) == 0 {
		return g, nil, ok
	}
	label := 0
	if ts[0].isSerial() && (string(ts[0].text) != "0" || len(ts[1].text) > 1) {
		label++
	}
	// Before single squares, a dash may be a square itself, as may the zero above.
	if label+1 < len(ts) && string(ts[label].text) == "-" && len(ts[label+1].text) > 1 {
		label++
	}
	if label > 0 {
		g, rest, ok = ts[label:].take(9)
		g.labelled = true
	}
	return g, rest, ok
}

// doubtful reports whether the writer may have meant something else by the group.
func (g group) doubtful() bool {
	wordAmongCapitals := g.mayBeWord && g.has&upper != 0
	missingValue := g.has&blank != 0 && g.has&empty != 0
	otherMarks := g.has&mark != mark && bits.OnesCount32(uint32(g.has&empty)) > 1 // As in ⬛⬜❌.
	return wordAmongCapitals || missingValue || otherMarks
}
