package tournament

import (
	"errors"
	"slices"
	"testing"

	"tictactoe/game"
)

func TestManyGamesAreRecordedAllOrNone(t *testing.T) {
	e, _ := New(Unpaired, 0, 0)
	games := []Game{{X: 7, O: 5, Winner: 7}, {X: 5, O: 9}}
	e, err := e.RecordAll(games)
	if want := []Entrant{{Player: 7, Seed: 1}, {Player: 5, Seed: 2}, {Player: 9, Seed: 3}}; err != nil || !slices.Equal(e.Entrants, want) {
		t.Fatalf("entrants %v, %v", e.Entrants, err)
	}
	equal(t, e.Outcome(2), Outcome{First: Draw, Second: Draw, Basis: ByGames})

	for want, bad := range map[error][]Game{game.ErrSamePlayer: {{X: 1, O: 2}, {X: 3, O: 3}}, ErrFull: slices.Repeat(games, MaxResults/2)} {
		if same, err := e.RecordAll(bad); !errors.Is(err, want) || len(same.Pairings) != 2 || len(same.Entrants) != 3 {
			t.Errorf("want %v and no change, got %v and %d results", want, err, len(same.Pairings))
		}
	}
	r := start(t, Swiss, 2, 0)
	r.refuses(ErrPaired)(r.RecordAll(games))
}
