package notation

import (
	"bufio"
	"io"
	"strings"
)

const (
	maxLine      = 4096 // Bytes.
	maxListLines = 24   // A JSON object with one square to a line takes about 20.
)

// A source gives the lines of a text one by one, however they end. A list that
// is a board comes as one line, even if it was written on several.
type source struct {
	text   string // Longer than maxLine only if the line is too long.
	number int    // From 1.
	err    error  // What ended the text.

	in     *bufio.Reader
	buffer []byte
	last   byte
	ahead  []string
	taken  int
}

func newSource(r io.Reader) *source { return &source{in: bufio.NewReader(r)} }

func (s *source) next() bool {
	if len(s.ahead) > 0 {
		s.text, s.ahead = s.ahead[0], s.ahead[1:]
	} else if text, ok := s.readLine(); ok {
		s.text = text
	} else {
		return false
	}
	s.taken++
	s.number = s.taken
	if openBrackets(s.text) > 0 {
		s.joinList()
	}
	return true
}

// peek returns up to n of the coming lines.
func (s *source) peek(n int) []string {
	for len(s.ahead) < n {
		text, ok := s.readLine()
		if !ok {
			break
		}
		s.ahead = append(s.ahead, text)
	}
	return s.ahead[:min(n, len(s.ahead))]
}

func (s *source) joinList() {
	list := s.text
	for i, text := range s.peek(maxListLines) {
		text = strings.TrimSpace(text)
		if strings.HasPrefix(text, "]") {
			list = strings.TrimSuffix(list, ",")
		}
		list += " " + text
		if len(list) > maxLine {
			return
		}
		if openBrackets(list) > 0 {
			continue
		}
		if l := parseLine(list); l.isBoard() && l.rest == "" {
			s.text, s.ahead = list, s.ahead[i+1:]
			s.taken += i + 1
		}
		return
	}
}

func openBrackets(text string) (n int) {
	for i := range len(text) {
		switch text[i] {
		case '[', '{':
			n++
		case ']', '}':
			n--
		}
	}
	return n
}

// readLine reads up to LF, CR or both. It keeps only the start of a line that is too long.
func (s *source) readLine() (string, bool) {
	s.buffer = s.buffer[:0]
	for s.err == nil {
		var c byte
		c, s.err = s.in.ReadByte()
		afterCR := s.last == '\r'
		s.last = c
		switch {
		case s.err != nil, c == '\n' && afterCR:
		case c == '\n' || c == '\r':
			return string(s.buffer), true
		case len(s.buffer) <= maxLine:
			s.buffer = append(s.buffer, c)
		}
	}
	return string(s.buffer), len(s.buffer) > 0 && s.err == io.EOF
}
