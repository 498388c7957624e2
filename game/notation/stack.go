package notation

import (
	"errors"
	"iter"
	"slices"
	"strings"
)

// A stack is lines that follow each other, and should be whole boards.
type stack struct {
	lines []*line
	first int
}

func (s stack) slice(start, end int) stack { return stack{s.lines[start:end], s.first + start} }

// split returns the stretches between lines of some sort.
func (s stack) split(parts func(*line) bool) (pieces []stack) {
	start := 0
	for i := 0; i <= len(s.lines); i++ {
		if i < len(s.lines) && !parts(s.lines[i]) {
			continue
		}
		if i > start {
			pieces = append(pieces, s.slice(start, i))
		}
		start = i + 1
	}
	return pieces
}

func isWords(l *line) bool { return l.kind == wordsLine }

// isDamaged reports a line that stands among rows, but is neither a row nor a rule.
func isDamaged(l *line) bool { return l != passedOver && l.kind != ruleLine && !l.fitsRow() }

// isDivider reports a rule that is neither a row nor part of a table.
func isDivider(l *line) bool {
	return l.kind == ruleLine && !l.fitsRow() && !strings.Contains(l.rest, "|")
}

// isBlankRow reports a line such as " | | ", which may be only the room above or below tall squares.
func isBlankRow(l *line) bool { return l.kind == ruleLine && l.fitsRow() && l.rows[0].empty() == blank }

// readCaptioned reads lines that may have words among them. Words are captions
// if they leave whole boards between them, or if every board has one. Otherwise
// they may stand where a row should, and the boards around them cannot be trusted.
func (s stack) readCaptioned(out *output) {
	if at := s.unknownBoard(); at >= 0 {
		s.slice(0, at).readCaptioned(out)
		out.refuse(s.first+at, quote(NotABoard, s.lines[at].text))
		s.slice(at+3, len(s.lines)).readCaptioned(out)
		return
	}
	pieces := s.split(isWords)
	if len(pieces) > 1 {
		captioned := isWords(s.lines[0]) || isWords(s.lines[len(s.lines)-1])
		whole := true
		for _, piece := range pieces {
			rows := piece.countRows()
			captioned = captioned && rows <= 4
			whole = whole && rows%3 == 0
		}
		if !captioned && !whole {
			last := pieces[len(pieces)-1]
			s.slice(pieces[0].first-s.first, last.first-s.first+len(last.lines)).refuse(out)
			return
		}
	}
	for _, piece := range pieces {
		piece.readDivided(out)
	}
}

// unknownBoard returns the place of three lines of three signs each, such as
// 🔴🔵🔴, which must not pass for words. It gives -1 if there are none.
func (s stack) unknownBoard() int {
	run := 0
	for i, l := range s.lines {
		run++
		if !isWords(l) || !l.hasThreeSigns() {
			run = 0
		}
		if run == 3 {
			return i - 2
		}
	}
	return -1
}

// readDivided reads rows and rules. Rules that have three rows between them part the boards.
func (s stack) readDivided(out *output) {
	pieces := s.split(isDivider)
	if len(pieces) < 2 || !slices.ContainsFunc(pieces, stack.isThreeRows) {
		s.read(out)
		return
	}
	for _, piece := range pieces {
		piece.read(out)
	}
}

// isThreeRows reports three rows that cannot be one row of tall squares.
func (s stack) isThreeRows() bool {
	mayBeTall := isBlankRow(s.lines[0]) || isBlankRow(s.lines[len(s.lines)-1])
	return !mayBeTall && s.countRows() == 3
}

// read reads one grid, or several that nothing parts.
func (s stack) read(out *output) {
	rows := s.countRows()
	switch {
	case rows == 0:
		s.readRules(out)
	case rows <= 3:
		s.readGrid(out)
	case rows%3 != 0 || !s.keepsItsPlaces():
		s.refuse(out)
	default:
		for grid := range s.grids() {
			grid.readGrid(out)
		}
	}
}

// readRules refuses a rule of nine signs that frames nothing, as it may be an empty board.
func (s stack) readRules(out *output) {
	for i, l := range s.lines {
		if l.emptyBoard {
			out.refuse(s.first+i, quote(Ambiguous, l.text))
		}
	}
}

func (s stack) readGrid(out *output) {
	board, err := readGrid(s.lines)
	if err != nil {
		s.name(out, err)
		return
	}
	out.emit(Entry{Reading: board.Reading, Line: s.first + slices.IndexFunc(s.lines, s.rowTest())}, nil)
}

// refuse gives up on all the lines. If they are more than one board and a single
// line is to blame, it names that line too.
func (s stack) refuse(out *output) {
	s.name(out, explainGrid(s.lines))
	if s.countRows() <= 4 {
		return
	}
	out.uncounted = true
	if countLines(s.lines, isDamaged) == 1 {
		at := slices.IndexFunc(s.lines, isDamaged)
		out.refuse(s.first+at, quote(Unclear, s.lines[at].text))
	}
}

// name reports an error at the row that it is about, or else at the first.
func (s stack) name(out *output, err error) {
	var rows []int
	isRow := s.rowTest()
	for i, l := range s.lines {
		if len(rows) < 3 && (isRow(l) || isWords(l)) {
			rows = append(rows, s.first+i)
		}
	}
	refusal, _ := errors.AsType[Error](err)
	if refusal.Cause == NoBoard {
		refusal = quote(NotABoard, s.lines[rows[0]-s.first].text)
	}
	out.refuse(rows[min(max(refusal.Row, 1), len(rows))-1], refusal)
}

// rowTest returns the test for the stack's rows. A rule such as "---" is one if
// the other rows write their empty squares so, or if there are too few without it.
func (s stack) rowTest() func(*line) bool {
	var empties []symbol
	certain, possible := 0, 0
	for _, l := range s.lines {
		if l.kind == ruleLine && l.fitsRow() {
			possible++
		}
		if l.kind != rowLine {
			continue
		}
		certain++
		for _, r := range l.rows {
			if !slices.Contains(empties, r.empty()) {
				empties = append(empties, r.empty())
			}
		}
	}
	return func(l *line) bool {
		if l.kind != ruleLine || !l.fitsRow() {
			return l.kind == rowLine
		}
		return slices.Contains(empties, l.rows[0].empty()) || certain < 3 && certain+possible == 3
	}
}

func (s stack) countRows() int { return countLines(s.lines, s.rowTest()) }

// grids cuts the stack into threes, each from its first row to its third.
func (s stack) grids() iter.Seq[stack] {
	isRow := s.rowTest()
	return func(yield func(stack) bool) {
		start, n := 0, 0
		for i, l := range s.lines {
			if !isRow(l) {
				continue
			}
			if n%3 == 0 {
				start = i
			}
			n++
			if n%3 == 0 && !yield(s.slice(start, i+1)) {
				return
			}
		}
	}
}

// keepsItsPlaces reports whether nothing in the stack could have shifted its
// rows. A mistyped square cannot, but any other bad line might, and so might
// three dividers that pass for rows.
func (s stack) keepsItsPlaces() bool {
	for grid := range s.grids() {
		if _, err := readGrid(grid.lines); err != nil && !grid.isMistyped() {
			return false
		}
	}
	isRow := s.rowTest()
	return countLines(s.lines, func(l *line) bool { return l.kind == ruleLine && isRow(l) }) < 3
}

// isMistyped reports whether a grid's only fault is a wrong sign in the place of a square.
func (s stack) isMistyped() bool {
	mistyped := countLines(s.lines, func(l *line) bool { return isDamaged(l) && l.hasThreeSigns() })
	return mistyped > 0 && mistyped == countLines(s.lines, isDamaged)
}
