// Package notation reads boards as people type, paste and save them.
//
// A layout says how squares, rows and frames are written. Every layout is
// tried, and each either accounts for every character of a board, its spacing
// included, or declines. Where those that remain disagree, or none remains, the
// text is refused with an [Error] that names the cause.
package notation

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"tictactoe/game"
)

// A Reading is a board, and what its writer should be told about how it was read.
type Reading struct {
	Board   game.Board
	ZeroAsO bool // A zero was taken for the letter O.
}

// pattern compiles an expression on first use, as most runs of a program read no board.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// Read finds the one board in a message. It fails only with an [Error].
func Read(text string) (Reading, error) {
	var found []Reading
	for entry, err := range scan(strings.NewReader(text), false) {
		if err != nil {
			return Reading{}, err
		}
		found = append(found, entry.Reading)
	}
	if len(found) > 1 {
		return Reading{}, Error{Cause: SeveralBoards}
	}
	return found[0], nil
}

// ReadRows reads three rows, from the top, that hold no words. It fails only
// with an [Error] that names a row: [BadCharacter], [RowLength] or [LineTooLong].
func ReadRows(row1, row2, row3 string) (Reading, error) {
	rows, squares := [...]string{row1, row2, row3}, ""
	for i, text := range rows {
		signs, err := readRow(text)
		if err.Row = i + 1; err.Cause != "" {
			return Reading{}, err.quoting(text)
		}
		squares += signs
	}
	reading, cause := interpret(squares)
	doubtful := map[Cause]class{Numbers: number, Ambiguous: rare}[cause]
	if i := strings.IndexFunc(squares, doubtful.holds); i >= 0 {
		return Reading{}, Error{Cause: BadCharacter, Row: i/3 + 1, Text: squares[i : i+1]}.quoting(rows[i/3])
	}
	return reading, nil
}

func readRow(written string) (string, Error) {
	l := classify(written)
	all := slices.DeleteFunc(l.rows, func(w way) bool { return w.label != "" || strings.TrimFunc(w.aside, isEmoji) != "" })
	text := fold(written[:min(len(written), maxLine)])
	switch squares := strings.Join(tokens(text), ""); {
	case l.err.Cause == LineTooLong:
		return "", l.err
	case len(all) > 0 && !slices.ContainsFunc(all, func(w way) bool { return w.squares != all[0].squares }):
		return all[0].squares, Error{}
	case firstStranger(text) != "":
		return "", Error{Cause: BadCharacter, Text: firstStranger(text)}
	case countSquares(text) == 3 && len(squares) == 3: // It is known to be a row, so its spacing may be uneven.
		return squares, Error{}
	}
	return "", Error{Cause: RowLength, Count: count(text, sign)}
}
