// Package report writes what the referee found as text, CSV or JSON: the
// verdicts on a file of boards, and the record of an event.
package report

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe/game"
	"tictactoe/game/notation"
)

// A Format is a way of writing a report.
type Format string

// The formats.
const (
	Text Format = "text"
	JSON Format = "json"
	CSV  Format = "csv"
)

// A Problem is something in a file that could not be judged.
type Problem struct {
	Line int // 0 if it is about the file as a whole.
	Err  notation.Error
}

func (p Problem) String() string {
	if p.Line == 0 {
		return p.Err.Error()
	}
	return fmt.Sprintf("line %d: %v", p.Line, p.Err)
}

// kept is the number of boards and of problems that a Summary holds.
const kept = 10

// A Summary is what a batch came to.
type Summary struct {
	X, O, Drawn, Unfinished, NoVerdict int

	ZeroAsO  int // Boards in which a zero was read as O.
	Problems int // Bad lines, a wrong count, or the lack of any board.

	FirstBoards   []notation.Entry // At most ten.
	FirstProblems []Problem        // At most ten.
}

// Boards returns the number of boards judged.
func (s Summary) Boards() int { return s.X + s.O + s.Drawn + s.Unfinished + s.NoVerdict }

// Batch judges every board of a file in UTF-8 or, with a byte order mark,
// UTF-16. It writes the verdicts to out, and a line for each problem to
// problems. Given the same writer for both, it writes one report in the file's
// order. Only a failure to read or to write is an error.
func Batch(out, problems io.Writer, in io.Reader, format Format) (Summary, error) {
	var s Summary
	buffered := bufio.NewWriterSize(out, 64<<10)
	verdicts, err := newBatchWriter(buffered, format)
	if err != nil {
		return s, err
	}
	for entry, err := range notation.Scan(transform.NewReader(in, unicode.BOMOverride(transform.Nop))) {
		if err == nil {
			j := judge(entry)
			s.addBoard(j)
			err = verdicts.write(j)
		} else if refusal, ok := errors.AsType[notation.Error](err); ok {
			problem := Problem{entry.Line, refusal}
			s.addProblem(problem)
			if err = buffered.Flush(); err == nil {
				_, err = fmt.Fprintln(problems, problem)
			}
		}
		if err != nil {
			_ = buffered.Flush() // What was judged still counts, and err is the one to tell.
			return s, err
		}
	}
	return s, buffered.Flush()
}

// A judged is a board of the file with its verdict.
type judged struct {
	notation.Entry
	verdict    game.Verdict
	twoWinners bool
}

func judge(entry notation.Entry) judged {
	verdict, err := entry.Board.Judge()
	return judged{entry, verdict, err != nil}
}

func (s *Summary) addBoard(j judged) {
	switch v := j.verdict; {
	case j.twoWinners:
		s.NoVerdict++
	case v.Winner == game.X:
		s.X++
	case v.Winner == game.O:
		s.O++
	case v.Finished:
		s.Drawn++
	default:
		s.Unfinished++
	}
	if j.ZeroAsO {
		s.ZeroAsO++
	}
	if len(s.FirstBoards) < kept {
		s.FirstBoards = append(s.FirstBoards, j.Entry)
	}
}

func (s *Summary) addProblem(p Problem) {
	s.Problems++
	if len(s.FirstProblems) < kept {
		s.FirstProblems = append(s.FirstProblems, p)
	}
}
