package rating_test

import (
	"testing"

	"tictactoe/game"
	"tictactoe/game/rating"
)

func TestAPairPastItsLimitKeepsItsRatings(t *testing.T) {
	m, newcomer := game.Match{X: 1, O: 2, Ending: game.Resigned, Winner: game.O}, rating.Standing{Rating: rating.New()}
	for earlier, want := range map[int][2]int{rating.PairLimit - 1: {1337, 1662}, rating.PairLimit: {1500, 1500}} {
		x, o, rated := rating.Settle(m, nil, newcomer, newcomer, earlier)
		if got := [2]int{int(x.Rating.Value), int(o.Rating.Value)}; got != want || rated != (earlier < rating.PairLimit) {
			t.Errorf("after %d games: ratings %v, rated %v", earlier, got, rated)
		}
		if x.Record.Losses != 1 || o.Record.Wins != 1 {
			t.Errorf("after %d games: records %v and %v", earlier, x.Record, o.Record)
		}
	}
}
