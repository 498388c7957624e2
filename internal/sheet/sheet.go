// Package sheet reads a sheet of results, as organizers type it and spreadsheets
// save it: a header, and then two names and a final board to a row.
package sheet

import (
	"bytes"
	"iter"
	"slices"

	"tictactoe/game"
	"tictactoe/game/tournament"
)

// The limits.
const (
	MaxBytes = 4 << 20
	MaxRows  = tournament.MaxResults // Good and bad together.
	maxTitle = 100                   // Rows above the header.
)

// A Sheet is what was read. Each row below its header is a Row or a Problem,
// unless it has nothing in the columns that count.
type Sheet struct {
	Rows     []Row
	Problems []Problem // In the order of their lines.

	// What its sender should be told about how it was read.
	ZeroAsO   bool
	TakenForX string // The heading of X's column, if that names no side, as "Player 1" does not.
	Worksheet string // The one that was read, of a workbook that has several.
}

// A Row is one game.
type Row struct {
	Line  int
	X, O  Player
	Board game.Board

	claims []claim
}

// A Problem is a bad row.
type Problem struct {
	Line int
	Err  error
}

// Read reads an .xlsx workbook, or text with commas, semicolons, tabs or pipes.
// It fails only with an [Error]. The boards are yet to be judged: see [Sheet.Judge].
func Read(file []byte) (Sheet, error) {
	switch {
	case len(file) > MaxBytes:
		return Sheet{}, Error{Cause: TooLarge}
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		return readWorkbook(file)
	}
	return readText(file)
}

// readLines finds the header and reads what follows it. In text, a cell past
// the header's end means that the row's cells have slipped.
func readLines(lines iter.Seq2[line, error], isText bool) (s Sheet, _ error) {
	var head *header
	title := 0
	for l, err := range lines {
		switch {
		case err != nil:
			return s, err
		case !slices.ContainsFunc(l.cells, filled):
		case head == nil:
			if head, err = findHeader(l.shown().cells); err != nil {
				return s, err
			} else if title++; title > maxTitle {
				return s, Error{Cause: NoHeader}
			}
		case head.passesOver(l): // By its own cells: a game that is two rows high is one game.
		case len(s.Rows)+len(s.Problems) == MaxRows:
			return Sheet{}, Error{Cause: TooManyRows}
		case isText && slices.ContainsFunc(l.cells[min(len(l.cells), len(head.cells)):], filled):
			s.Problems = append(s.Problems, Problem{l.number, Error{Cause: ExtraCells}})
		default:
			s.add(head, l.shown())
		}
	}
	if head == nil {
		return s, Error{Cause: NoHeader}
	} else if len(s.Rows)+len(s.Problems) == 0 {
		return s, Error{Cause: NoRows}
	}
	s.TakenForX = head.takenForX
	return s, nil
}

func (s *Sheet) add(head *header, l line) {
	row, zeroAsO, err := head.read(l)
	if err == nil {
		s.Rows, s.ZeroAsO = append(s.Rows, row), s.ZeroAsO || zeroAsO
	} else if next := head.next(l); next == nil {
		s.Problems = append(s.Problems, Problem{l.number, err})
	} else {
		*head = *next
	}
}

// Judge returns the sheet without the rows on which no game of the variant
// ends, or whose typed winner the board contradicts.
func (s Sheet) Judge(variant game.Variant) Sheet {
	return s.Sift(func(r Row) error {
		verdict, err := variant.Result(r.Board)
		for _, c := range r.claims {
			if err == nil && !slices.Contains(c.winners, verdict.Winner) {
				return Error{Cause: WrongWinner, Text: c.text}
			}
		}
		return err
	})
}

// Sift returns the sheet with the rows that fail the check turned into problems.
func (s Sheet) Sift(check func(Row) error) Sheet {
	rows := s.Rows
	s.Rows, s.Problems = make([]Row, 0, len(rows)), slices.Clone(s.Problems)
	for _, r := range rows {
		if err := check(r); err != nil {
			s.Problems = append(s.Problems, Problem{r.Line, err})
		} else {
			s.Rows = append(s.Rows, r)
		}
	}
	slices.SortFunc(s.Problems, func(a, b Problem) int { return a.Line - b.Line })
	return s
}
