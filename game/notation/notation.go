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

// A spoiler may span the lines of a message.
var spoiler = pattern(`^([^|]*)\|\|((?:\|?[^|])+\n(?:\|?[^|])+)\|\|([^|]*)$`)

// Read finds the one board in a message. It fails only with an [Error].
func Read(text string) (Reading, error) {
	var found []Reading
	for entry, err := range scan(strings.NewReader(text), false) {
		if err != nil && spoiler().MatchString(text) {
			return Read(spoiler().ReplaceAllString(text, "$1\n$2\n$3"))
		} else if found = append(found, entry.Reading); err != nil {
			return Reading{}, err
		}
	}
	if len(found) > 1 {
		return Reading{}, Error{Cause: SeveralBoards}
	}
	return found[0], nil
}

// ReadRows reads three rows, from the top, that hold no words. It fails only
// with an [Error] that names a row: [BadCharacter], [RowLength] or [LineTooLong].
func ReadRows(row1, row2, row3 string) (Reading, error) {
	lines := [...]*line{classify(row1), classify(row2), classify(row3)}
	for _, l := range lines {
		if len(l.aside) > 0 && (hasWords(l.aside) || l.aside[0] < 0x80) { // An emoji does no harm.
			l.rows = nil
		}
	}
	boards := combine(lines[0].rows, lines[1].rows, lines[2].rows)
	if len(boards) != 1 { // Each is known to be a row, so their layouts need not match.
		boards = []string{""}
		for i, l := range lines {
			squares, err := l.asRow()
			if err.Row = i + 1; err.Cause != "" {
				return Reading{}, err
			}
			boards[0] += squares
		}
	}
	reading, cause := interpret(boards[0])
	doubtful := map[Cause]class{Numbers: number, Ambiguous: rare}[cause]
	if i := strings.IndexFunc(boards[0], func(r rune) bool { return has(string(r), doubtful) }); i >= 0 {
		return Reading{}, lines[i/3].refused(badRow, Error{Cause: BadCharacter, Row: i/3 + 1, Text: boards[0][i : i+1]}).err
	}
	return reading, nil
}

// asRow returns the squares on which the ways to read a lone row agree.
func (l line) asRow() (string, Error) {
	rows := slices.DeleteFunc(l.rows, func(r row) bool { return r.label != "" || r.askew && r.squares[:1]+r.squares[2:] == "  " })
	text := fold(l.text)
	switch squares, n := strings.Join(tokens(text), ""), countSquares(text); {
	case l.err.Cause == LineTooLong:
		return "", l.err
	case len(rows) > 0 && !slices.ContainsFunc(rows, func(r row) bool { return r.squares != rows[0].squares }):
		return rows[0].squares, Error{}
	case firstStranger(text) != "":
		return "", l.refused(badRow, Error{Cause: BadCharacter, Text: firstStranger(text)}).err
	case n == 3 && len(squares) == 3: // Unevenly spaced.
		return squares, Error{}
	}
	return "", Error{Cause: RowLength, Count: count(text, sign)}
}
