package notation

import "cmp"

// readListed reads a board that stands on one line, or refuses a band, and returns how many lines that takes.
func (s *scanner) readListed(l numbered) int {
	n := s.band()
	if n == 0 {
		s.listed = true
		s.emitLine(l, s.titled && l.text != "" && only(l.text, stroke|space)) // It may underline the title.
	}
	for _, l := range s.ahead[:n].rows() {
		s.emitLine(l, true)
	}
	return max(n, 1)
}

// band returns the height of a paragraph that has exactly three spread boards, or else 0.
// Read downwards, they are three other boards, side by side.
func (s *scanner) band() (n int) {
	spread := 0
	for ; !s.listed && n < maxSpan && (s.peek(n).kind == board || s.peek(n).kind == rule); n++ {
		if l := s.peek(n); l.whole.spread || l.err.Cause != "" {
			spread++
		} else if l.kind == board {
			return 0
		}
	}
	if spread != 3 || s.peek(n).kind != gap && s.peek(n+1).kind == board && !caption().MatchString(s.peek(n).text) { // A bad line does not end a list.
		return 0
	}
	return n
}

// emitLine gives the board on a line, or why it has none.
func (s *scanner) emitLine(l numbered, doubtful bool) {
	if l.err.Cause != "" || doubtful {
		s.emit(Entry{Line: l.number}, cmp.Or(l.err, Error{Cause: Ambiguous}.quoting(l.text)))
		return
	}
	s.listing = s.inFile
	s.emit(Entry{l.reading, l.number, l.beside}, nil)
}
