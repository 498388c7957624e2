package view

import (
	"fmt"
	"strings"

	"tictactoe/game"
	"tictactoe/game/notation"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/report"
)

// A BatchReport is the file that answers a file of boards: a line for each
// board and each problem, under the totals.
type BatchReport struct {
	v          View
	text       strings.Builder
	lineFormat string                // For Sprintf, with a line's number and its text.
	verdicts   map[game.Board]string // Filling a text in is slow, and a file may have 100,000 lines.
}

// BatchReport starts an empty report.
func (v View) BatchReport() *BatchReport {
	return &BatchReport{
		v:          v,
		lineFormat: v.fill("batch.line", with{"Line": "%[1]d", "Text": "%[2]s"}),
		verdicts:   map[game.Board]string{},
	}
}

// Board adds a board's verdict.
func (r *BatchReport) Board(e notation.Entry) error {
	text, known := r.verdicts[e.Board]
	if !known {
		text = e.Board.String() + separator + r.v.briefly(e.Board)
		r.verdicts[e.Board] = text
	}
	return r.add(e.Line, join(separator, text, e.Beside))
}

// Problem adds what could not be judged.
func (r *BatchReport) Problem(p report.Problem) error {
	return r.add(p.Line, r.v.whyUnreadable(p.Err, visible(strings.ReplaceAll(p.Err.Text, "\n", " "))))
}

// add fails once the report is too large to upload. That takes a file of almost
// only bad lines, as each of those gets a whole sentence.
func (r *BatchReport) add(line int, text string) error {
	const roomForTotals = 1 << 10
	if line > 0 {
		text = fmt.Sprintf(r.lineFormat, line, text)
	}
	r.text.WriteString(text + "\n")
	if r.text.Len() > discord.MaxFileBytes-roomForTotals {
		return model.ErrTooManyProblems
	}
	return nil
}

// File returns the finished report.
func (r *BatchReport) File(name string, s report.Summary) discord.File {
	head := lines(r.v.count("batch.boards", s.Boards()), r.v.totals(s))
	if s.Problems > 0 {
		head = lines(head, r.v.count("batch.problems", s.Problems))
	}
	return textFile(name, head+"\n\n"+r.text.String())
}

// briefly is like classicResult, but short enough to repeat for every line of a file.
func (v View) briefly(b game.Board) string {
	switch verdict, err := b.Judge(); {
	case err != nil:
		return v.text("batch.two-winners")
	case verdict.Winner != game.Empty:
		return v.classicResult(b)
	case verdict.Finished:
		return v.text("batch.drawn")
	}
	return v.text("batch.unfinished")
}
