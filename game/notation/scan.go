package notation

import (
	"bufio"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// An Entry is a board in a file.
type Entry struct {
	Reading
	Line   int    // Where it starts, counted from 1.
	Beside string // A table's other columns, or else the whole line if it has words.
}

// Scan reads the boards of a UTF-8 file as it goes, in bounded memory. Before
// them may come a title, a count and a table's header.
//
// Text that is refused yields an [Error] with an Entry that holds only its
// Line, and the scan goes on. [WrongCount] comes last, as does [NoBoard], whose
// Line is 0. Any other error is the reader's, and ends the scan.
func Scan(r io.Reader) iter.Seq2[Entry, error] { return scan(r, true) }

// A scanner gathers lines into boards.
type scanner struct {
	source
	yield   func(Entry, error) bool
	stopped bool

	listed bool  // The first lines show that boards stand one to a line,
	empty  class // and how those write an empty square.

	held    block // The paragraph so far.
	run     int   // How many one-line boards it ends in.
	listing bool  // The last board was on one line, so words in the next are a fault.

	count, countLine, serial int
	boards, entries          int // The second counts refusals too.
}

var (
	// Lines like these may stand between the boards of a list.
	harmless = pattern(`(?i)^[\s"]*(#|%|//|` + "```" + `|\w+":|(end|eof|ende|fin|fim)[\s".,;]*$)`)
	// A count stands alone or before a remark, so that "2024 finals" is a title.
	countLine = pattern(`(?i)^[\s"]*(\d{1,8})(?:[\s",;]*$|\s*(?:#|//|\(|- |; *\pL|(?:games?|boards?)\b))`)
)

func scan(r io.Reader, inFile bool) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		s := scanner{source: source{lines: bufio.NewScanner(r), inFile: inFile, known: map[string]*line{}}, yield: yield}
		s.lines.Split(splitLines)
		s.settle()
		for previous := gap; !s.stopped && s.peek(0) != endOfText; s.skim() {
			l := s.next()
			l.line = s.resolve(l, previous)
			previous = l.kind
			s.hold(l)
		}
		switch s.flush(len(s.held)); {
		case s.lines.Err() != nil:
			s.emit(Entry{}, s.lines.Err())
		case s.countLine > 0 && (s.count < s.boards || s.count > s.entries):
			s.emit(Entry{Line: s.countLine}, Error{Cause: WrongCount, Text: strconv.Itoa(s.count), Count: s.boards})
		case s.entries == 0:
			s.emit(Entry{}, Error{Cause: NoBoard})
		}
	}
}

// settle decides from the first lines whether boards stand in a table, one to a line, or in rows.
func (s *scanner) settle() {
	if s.peek(sampleSize); s.inFile {
		s.table = findTable(s.ahead)
		s.prefixed = !slices.ContainsFunc(s.ahead, func(l *line) bool { return l.kind == board || l.kind == plainRow })
		clear(s.known)
		for i, l := range s.ahead {
			s.ahead[i] = s.classify(l.text)
		}
	}
	lead := 0
	for _, l := range s.ahead {
		if l.kind == board && l.boards != nil {
			lead, s.empty = lead+1, s.empty|classOf(l.boards[0])&empty
		} else if l.kind == plainRow && l.boards == nil {
			lead--
		}
	}
	s.listed = lead > 0 || len(s.ahead) == 1
}

// resolve decides what a line is when its neighbours or the file must say.
func (s *scanner) resolve(l numbered, previous kind) *line {
	switch {
	case l.kind == gap, l.kind == board && (l.err.Cause == "" || count(l.text, mark) > 3):
		return l.line
	case s.inFile && s.readCount(l):
		return &line{kind: gap}
	case l.boards == nil, !s.listed:
		return l.line
	case l.kind == plainRow, l.kind == padding && strings.ContainsAny(l.text, `"'`):
		return l.asBoard()
	}
	// What is left could be an empty board, or a rule, or a spreadsheet's padding.
	sign, next := classOf(l.boards[0])&empty, s.peek(0)
	switch {
	case previous.isRow(), next.kind.isRow() && next.boards == nil, sign == blank && s.empty&blank == 0, !s.inFile && s.empty != 0:
		return l.line
	case previous == words, sign == blank, s.empty != 0 && s.empty&sign == 0, strings.TrimSpace(l.text) == "---------":
		return l.refused(board, Error{Cause: Ambiguous})
	}
	return l.asBoard()
}

// readCount reports whether a line is the file's count, or numbers its next board.
func (s *scanner) readCount(l numbered) bool {
	first := s.countLine+s.serial+s.boards == 0 && len(s.held) < sampleSize && s.held.incidental()
	if !first && (s.serial == 0 || len(l.text) > 10) || !countLine().MatchString(l.text) {
		return false
	}
	isRow := l.rows != nil && (has(l.text, mark|dash) || l.kind == heading && s.peek(0).kind.isRow())
	switch n, _ := strconv.Atoi(countLine().FindStringSubmatch(l.text)[1]); {
	case first && !isRow:
		s.count, s.countLine, s.serial = n, l.number, map[int]int{0: 1, 1: 2}[n]
	case !first && n == s.serial: // What looked like a count was the first board's number.
		s.countLine, s.serial = 0, n+1
	default:
		return false
	}
	return true
}

func (s *scanner) emit(entry Entry, err error) {
	if s.entries++; err == nil {
		s.boards++
	}
	s.stopped = s.stopped || !s.yield(entry, err)
}
