package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"tictactoe/game"
)

// A batchWriter writes one verdict after another.
type batchWriter interface {
	write(judged) error
}

func newBatchWriter(out *bufio.Writer, format Format) (batchWriter, error) {
	switch format {
	case Text:
		return &textWriter{out: out}, nil
	case JSON:
		return jsonWriter{json.NewEncoder(out)}, nil
	case CSV:
		_, err := out.WriteString(csvHeader)
		return csvWriter{out}, err
	}
	return nil, fmt.Errorf("unknown format %q", format)
}

type textWriter struct {
	out     *bufio.Writer
	started bool
}

func (w *textWriter) write(j judged) error {
	text := w.out.AvailableBuffer()
	if w.started {
		text = append(text, '\n')
	}
	w.started = true
	for i, mark := range j.Board {
		text = append(text, mark.String()[0], "  \n"[i%3])
	}
	switch v := j.verdict; {
	case j.twoWinners:
		text = append(text, "no verdict - both X and O have three in a row\n"...)
	case v.Winner != game.Empty:
		text = append(text, v.Winner.String()+" wins "+string(v.Line.Direction())+"ly!\n"...)
	case v.Finished:
		text = append(text, "cat's game - no winner!\n"...)
	default:
		text = append(text, "unfinished - no winner yet\n"...)
	}
	_, err := w.out.Write(text)
	return err
}

// A finding is all that is known of one board, as JSON and CSV give it.
type finding struct {
	Line      int      `json:"line"`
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
	f := finding{Line: j.Line, Board: strings.ReplaceAll(b.String(), "/", ""), Reachable: names(starters)}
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

type jsonWriter struct{ out *json.Encoder }

func (w jsonWriter) write(j judged) error { return w.out.Encode(examine(j)) }

const csvHeader = "line,board,verdict,direction,finished,reachable,to_move,perfect_play,best_moves\n"

type csvWriter struct{ out *bufio.Writer }

// write quotes nothing, as no field can hold a comma, a quote or a line end.
func (w csvWriter) write(j judged) error {
	f := examine(j)
	_, err := w.out.WriteString(strings.Join([]string{
		strconv.Itoa(f.Line), f.Board, orNothing(f.Verdict), orNothing(f.Direction), strconv.FormatBool(f.Finished),
		strings.Join(f.Reachable, " "), f.ToMove, f.PerfectPlay, strings.Join(f.BestMoves, " "),
	}, ",") + "\n")
	return err
}

func orNothing(text *string) string {
	if text == nil {
		return ""
	}
	return *text
}
