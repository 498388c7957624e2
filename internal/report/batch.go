// Package report writes results as text, CSV or JSON: the
// verdicts on a file of boards, and the record of an event.
package report

import (
	"bufio"
	"cmp"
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

// summaryExamples is the number of boards and of problems that a Summary holds.
const summaryExamples = 10

// A Summary counts the verdicts and problems of a batch.
type Summary struct {
	X, O, Drawn, Unfinished, NoVerdict int

	ZeroAsO  int // Boards in which a zero was read as O.
	Problems int // Bad lines, a wrong count, or the lack of any board.

	FirstBoards   []notation.Entry // At most ten.
	FirstProblems []Problem        // At most ten.
}

// Boards returns the number of boards judged.
func (s Summary) Boards() int { return s.X + s.O + s.Drawn + s.Unfinished + s.NoVerdict }

// Batch judges every board of a file, as [Judge] does. It writes the verdicts to
// out, and a line for each problem to problems. Given the same writer for both,
// it writes one report in the file's order.
func Batch(out, problems io.Writer, in io.Reader, format Format) (Summary, error) {
	buffered := bufio.NewWriterSize(out, 64<<10)
	write, err := newBatchWriter(buffered, format)
	if err != nil {
		return Summary{}, err
	}
	s, err := judgeAll(in, write, func(p Problem) error {
		if err := buffered.Flush(); err != nil {
			return err
		}
		_, err := fmt.Fprintln(problems, p)
		return err
	})
	return s, cmp.Or(err, buffered.Flush()) // What was judged before a failure still counts.
}

// Boards writes the verdicts on boards that are already read, as [Batch] does.
func Boards(out io.Writer, boards []notation.Entry, format Format) error {
	buffered := bufio.NewWriter(out)
	write, err := newBatchWriter(buffered, format)
	if err != nil {
		return err
	}
	for _, entry := range boards {
		if err := write(judge(entry)); err != nil {
			return err
		}
	}
	return buffered.Flush()
}

// Judge reads a file in UTF-8 or, with a byte order mark, UTF-16, and passes each
// board and each problem to a function, in order. It fails only if reading fails
// or one of the functions does.
func Judge(in io.Reader, board func(notation.Entry) error, problem func(Problem) error) (Summary, error) {
	return judgeAll(in, func(j judgedBoard) error { return board(j.Entry) }, problem)
}

func judgeAll(in io.Reader, board func(judgedBoard) error, problem func(Problem) error) (Summary, error) {
	var s Summary
	for entry, err := range notation.Scan(transform.NewReader(in, unicode.BOMOverride(transform.Nop))) {
		if err == nil {
			j := judge(entry)
			s.addBoard(j)
			err = board(j)
		} else if refusal, ok := errors.AsType[notation.Error](err); ok {
			p := Problem{entry.Line, refusal}
			s.addProblem(p)
			err = problem(p)
		}
		if err != nil {
			return s, err
		}
	}
	return s, nil
}

// A judgedBoard is a board of the file with its verdict.
type judgedBoard struct {
	notation.Entry
	verdict    game.Verdict
	twoWinners bool
}

func judge(entry notation.Entry) judgedBoard {
	verdict, err := entry.Board.Judge()
	return judgedBoard{entry, verdict, err != nil}
}

func (s *Summary) addBoard(j judgedBoard) {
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
	if len(s.FirstBoards) < summaryExamples {
		s.FirstBoards = append(s.FirstBoards, j.Entry)
	}
}

func (s *Summary) addProblem(p Problem) {
	s.Problems++
	if len(s.FirstProblems) < summaryExamples {
		s.FirstProblems = append(s.FirstProblems, p)
	}
}
