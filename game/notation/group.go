package notation

import "slices"

const (
	maxHeld = 60_000 // Rows that wait to see whether they make whole boards.
	maxSpan = 20     // More lines than one board is printed on.
)

var caption = pattern(`^\W*\pL{3}.*[\d:][*)\s]*$`) // As "Game 2" is.

// extent returns how many of the next lines are a drawing, or several with nothing
// between them. It takes in a bad line that spoils a board, so that only that one is lost.
func (s *scanner) extent() int {
	end := s.endOfRun(0, false)
	if l := s.peek(end); l.kind != words && (l.err.Cause == "" || !s.inFile) {
		return end
	} else if short := s.endOfRun(0, true); len(s.ahead[:short].rows()) == 3 && short > end {
		return short
	}
	next := s.endOfRun(end+1, false)
	above, below := s.ahead[:end].rows(), s.ahead[end+1:next].rows()
	n, m := len(above), len(below)
	completes := n*m > 0 && (n != 3 || m != 3) && s.ahead[:next].rows().grid() != nil
	spoils := s.inFile && !s.listing && !caption().MatchString(s.peek(end).text) && above.grid() == nil
	switch {
	case completes, spoils && n%3 != 0 && m%3 != 0 && (n+m)%3 != 1: // It is a middle row, or was put between two.
		return next
	case spoils && n%3 == 2, n == 3 && above[0].isHeading() && s.peek(end).isShort(): // It is a last row.
		return end + 1
	case spoils && n == 0 && m%3 == 2 && below.grid() == nil && (s.peek(next).kind != words || s.peek(next+1).kind >= rule): // It is a first row.
		return next
	}
	return end
}

// endOfRun returns where the rows and rules from a line on end. Gaps between all of them are only double spacing.
func (s *scanner) endOfRun(i int, orShort bool) int {
	isDrawn := func(i int) bool { return i >= 0 && (s.peek(i).kind == row || s.peek(i).kind == rule) }
	for rows := 0; rows < maxHeld && i < 4*maxHeld; i++ {
		switch l := s.peek(i); {
		case l.kind == row, l.isShort() && (s.ragged || orShort && i < maxSpan):
			rows++
		case l.kind == rule:
		case l.kind != gap, len(l.text) > 1, !isDrawn(i - 1), isDrawn(i - 2), !isDrawn(i + 1), isDrawn(i + 2):
			return i
		}
	}
	return i
}

// isShort reports whether words are few enough to be a bad row.
func (l numbered) isShort() bool {
	return l.kind == words && l.err.Cause != NotABoard && l.err.Cause != ""
}

// readDrawing reads the boards that some lines draw.
func (s *scanner) readDrawing(d drawing) {
	rows := d.rows()
	// A lone row may be a rule, an ellipsis, a number, or a sentence that ends in "xox".
	meant := func(l numbered) bool {
		return l.rows == nil || s.listing && !only(l.signs()+l.rows[0].aside, stroke) || has(l.signs(), letter) && (l.rows[0].isAlone() || s.inFile && len(rows) > 1)
	}
	boards := []drawing{rows}
	switch {
	case len(rows) < 3 && !slices.ContainsFunc(rows, meant):
		return
	case s.listing && slices.ContainsFunc(rows, func(l numbered) bool { return l.rows == nil }): // More likely short boards than rows.
		boards = slices.Collect(slices.Chunk(rows, 1))
	case len(rows) < s.height && only(rows[0].signs(), blank): // What is left of a board.
		boards[0] = rows[:1]
	case len(rows) > 4 && rows.grid() == nil && s.height == 0:
		boards = d.boards()
	}
	for _, b := range boards {
		entry, err := b.read()
		s.listing = s.listing && err != nil
		s.emit(entry, err)
	}
}

// boards splits a drawing that holds several. Two joints in three are inside a
// board, so it is cut at all but the commonest. A lost row then costs only its own board.
func (d drawing) boards() (all []drawing) {
	rows, joints, seen := d.rows(), []string{""}, map[string]int{} // A joint is the rules above a row.
	for _, l := range d {
		if last := len(joints) - 1; l.isRule() {
			joints[last] += l.text + "\n"
		} else {
			seen[joints[last]] += min(last, 1) // The first row is joined to nothing.
			joints = append(joints, "")
		}
	}
	inner := slices.MaxFunc(joints[1:len(rows)], func(a, b string) int { return seen[a] - seen[b] })
	for start, i := 0, 1; i <= len(rows); i++ {
		if i == len(rows) || joints[i] != inner {
			all, start = append(all, rows[start:i].threes()...), i
		}
	}
	// The cuts may run through the boards, or leave tall rows.
	broken := slices.DeleteFunc(slices.Clone(all), func(b drawing) bool { return len(b) == 3 && b.fit("-R-") == nil })
	if 2*len(broken) > len(all) || len(all[0]) != 3 && len(all[len(all)-1]) != 3 {
		return []drawing{rows}
	}
	return all
}

// threes splits rows that are all joined alike. A lost row, or one that is really a
// divider, would shift every board after it, so any sign of one keeps them whole.
func (d drawing) threes() []drawing {
	if i := slices.IndexFunc(d, func(l numbered) bool { return l.kind != row }); i%3 > 0 && len(d)%3 == 1 { // A line was put into a board.
		start := i - i%3
		return slices.Concat(d[:start].threes(), []drawing{d[start : start+4]}, d[start+4:].threes())
	}
	dashed := slices.DeleteFunc(slices.Clone(d), func(l numbered) bool { return !has(l.signs(), dash) })
	lines := slices.DeleteFunc(slices.Clone(dashed), func(l numbered) bool { return l.signs() != "---" }) // Few rows of games are empty.
	if len(d)%3 != 0 || d.divided(4) || d.divided(5) || 7*len(lines) > len(dashed) {
		return []drawing{d}
	}
	return slices.Collect(slices.Chunk(d, 3))
}

// divided reports whether every nth row could be a divider.
func (d drawing) divided(n int) bool {
	lettered := make([]bool, n)
	for i, l := range d {
		lettered[i%n] = lettered[i%n] || l.rows == nil || has(l.signs(), letter)
	}
	return len(d) > 2*n && slices.Contains(lettered, false)
}
