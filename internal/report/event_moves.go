package report

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// writeLine is version 2's form of a game's moves, as in "B2:1500 A1:9200:8000":
// each square, the milliseconds since the last move, and any that were excused.
// With an object for each move, a large Ultimate event would be too much to post.
func writeLine(moves []moveRecord, started time.Time) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i], started = fmt.Sprint(m.Square, ":", m.At.UnixMilli()-started.UnixMilli()), m.At
		if m.ExcusedMS != 0 {
			words[i] += fmt.Sprint(":", m.ExcusedMS)
		}
	}
	return strings.Join(words, " ")
}

func readLine(line string, at time.Time) (moves []moveRecord, _ error) {
	for word := range strings.FieldsSeq(line) {
		square, times, _ := strings.Cut(word, ":")
		taken, excused, found := strings.Cut(times, ":")
		ms, err := strconv.ParseInt(taken, 10, 40)
		at = at.Add(time.Duration(ms) * time.Millisecond)
		move := moveRecord{Square: square, At: at}
		if err == nil && found {
			move.ExcusedMS, err = strconv.ParseInt(excused, 10, 40)
		}
		if err != nil {
			return nil, fmt.Errorf("%q is not a square with its time", word)
		}
		moves = append(moves, move)
	}
	return moves, nil
}
