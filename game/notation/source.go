package notation

import (
	"bufio"
	"bytes"
	"cmp"
	"strings"
)

const (
	maxLine      = 4 << 10
	maxList      = 17 // Lines of one board, with one for each square and each bracket.
	maxDrawing   = 30 // Lines, more than any of the shapes has.
	maxColumns   = 200
	mostOfABoard = 6       // Squares from which a line was meant as a board.
	maxHeld      = 300_000 // Lines that wait to see whether they make whole boards.
	sampleSize   = 256     // Lines that settle a file's layout.
	maxKnown     = 25_000  // Short lines that are remembered: room for every board.
)

// A source hands out classified lines, and can look ahead.
type source struct {
	lines    *bufio.Scanner
	inFile   bool // A file may have a count, remarks and a table; a message may have words anywhere.
	prefixed bool // It has no board but in remarks, so "# " is only a prefix to its rows.
	table    *table
	known    map[string]*line // Files repeat themselves, and trying every layout is slow.
	ahead    []*line
	number   int
}

var remark = pattern(`(?i)^[\s"]*(# |%(\s|$)|@(relation|attribute|data)\b)`) // Passed over whatever it holds.

func (s *source) classify(text string) *line {
	isHeader := s.table != nil && text == s.table.header && text != ""
	switch {
	case len(text) > maxLine, s.prefixed && classify(text).rows != nil:
	case isHeader && s.table.doubtful:
		return line{text: text}.refused(board, Error{Cause: Ambiguous})
	case isHeader, s.inFile && strings.ContainsAny(text, "#%@") && remark().MatchString(text) && !hashedRow().MatchString(text):
		return &line{kind: words, text: text}
	case s.table != nil:
		return s.table.read(text)
	}
	return classify(text)
}

// queue classifies the line that was just scanned.
func (s *source) queue() {
	l := s.known[string(s.lines.Bytes())]
	if l == nil {
		l = s.learn(s.lines.Text())
	}
	s.ahead = append(s.ahead, l)
}

var endOfText = &line{kind: gap}

// peek returns the line i after the next, or endOfText.
func (s *source) peek(i int) *line {
	for len(s.ahead) <= i {
		if !s.lines.Scan() {
			return endOfText
		}
		s.queue()
	}
	return s.ahead[i]
}

// next takes the next line, or all those of a list that makes one board.
func (s *source) next() numbered {
	l, taken := numbered{s.ahead[0], s.number + 1}, 1
	open := func(text string) bool { return strings.Count(text, "[") > strings.Count(text, "]") }
	for i, text := 1, l.text; l.kind != board && open(text) && i < maxList && s.peek(i).kind != board; i++ {
		if text += " " + strings.TrimSpace(s.peek(i).text); !open(text) {
			if whole := classify(text); whole.kind == board && (whole.err.Cause == "" || i > 9) {
				l.line, taken, whole.spread = whole, i+1, false
			}
		}
	}
	s.drop(taken)
	return l
}

func (s *source) drop(n int) {
	s.ahead, s.number = s.ahead[:copy(s.ahead, s.ahead[n:])], s.number+n
}

// splitLines splits text at LF, CRLF or CR. Of a line longer than maxLine it
// keeps only enough of the end to show that.
func splitLines(data []byte, atEOF bool) (int, []byte, error) {
	advance, text, _ := bufio.ScanLines(data, atEOF)
	if cr := bytes.IndexByte(data[:cmp.Or(advance, len(data))], '\r'); cr >= 0 && cr+1 < len(data) && data[cr+1] != '\n' {
		return cr + 1, data[:cr], nil
	} else if text == nil {
		advance = max(0, len(data)-maxLine-len("\r\n"))
	}
	return advance, text, nil
}
