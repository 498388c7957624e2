package notation

import (
	"bufio"
	"bytes"
	"cmp"
	"slices"
	"strings"
)

const (
	maxLine    = 4 << 10
	sampleSize = 256    // Lines that settle a file's layout.
	maxKnown   = 20_000 // Short lines that are remembered: room for every board.
)

// A source hands out classified lines, and can look ahead.
type source struct {
	lines  *bufio.Scanner
	inFile bool             // A file may have a count, remarks and a table; a message may have words anywhere.
	known  map[string]*line // Files repeat themselves, and trying every layout is slow.
	plain  line             // Used again for each line of nine bare letters, which needs no search for a layout, nor its text.
	ahead  drawing
	number int
	open   bool // The last line leaves a bracket open.

	// What the first lines have settled.
	table   table
	remarks bool  // "# " starts a remark, and is no prefix to the rows.
	height  int   // Of a board, if its rows have room above them.
	ragged  bool  // Short words are bad rows, not captions.
	foreign class // Not its signs for empty: such dashes or stars are a rule, and such a blank is a missing value.
	model   way   // A board on one line, if possible with an empty square.
}

// settle finds the layout of a text in its first lines, and then reads them by it.
func (s *source) settle() {
	s.peek(sampleSize)
	s.settleSigns(slices.DeleteFunc(slices.Clone(s.ahead), func(l numbered) bool { return l.kind < row && l.boards == nil }))
	var t table
	if s.inFile {
		t = findTable(s.ahead)
	}
	clear(s.known)
	for i, l := range s.ahead {
		if l.text == t.header || l.kind == board || t.header == "" { // Titles above it are no records.
			s.table = t
		}
		s.ahead[i].line = s.classify(l.text)
	}
	s.settleRuns()
}

// settleRuns learns from the runs of rows how tall a board is, and whether short words mostly break one.
func (s *source) settleRuns() {
	whole := map[bool]int{} // Of the runs beside short words.
	for start, i := 0, 0; i <= min(len(s.ahead), sampleSize); i++ {
		if l := s.peek(i); l.kind < rule {
			rows := s.ahead[start:i].rows()
			if len(rows) > max(5, s.height) && only(rows[0].signs(), blank) && rows.grid() != nil {
				s.height = len(rows)
			} else if len(rows) > 0 && rows[0].kind == row && (l.isShort() || start > 0 && s.ahead[start-1].isShort()) {
				whole[len(rows)%3 == 0 || rows.grid() != nil]++
			}
			start = i + 1
		}
	}
	s.ragged = s.inFile && whole[false] >= max(1, whole[true])
}

// settleSigns learns from the rows and boards how empty squares are written.
func (s *source) settleSigns(drawn drawing) {
	all, spelling := "", class(0)
	for _, l := range drawn {
		lone := len(drawn) == 1 && (l.whole.isAlone() || l.whole.between != "")
		if (l.kind == board && s.inFile || lone) && !has(s.model.squares, empty) && l.boards != nil {
			s.model = l.whole
		}
		if has(l.signs(), letter) && !underlined().MatchString(l.text) {
			all, spelling = all+l.signs(), cmp.Or(classOf(l.signs())&(empty|digit)&^blank, spelling)
		}
		s.remarks = s.remarks || s.inFile && !remark().MatchString(l.text)
	}
	if count(all, spelling) > 4*max(1, count(all, empty&^spelling)) {
		s.foreign = blank | (dash|star)&^classOf(all)
	} else if !has(all, star) && (has(all, empty) || all != "" && len(all)%9 == 0) {
		s.foreign = star
	}
}

var remark = pattern(`(?i)^[\s"]*(# [^#]*$|%(\s|$)|@(relation|attribute|data)\b)`) // Passed over whatever it holds.

func (s *source) classify(text string) (l *line) {
	isHeader := text == s.table.header && text != ""
	switch {
	case isHeader && s.table.doubtful:
		return line{text: text}.refused(board, Error{Cause: Ambiguous})
	case isHeader, s.remarks && strings.ContainsAny(text, "#%@") && remark().MatchString(text):
		return &line{kind: words, text: text}
	case s.table.width > 0 && len(text) <= maxLine:
		l = s.table.read(text)
	default:
		l = classify(text)
	}
	switch like := classOf(s.model.squares) & empty; {
	case l.kind >= row && has(l.signs(), blank&s.foreign) && has(l.signs(), letter):
		return l.refused(l.kind, Error{Cause: Ambiguous})
	case l.kind == row && (only(strings.Trim(text, " "), s.foreign) || only(l.signs(), s.foreign&star)):
		return &line{kind: rule, text: text}
	case l.kind == board, l.boards == nil, !s.model.isBoard(), l.whole.layout != s.model.layout, like != 0 && !has(l.whole.squares, like):
		return l
	case strings.TrimSpace(text) == "---------", only(text, separator): // A rule, or padding.
		return l.refused(board, Error{Cause: Ambiguous})
	}
	return l.asBoard() // It could be a row or a rule, but looks like the other boards.
}

var endOfText = numbered{line: &line{kind: gap}}

// peek returns the line i after the next, or endOfText. A line with an open bracket may not be whole yet.
func (s *source) peek(i int) numbered {
	for (len(s.ahead) <= i || s.open && len(s.ahead) == i+1) && s.lines.Scan() {
		s.queue()
	}
	if i >= len(s.ahead) {
		return endOfText
	}
	return s.ahead[i]
}

var items = pattern(`^\s*((["'](.?\x{FE0F}?|\\u\w{4})["']|null|None|[\w.-],)[, ]*)*[\w.-]?(\].*)?$`) // Of a list that a program prints over several lines.

// queue classifies the line that was just scanned, or adds it to the list that it continues.
func (s *source) queue() {
	s.number++
	text, start := s.lines.Bytes(), s.number
	if last := len(s.ahead) - 1; s.open && len(text) > 0 && items().Match(text) {
		text, start, s.ahead = append([]byte(s.ahead[last].text+" "), bytes.TrimSpace(text)...), s.ahead[last].number, s.ahead[:last]
	}
	l := &s.plain
	if len(s.ahead) == 0 && start > sampleSize && len(text) == 9 && only(string(text), mark|letterE) {
		l.kind, l.reading.Board = board, boardOf(string(text))
	} else if l = s.known[string(text)]; l == nil {
		if l = s.classify(string(text)); len(text) <= 64 && len(s.known) < maxKnown {
			s.known[l.text] = l
		}
	}
	s.ahead = append(s.ahead, numbered{l, start})
	s.open = len(l.text) < 100 && strings.LastIndexByte(l.text, '[') > strings.LastIndexByte(l.text, ']')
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
