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

// newBatchWriter returns what writes one verdict after another.
func newBatchWriter(out *bufio.Writer, format Format) (func(judged) error, error) {
	switch format {
	case Text:
		return textWriter(out), nil
	case JSON:
		return numberedWriter(out, `{"line":`, finding.json), nil
	case CSV:
		_, err := out.WriteString(csvHeader)
		return numberedWriter(out, "", finding.csv), err
	}
	return nil, fmt.Errorf("unknown format %q", format)
}

// remembered calls describe once for each board. There are under 20,000, and a
// file may have millions of lines.
func remembered(describe func(judged) string) func(judged) string {
	texts := new([19683]string)
	return func(j judged) string {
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

func textWriter(out *bufio.Writer) func(judged) error {
	gap := "" // Only later boards have one above them.
	return func(j judged) error {
		_, err := out.Write(appendDrawn(append(out.AvailableBuffer(), gap...), j))
		gap = "\n"
		return err
	}
}

func appendDrawn(text []byte, j judged) []byte {
	for i, mark := range j.Board {
		text = append(text, mark.String()[0], "  \n"[i%3])
	}
	switch v := j.verdict; {
	case j.twoWinners:
		return append(text, "no verdict - both X and O have three in a row\n"...)
	case v.Winner != game.Empty:
		text = append(append(text, v.Winner.String()...), " wins "...)
		return append(append(text, v.Line.Direction()...), "ly!\n"...)
	case v.Finished:
		return append(text, "cat's game - no winner!\n"...)
	}
	return append(text, "unfinished - no winner yet\n"...)
}

// numberedWriter writes a prefix, the line's number, a comma and the other fields.
func numberedWriter(out *bufio.Writer, prefix string, fields func(finding) string) func(judged) error {
	rest := remembered(func(j judged) string { return "," + fields(examine(j)) + "\n" })
	return func(j judged) error {
		text := strconv.AppendInt(append(out.AvailableBuffer(), prefix...), int64(j.Line), 10)
		_, err := out.Write(append(text, rest(j)...))
		return err
	}
}

// A finding is all that is known of one board, as JSON and CSV give it.
type finding struct {
	Board     string   `json:"board"`
	Verdict   *string  `json:"verdict"`
	Direction *string  `json:"direction"`
	Finished  bool     `json:"finished"`
	Reachable []string `json:"reachable"`

	ToMove      string   `json:"to_move,omitempty"`
	PerfectPlay string   `json:"perfect_play,omitempty"`
	BestMoves   []string `json:"best_moves,omitempty"`
}

func examine(j judged) finding {
	b, v := j.Board, j.verdict
	starters, _ := b.Starters() // An unreachable board has none.
	f := finding{Board: strings.ReplaceAll(b.String(), "/", ""), Reachable: names(starters)}
	if j.twoWinners {
		f.Finished = true // Nobody can play on after two wins.
		return f
	}
	f.Verdict, f.Finished = new(v.String()), v.Finished
	if v.Winner != game.Empty {
		f.Direction = new(string(v.Line.Direction()))
	}
	if !v.Finished && len(starters) > 0 {
		toMove := b.ToMove(starters[0])
		analysis := b.Analyse(toMove)
		f.ToMove, f.PerfectPlay, f.BestMoves = toMove.String(), "draw", names(analysis.Best)
		if analysis.Winner != game.Empty {
			f.PerfectPlay = analysis.Winner.String()
		}
	}
	return f
}

func names[T fmt.Stringer](values []T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.String()
	}
	return texts
}

func (f finding) json() string {
	text, _ := json.Marshal(f) // Strings cannot fail.
	return string(text[len("{"):])
}

// csv quotes nothing, as no field can hold a comma, a quote or a line end.
func (f finding) csv() string {
	return strings.Join([]string{
		f.Board, orNothing(f.Verdict), orNothing(f.Direction), strconv.FormatBool(f.Finished),
		strings.Join(f.Reachable, " "), f.ToMove, f.PerfectPlay, strings.Join(f.BestMoves, " "),
	}, ",")
}

func orNothing(text *string) string {
	if text == nil {
		return ""
	}
	return *text
}
