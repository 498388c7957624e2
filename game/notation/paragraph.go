package notation

import "slices"

// hold adds a line to the paragraph, and reads what need wait no longer.
func (s *scanner) hold(l numbered) {
	p, n := s.held, len(s.held)
	lone := n > 0 && p[n-1].kind.isDrawn() && (n == 1 || !p[n-2].kind.isDrawn() || p[n-2].number < p[n-1].number-1)
	switch {
	case l.kind == gap && len(l.text) < 2 && lone && s.peek(0).kind.isDrawn() && !s.peek(1).kind.isDrawn(): // Only double spacing.
	case l.kind == gap, n == maxHeld, n > 100 && l.kind == words && p[n-30:].has(words):
		s.flush(n)
	case n == 1000 && p[0].kind == words: // A title must not count towards maxHeld, which falls between boards.
		s.flush(1)
	}
	if l.kind != gap {
		s.held = append(s.held, l)
	}
	if l.kind != board && l.kind != rule {
		s.run = 0
	} else if l.kind == board {
		if s.run++; s.run > 3 || !l.spread && l.err.Cause == "" { // It cannot be one of boards side by side.
			s.flush(len(s.held))
		}
	}
}

// flush reads the first n lines that were held.
func (s *scanner) flush(n int) {
	p := s.held[:n]
	banded := n > 2 && p.sideBySide()
	for i := 0; i < n; i++ {
		switch l, end := p[i], p.endOfBlock(i); {
		case end > i:
			s.readBlock(p, i, end)
			i = end - 1
		case l.kind == words && (!s.listing || l.err.Cause == "" || harmless().MatchString(l.text)):
		case l.err.Cause != "":
			s.emit(Entry{Line: l.number}, l.err)
		case banded:
			s.emit(Entry{Line: l.number}, l.refused(board, Error{Cause: Ambiguous}).err)
		default:
			s.listing = s.inFile
			s.emit(Entry{l.reading, l.number, l.aside}, nil)
		}
	}
	s.held = append(s.held[:0], s.held[n:]...)
}

// sideBySide reports whether a paragraph's boards come only in runs of three
// spread lines. Read downwards, those are three other boards.
func (b block) sideBySide() bool {
	run := 0
	for _, l := range b {
		if l.kind == board && (l.spread || l.err.Cause != "") {
			run++
		} else if l.kind == board || l.kind != rule && run%3 != 0 {
			return false
		}
	}
	return run == 3 || run%3 == 0 && b[0].kind != board // Words between runs are captions only if the first has one.
}

// endOfBlock returns where the drawing that starts at a line ends. It takes in
// words that stand in the place of a row.
func (b block) endOfBlock(start int) int {
	after := func(i int) int {
		for i < len(b) && b[i].kind.isDrawn() {
			i++
		}
		return i
	}
	end := after(start)
	if end == start || end == len(b) || b[end].kind != words {
		return end
	}
	next := after(end + 1)
	n, m := b[start:end].height(), b[end+1:next].height()
	stacked := start <= 1 && next >= len(b)-1 && (n+m)%3 == 2 && (n != 5 || b[start:end].choices() == nil)
	if n > 0 && m > 0 && (n+m == 2 || n+m == 3 && !b[start:next].incidental() || stacked) {
		return next
	}
	return end
}

// incidental reports whether no line must have been meant as a row: each could
// be an ellipsis, a number, or a sentence that ends in "xox".
func (b block) incidental() bool {
	return !slices.ContainsFunc(b, func(l numbered) bool {
		return l.aside == "" && (l.kind == badRow || l.kind == plainRow && has(l.rows[0].squares, letter))
	})
}

// readBlock reads the drawing between two lines of a paragraph.
func (s *scanner) readBlock(p block, start, end int) {
	p[start:end].ruleOutStars()
	b, height := p[start:end], p[start:end].height()
	brokenPair := s.inFile && height == 2 && !b.has(short) && b[0].aside == b[len(b)-1].aside
	if height == 0 || len(b) == 1 && harmless().MatchString(b[0].text) || height < 3 && b.incidental() && !s.listing && !brokenPair {
		return
	}
	boards := b.boards()
	switch { // Of a broken pair, the third row is the words beside it that are least like a caption.
	case s.listing && slices.ContainsFunc(b, func(l numbered) bool { return l.err.Cause != "" }): // More likely short boards than rows.
		boards = slices.Collect(slices.Chunk(b.rows(), 1))
	case brokenPair && start > 0 && p[start-1].kind == words && (end == len(p) || start > 1 && p[start-2].kind == words) && !s.listing:
		boards[0] = p[start-1 : end]
	case brokenPair && end < len(p) && p[end].kind == words && !s.listing:
		boards[0] = p[start : end+1]
	}
	for _, b := range boards {
		entry, err := b.read()
		s.listing = s.listing && err != nil
		s.emit(entry, err)
	}
}
