package report

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"tictactoe/game"
)

// writeLine gives a game's moves as in "B2:1500 A1:9200": each square, and the
// milliseconds since the last move. With an object for each move, as in version
// 1, a large Ultimate event would be too much to post.
func writeLine(m game.Match) string {
	words, since := make([]string, len(m.Moves)), m.Started
	for i, move := range m.Moves {
		words[i] = fmt.Sprint(move.Square.String(), ":", move.At.UnixMilli()-since.UnixMilli())
		since = move.At
	}
	return strings.Join(words, " ")
}

// readLine also reads version 2, where the milliseconds that were excused may follow, as in "A1:9200:8000".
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
