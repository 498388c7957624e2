package notation

import (
	"bufio"
	"io"
	"iter"
	"slices"
	"strconv"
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

	listing bool // The last board was on one line, so words in the next are a fault.
	listed  bool // This paragraph's boards do not stand side by side.
	titled  bool // The last line was words.

	count, countLine, serial int
	boards, entries          int // The second counts refusals too.
}

func scan(r io.Reader, inFile bool) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		s := scanner{source: source{lines: bufio.NewScanner(r), inFile: inFile, known: map[string]*line{}}, yield: yield}
		s.lines.Split(splitLines)
		for s.settle(); !s.stopped && s.peek(0) != endOfText; {
			n := s.readNext(s.peek(0))
			s.titled, s.ahead = s.inFile && s.ahead[n-1].kind == words, slices.Delete(s.ahead, 0, n)
		}
		switch {
		case s.lines.Err() != nil:
			s.emit(Entry{}, s.lines.Err())
		case s.countLine > 0 && (s.count < s.boards || s.count > s.entries):
			s.emit(Entry{Line: s.countLine}, Error{Cause: WrongCount, Text: strconv.Itoa(s.count), Count: s.boards})
		case s.entries == 0:
			s.emit(Entry{}, Error{Cause: NoBoard})
		}
	}
}

var (
	// Lines like these may stand between the boards of a list.
	harmless = pattern(`(?i)^[\s"]*(#|%|//|` + "```" + `|\w+":|(end|eof|ende|fin|fim)[\s".,;]*$)`)
	// A count stands alone or before a remark, so that "2024 finals" is a title.
	countLine = pattern(`(?i)^[\s"]*(\d{1,8})(?:[\s",;]*$|\s*(?:#|//|\(|- |; *\pL|(?:games?|boards?)\b))`)
)

// readNext reads what starts at a line, and returns how many lines that takes.
func (s *scanner) readNext(l numbered) int {
	if l.boards == nil && s.inFile && s.readCount(l) {
		return 1
	} else if l.kind == board && (l.err.Cause == "" || s.extent() == 0) {
		return s.readListed(l)
	} else if n := s.extent(); n > 0 {
		s.readDrawing(s.ahead[:n])
		return n
	}
	s.listed = s.listed && l.kind != gap
	if s.listing && l.err.Cause != "" && !harmless().MatchString(l.text) {
		s.emitLine(l, false)
	}
	return 1
}

// readCount reports whether a line is the file's count, or numbers its next board.
func (s *scanner) readCount(l numbered) bool {
	first := s.countLine+s.serial+s.boards == 0 && l.number < sampleSize && count(l.text, mark) < 5
	if !first && (s.serial == 0 || len(l.text) > 10) || !countLine().MatchString(l.text) {
		return false
	}
	isRow := l.rows != nil && (has(l.text, mark|dash) || l.isHeading() && s.peek(1).kind == row)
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
