package notation

import (
	"bytes"
	"io"
	"iter"
	"slices"
	"strconv"
)

// An Entry is a board in a file.
type Entry struct {
	Reading
	Line int // Where it starts, counted from 1.
}

// Scan reads the boards of a UTF-8 file as it goes, in constant memory. Before
// them may come a title, a count and a table's header.
//
// Text that is refused yields an [Error] with an Entry that holds only its
// Line, and the scan goes on. [WrongCount] comes last, as does [NoBoard], whose
// Line is 0. Any other error is the reader's, and ends the scan.
func Scan(r io.Reader) iter.Seq2[Entry, error] { return scan(r, file) }

// A source is the sort of text being read. A file may have a count, a header
// and extra columns; a message may have words anywhere.
type source uint8

const (
	message source = iota
	file
)

// maxBlock bounds the rows held back to see whether they make whole boards.
const maxBlock = 3 * 1000

// maxBadTitles bounds the bad lines that are tried as a header, which is slow.
const maxBadTitles = 10

// A scanner gathers lines into boards.
type scanner struct {
	from    source
	yield   func(Entry, error) bool
	stopped bool

	tokens tokens // Of the latest line.
	block  block
	gaps   int   // How many of its rows have a gap after them.
	parted int   // Gaps and rules since its last row.
	rules  block // Each a ruleOrBoard that no row has yet claimed as a rule.
	list
	caption caption

	header           *header
	count, countLine int
	boards, refused  int
}

func scan(r io.Reader, from source) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		s := scanner{from: from, yield: yield}
		lines := newLineScanner(r)
		for number := 1; !s.stopped && lines.Scan(); number++ {
			s.add(number, lines.Bytes())
		}
		s.endParagraph()
		switch {
		case lines.Err() != nil:
			s.emit(0, Reading{}, lines.Err())
		case s.countLine > 0 && (s.count < s.boards || s.count > s.boards+s.refused):
			s.emit(s.countLine, Reading{}, Error{Cause: WrongCount, Text: strconv.Itoa(s.count), Count: s.boards})
		case s.boards+s.refused == 0:
			s.emit(0, Reading{}, Error{Cause: NoBoard})
		}
	}
}

func (s *scanner) add(number int, text []byte) {
	l := numbered{number: number, parted: s.parted}
	if s.header != nil || !l.readPlain(text) {
		s.read(&l, text)
	}
	if l.err.Cause == Ambiguous || l.err.Cause == NotABoard { // Quoted as written, not as folded.
		l.err.Text = excerpt(text)
	}
	switch l.kind {
	case rule:
		s.parted++
		s.caption.passRule(number)
	case gap:
		s.parted++
		if s.doubleSpaced() && len(text) <= 1 { // More spaces than that may be a row.
			s.gaps = len(s.block)
		} else {
			s.endParagraph()
		}
	case prose:
		s.endParagraph()
		s.above = foreign
		if s.listing && !mayBeRemark(text) {
			s.emit(number, Reading{}, Error{Cause: NotABoard, Text: excerpt(text)})
		} else {
			s.passWords(number, text)
		}
	case board, badBoard:
		s.endBlock()
		s.addListed(&l)
	case ruleOrBoard:
		s.parted++
		s.caption.passRule(number)
		if len(s.rules) == maxBlock {
			s.endBlock()
		}
		if len(s.block) == 0 {
			s.rules = append(s.rules, l)
		}
	case row, badRow:
		s.endBand()
		if len(s.block) == maxBlock {
			s.endBlock()
		}
		s.block, s.rules, s.parted = append(s.block, l), s.rules[:0], 0
	}
}

// doubleSpaced reports whether a gap has followed each earlier row of the
// block, in which case one more does not end it.
func (s *scanner) doubleSpaced() bool {
	return !s.block.incidental() && s.block[0].kind == row && s.gaps >= len(s.block)-1
}

// isRemark reports whether a line is passed over whatever it holds.
func isRemark(text []byte) bool {
	i := bytes.IndexByte(text, '#')
	return i >= 0 && bytes.HasPrefix(text[i:], []byte("# ")) && len(unindented(text[:i])) == 0
}

// mayBeRemark reports whether a line is passed over if it holds only words.
func mayBeRemark(text []byte) bool {
	text = unindented(text)
	return bytes.HasPrefix(text, []byte("#")) || bytes.HasPrefix(text, []byte("```"))
}

// unindented also looks past a spreadsheet's quotes.
func unindented(text []byte) []byte { return bytes.TrimLeft(text, " \t\"") }

// read classifies a line in the light of those above it. It fills l in place,
// as copying lines is much of the cost of a table.
func (s *scanner) read(l *numbered, text []byte) {
	if len(text) > maxLine {
		l.line = refuse(Error{Cause: LineTooLong, Count: maxLine})
		return
	}
	text = fold(text)
	s.tokens = tokenize(s.tokens[:0], text)
	l.line = classify(text, s.tokens, s.from)
	if s.from == message {
		return
	}
	if isRemark(text) && l.err.Text != "#" { // Unless # is its sign for empty.
		l.line = line{kind: prose}
	}
	switch {
	case s.boards == 0 && !s.listing && l.kind != board && s.readPreamble(l, text):
	case s.header == nil, l.kind == gap, l.kind == rule, mayBeRemark(text):
		s.holdAgainstList(&l.line, text)
	case s.header.doubtful:
		if l.kind == board && l.width == 1 {
			l.line = refuse(Error{Cause: Ambiguous})
		}
		s.holdAgainstList(&l.line, text)
	default:
		text = s.header.arrange(text)
		s.tokens = tokenize(s.tokens[:0], text)
		if l.line = classify(text, s.tokens, file); l.kind != board && l.kind != badBoard || l.spills > 0 {
			l.line = refuse(Error{Cause: NotABoard})
		}
	}
}

// readPreamble takes note of a count, a title or a header, and reports whether the line is one.
func (s *scanner) readPreamble(l *numbered, text []byte) bool {
	if count, ok := readCount(text); ok && s.countLine == 0 && s.block.incidental() {
		s.count, s.countLine, l.line = count, l.number, line{kind: gap}
		return true
	}
	// Names such as a to i look like a mistyped board.
	bad := l.kind == badBoard || l.kind == badRow
	mayBeHeader := l.kind == prose || bad && s.refused < maxBadTitles && !isRecord(text, s.tokens)
	if s.header != nil || !mayBeHeader {
		return false
	}
	h := readHeader(text)
	switch {
	case h == nil:
		return l.kind == prose
	case h.doubtful:
		s.header, l.line = h, refuse(Error{Cause: Ambiguous})
	case h.columns == readingOrder: // Its lines need no arranging, which is slow.
		s.announced, l.line = h.width > len(h.columns), line{kind: prose}
	default:
		s.header, l.line = h, line{kind: prose}
	}
	return true
}

// endParagraph reads all the lines that were waiting for their neighbours.
func (s *scanner) endParagraph() {
	s.endBlock()
	s.endBand()
	s.listed = 0
}

// endBlock reads the rows that were waiting, and the rules that no row has claimed.
func (s *scanner) endBlock() {
	if len(s.block)+len(s.rules) == 0 {
		return
	}
	for _, l := range s.rules {
		l.kind = board
		if l.mayBeRule || l.width == 9 && l.has&dash != 0 {
			l.line = refuse(Error{Cause: Ambiguous, Text: string(l.squares[:])})
		}
		s.addListed(&l)
	}
	rows := s.block.rows()
	s.block, s.rules, s.gaps = s.block[:0], s.rules[:0], 0
	if len(rows) == 0 || rows.incidental() && (!s.listing || rows[0].drawn()) {
		for _, l := range rows {
			s.passRow(l.number, "")
		}
		return
	}
	size := len(rows)
	switch {
	case s.listing && slices.ContainsFunc(rows, func(l numbered) bool { return l.kind == badRow }):
		size = 1 // More likely short boards than rows.
	case rows.stacked():
		size = 3
	}
	for b := range slices.Chunk(rows, size) {
		reading, number, err := b.read()
		s.listing = s.listing && err != nil
		s.emit(number, reading, err)
	}
}

func (s *scanner) emit(number int, reading Reading, err error) {
	if err == nil {
		s.boards++
	} else {
		s.refused++
	}
	s.stopped = s.stopped || !s.yield(Entry{reading, number}, err)
}
