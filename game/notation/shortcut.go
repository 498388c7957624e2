package notation

import (
	"cmp"
	"strings"
	"unicode"

	"tictactoe/game"
)

// Nothing here changes a reading. It spares a long file the search through every layout.

// skim goes on through boards of bare letters, which need no search: nine to a
// line, or three rows above an empty line.
func (s *scanner) skim() {
	for s.listing && len(s.held)+len(s.ahead) == 0 && !s.stopped && s.lines.Scan() {
		if b, ok := nineLetters(s.lines.Bytes()); ok {
			s.number, s.run = s.number+1, s.run+1
			s.emit(Entry{Reading: Reading{Board: b}, Line: s.number}, nil)
		} else {
			s.queue()
		}
	}
	for !s.listing && len(s.held) == 0 && !s.stopped && s.peek(3) != endOfText && s.ahead[3].text == "" {
		b, ok := nineLetters([]byte(s.ahead[0].bareRow() + s.ahead[1].bareRow() + s.ahead[2].bareRow()))
		if !ok {
			return
		}
		s.emit(Entry{Reading: Reading{Board: b}, Line: s.number + 1}, nil)
		s.drop(4)
	}
}

// bareRow returns the squares of a row that has nothing else but spaces.
func (l *line) bareRow() string {
	if l.kind != plainRow || count(l.text, sign)+count(l.text, blank) != len(l.text) || count(l.text, sign) != 3 {
		return ""
	}
	return l.rows[0].squares
}

// nineLetters reads marks among either E or dots.
func nineLetters(text []byte) (b game.Board, ok bool) {
	var all class
	for i, char := range text[:min(len(text), 9)] {
		b[i], all = marks[char], all|cmp.Or(classes[char], separator)
	}
	all &^= mark | upper | lower
	return b, len(text) == 9 && (all&^letterE == 0 || all == dot)
}

// learn classifies a new line, unless it differs from a known one only in its serial number.
func (s *source) learn(text string) *line {
	key := withoutSerial(text)
	if like := s.known[key]; like != nil {
		return like.renumbered(text)
	}
	l := s.classify(text)
	shared := l.kind == words || l.kind == board && l.err.Cause == "" && !has(l.boards[0], number) && s.table == nil
	if (shared || key == text) && len(key) <= 128 && len(s.known) < maxKnown {
		s.known[key] = l
	}
	return l
}

// withoutSerial puts a line end in place of the first number, if it is longer than a row and shorter than a board.
func withoutSerial(text string) string {
	at := max(0, strings.IndexFunc(text, unicode.IsDigit))
	rest := strings.TrimLeftFunc(text[at:], unicode.IsDigit)
	if n := len(text) - at - len(rest); 3 < n && n < 9 {
		return text[:at] + "\n" + rest
	}
	return text
}

func (l line) renumbered(text string) *line {
	if l.text = text; l.aside != "" {
		l.aside = strings.TrimSpace(text)
	}
	if l.err.Text != "" {
		l.err.Text = excerpt(text)
	}
	return &l
}
