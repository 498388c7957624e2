package tournament_test

import (
	"testing"

	"tictactoe/game/tournament"
)

func TestSeasonPointsCountOnlyThoseRankedBelow(t *testing.T) {
	t.Parallel()
	table := []tournament.Standing{{Rank: 1, Played: true}, {Rank: 2, Played: true}, {Rank: 2, Played: true}, {Rank: 4, Played: true}, {Rank: 0, Played: true}}
	for n, want := range []int{4, 2, 2, 1, 0} {
		if got := table[n].SeasonPoints(table); got != want {
			t.Errorf("row %d scores %d, want %d", n+1, got, want)
		}
	}
}
