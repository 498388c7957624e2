package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"tictactoe/game"
)

const csvHeader = "line,board,verdict,direction,finished,reachable,to_move,perfect_play,best_moves\n"

// newBatchWriter returns a function that writes one verdict at each call.
func newBatchWriter(out *bufio.Writer, format Format) (func(judgedBoard) error, error) {
	switch format {
	case Text:
		return textWriter(out), nil
	case JSON:
		return numberedWriter(out, `{"line":`, boardReport.json), nil
	case CSV:
		_, err := out.WriteString(csvHeader)
		return numberedWriter(out, "", boardReport.csv), err
	}
	return nil, fmt.Errorf("unknown format %q", format)
}

// cachedByBoard calls describe once for each board. There are under 20,000, and a
// file may have millions of lines.
func cachedByBoard(describe func(judgedBoard) string) func(judgedBoard) string {
	texts := new([19683]string)
	return func(j judgedBoard) string {
		n := 0
		for _, mark := range j.Board {
			n = 3*n + int(mark)
		}
		if texts[n] == "" {
			texts[n] = describe(j)
		}
		return texts[n]
	}
}

func textWriter(out *bufio.Writer) func(judgedBoard) error {
	gap := "" // An empty line stands between boards.
	return func(j judgedBoard) error {
		text := append(out.AvailableBuffer(), gap...)
		_, err := out.Write(appendBoardAndVerdict(text, j))
		gap = "\n"
		return err
	}
}

func appendBoardAndVerdict(text []byte, j judgedBoard) []byte {
	for i, mark := range j.Board {
		separator := byte(' ')
		if i%3 == 2 {
			separator = '\n'
		}
		text = append(text, mark.String()[0], separator)
	}
	switch v := j.verdict; {
	case j.twoWinners:
		return append(text, "no verdict - both X and O have three in a row\n"...)
	case v.Winner != game.Empty:
		text = append(text, v.Winner.String()...)
		text = append(text, " wins "...)
		text = append(text, v.Line.Direction()...)
		return append(text, "ly!\n"...)
	case v.Finished:
		return append(text, "cat's game - no winner!\n"...)
	}
	return append(text, "unfinished - no winner yet\n"...)
}

// numberedWriter writes a prefix, the line's number, a comma and the other fields.
func numberedWriter(out *bufio.Writer, prefix string, fields func(boardReport) string) func(judgedBoard) error {
	rest := cachedByBoard(func(j judgedBoard) string { return "," + fields(newBoardReport(j)) + "\n" })
	return func(j judgedBoard) error {
		text := append(out.AvailableBuffer(), prefix...)
		text = strconv.AppendInt(text, int64(j.Line), 10)
		_, err := out.Write(append(text, rest(j)...))
		return err
	}
}

// A boardReport is all that is known of one board, as JSON and CSV give it.
type boardReport struct {
	Board     string   `json:"board"`
	Verdict   *string  `json:"verdict"`
	Direction *string  `json:"direction"`
	Finished  bool     `json:"finished"`
	Reachable []string `json:"reachable"`

	ToMove      string   `json:"to_move,omitempty"`
	PerfectPlay string   `json:"perfect_play,omitempty"`
	BestMoves   []string `json:"best_moves,omitempty"`
}

func newBoardReport(j judgedBoard) boardReport {
	b, v := j.Board, j.verdict
	starters, _ := b.Starters() // An unreachable board has none.
	r := boardReport{Board: strings.ReplaceAll(b.String(), "/", ""), Reachable: names(starters)}
	if j.twoWinners {
		r.Finished = true // Nobody can play on after two wins.
		return r
	}
	r.Verdict = new(v.String())
	r.Finished = v.Finished
	if v.Winner != game.Empty {
		r.Direction = new(string(v.Line.Direction()))
	}
	if !v.Finished && len(starters) > 0 {
		toMove := b.ToMove(starters[0])
		analysis := b.Analyse(toMove)
		r.ToMove = toMove.String()
		r.BestMoves = names(analysis.Best)
		r.PerfectPlay = "draw"
		if analysis.Winner != game.Empty {
			r.PerfectPlay = analysis.Winner.String()
		}
	}
	return r
}

func names[T fmt.Stringer](values []T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.String()
	}
	return texts
}

// json leaves out the opening brace, which is written with the line's number.
func (r boardReport) json() string {
	text, _ := json.Marshal(r) // Strings cannot fail.
	return string(text[len("{"):])
}

// csv quotes nothing, as no field can hold a comma, a quote or a line end.
func (r boardReport) csv() string {
	return strings.Join([]string{
		r.Board, orEmpty(r.Verdict), orEmpty(r.Direction), strconv.FormatBool(r.Finished),
		strings.Join(r.Reachable, " "), r.ToMove, r.PerfectPlay, strings.Join(r.BestMoves, " "),
	}, ",")
}

func orEmpty(text *string) string {
	if text == nil {
		return ""
	}
	return *text
}
