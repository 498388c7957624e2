package rating_test

import (
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/game/rating"
)

var noon = time.Date(2030, 1, 4, 12, 0, 0, 0, time.UTC)

func TestAPairPastItsLimitKeepsItsRatings(t *testing.T) {
	m, newcomer := game.Match{X: 1, O: 2, Ending: game.Resigned, Winner: game.O}, rating.Standing{Rating: rating.New()}
	for earlier, want := range map[int][2]int{rating.PairLimit - 1: {1337, 1662}, rating.PairLimit: {1500, 1500}} {
		x, o, rated := rating.Settle(m, nil, newcomer, newcomer, earlier, noon)
		if got := [2]int{int(x.Rating.Value), int(o.Rating.Value)}; got != want || rated != (earlier < rating.PairLimit) {
			t.Errorf("after %d games: ratings %v, rated %v", earlier, got, rated)
		}
		if x.Record.Losses != 1 || o.Record.Wins != 1 {
			t.Errorf("after %d games: records %v and %v", earlier, x.Record, o.Record)
		}
	}
}

func TestAGameAfterABreakIsRatedWithTheWiderDeviation(t *testing.T) {
	m := game.Match{X: 1, O: 2, Ending: game.Resigned, Winner: game.X}
	settled := rating.Rating{Value: 1500, Deviation: 60, Volatility: 0.06}
	const away = 400 * game.Day
	returning := rating.Standing{Rating: settled, LastRated: noon.Add(-away)}
	regular := rating.Standing{Rating: settled, LastRated: noon.Add(-game.Day)}

	x, o, _ := rating.Settle(m, nil, returning, regular, 0, noon)
	widened := settled.AfterBreak(away)
	if want := widened.After(rating.Result{Opponent: settled, Score: 1}); x.Rating != want || !x.LastRated.Equal(noon) {
		t.Errorf("the returning player has %+v, want %+v", x, want)
	}
	if want := settled.After(rating.Result{Opponent: widened, Score: 0}); o.Rating != want {
		t.Errorf("their opponent has %+v, want %+v", o.Rating, want)
	}

	x, _, _ = rating.Settle(m, nil, returning, regular, rating.PairLimit, noon)
	if x.RatingAt(noon) != widened {
		t.Errorf("an unrated game changed the rating to %+v", x.RatingAt(noon))
	}
}
