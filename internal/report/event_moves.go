package report

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"tictactoe/game"
)

// formatMoves gives a game's moves as in "B2:1500 A1:9200": each square, and the
// milliseconds since the last move. With an object for each move, as in version
// 1, a large Ultimate event would be too large to post.
func formatMoves(m game.Match) string {
	words := make([]string, len(m.Moves))
	since := m.Started
	for i, move := range m.Moves {
		words[i] = fmt.Sprint(move.Square, ":", move.At.UnixMilli()-since.UnixMilli())
		since = move.At
	}
	return strings.Join(words, " ")
}

// parseMoves is the inverse of formatMoves. In version 2, a move may end with the
// milliseconds that did not count as thinking time, as in "A1:9200:8000".
func parseMoves(line string, started time.Time) ([]moveRecord, error) {
	var moves []moveRecord
	since := started
	for word := range strings.FieldsSeq(line) {
		move, err := parseMove(word, since)
		if err != nil {
			return nil, fmt.Errorf("%q is not a square with its time", word)
		}
		moves = append(moves, move)
		since = move.At
	}
	return moves, nil
}

func parseMove(word string, since time.Time) (moveRecord, error) {
	const bits = 40 // More milliseconds could overflow a Duration.
	square, times, _ := strings.Cut(word, ":")
	taken, excused, hasExcused := strings.Cut(times, ":")
	ms, err := strconv.ParseInt(taken, 10, bits)
	if err != nil {
		return moveRecord{}, err
	}
	move := moveRecord{Square: square, At: since.Add(milliseconds(ms))}
	if hasExcused {
		move.ExcusedMS, err = strconv.ParseInt(excused, 10, bits)
	}
	return move, err
}
