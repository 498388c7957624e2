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
	v        View
	text     strings.Builder
	line     string                // A format for the number and the text.
	verdicts map[game.Board]string // Filling a text in is slow, and a file may have 100,000 lines.
}

// BatchReport starts an empty report.
func (v View) BatchReport() *BatchReport {
	return &BatchReport{v: v, verdicts: map[game.Board]string{}, line: v.fill("batch.line", with{"Line": "%[1]d", "Text": "%[2]s"})}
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

// add stops short of what Discord would take as a file. Only a file of little
// but bad lines can outgrow that, as each gets a sentence.
func (r *BatchReport) add(line int, text string) error {
	const roomForTotals = 1 << 10
	if line > 0 {
		text = fmt.Sprintf(r.line, line, text)
	}
	if r.text.WriteString(text + "\n"); r.text.Len() > discord.MaxFileBytes-roomForTotals {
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

// briefly is standing, short enough to repeat for every line of a file.
func (v View) briefly(b game.Board) string {
	switch verdict, err := b.Judge(); {
	case err != nil:
		return v.text("batch.two-winners")
	case verdict.Winner != game.Empty:
		return v.standing(b)
	case verdict.Finished:
		return v.text("batch.drawn")
	}
	return v.text("batch.unfinished")
}
