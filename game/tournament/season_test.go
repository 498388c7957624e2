package tournament

import (
	"testing"

	"tictactoe/game"
)

func TestSeasonPointsCountOnlyThoseRankedBelow(t *testing.T) {
	table := []Standing{{Rank: 1, Played: true}, {Rank: 2, Played: true}, {Rank: 2, Played: true}, {Rank: 4, Played: true}, {Rank: 0, Played: true}}
	for n, want := range []int{4, 2, 2, 1, 0} {
		if got := seasonPoints(table[n], sortedRanks(table)); got != want {
			t.Errorf("row %d scores %d, want %d", n+1, got, want)
		}
	}
}

func TestASeasonIsRankedByPointsAlone(t *testing.T) {
	table := SeasonTable([]Placing{
		{Player: 4, Points: 4, Medal: 1}, {Player: 3, Points: 3, Medal: 2}, {Player: 2, Points: 2, Medal: 3}, {Player: 1, Points: 1},
		{Player: 5, Points: 5, Medal: 1}, {Player: 2, Points: 2, Medal: 2}, {Player: 3, Points: 1},
	})
	equal(t, table, []SeasonRow{
		{Player: 5, Rank: 1, Points: 5, Events: 1, Titles: 1},
		{Player: 4, Rank: 2, Points: 4, Events: 1, Titles: 1},
		{Player: 2, Rank: 2, Points: 4, Events: 2},
		{Player: 3, Rank: 2, Points: 4, Events: 2},
		{Player: 1, Rank: 5, Points: 1, Events: 1},
	})
}

func TestPlacingsFollowTheFinalTable(t *testing.T) {
	r := start(t, RoundRobin, 4, 0)
	for !r.Over() {
		r.playRound(favourite)
	}
	equal(t, r.Placings(), []Placing{
		{Player: 1, Points: 4, Medal: 1}, {Player: 2, Points: 3, Medal: 2}, {Player: 3, Points: 2, Medal: 3}, {Player: 4, Points: 1},
	})
}

func TestATitleStaysUntilSomebodyElseWins(t *testing.T) {
	won := []Placing{{Player: 1, Medal: 1}, {Player: 2, Medal: 2}}
	shared := []Placing{{Player: 3, Medal: 1}, {Player: 2, Medal: 1}, {Player: 1, Medal: 3}}
	notWon := []Placing{{Player: 4}, {Player: 5, Medal: 3}}

	equal(t, TitleHolders([][]Placing{won, shared}), []game.PlayerID{1})
	equal(t, TitleHolders([][]Placing{notWon, shared, won}), []game.PlayerID{2, 3})
	equal(t, TitleHolders([][]Placing{notWon}), nil)
}

func TestOnlyMedalsMakeAPodium(t *testing.T) {
	podium := []Placing{{Player: 1, Points: 3, Medal: 1}, {Player: 2, Points: 2, Medal: 2}, {Player: 3, Points: 1}}

	equal(t, SamePodium(podium, []Placing{{Player: 2, Medal: 2}, {Player: 1, Medal: 1}}), true)
	equal(t, SamePodium(podium, []Placing{{Player: 2, Medal: 1}, {Player: 1, Medal: 2}}), false)
	equal(t, SamePodium(podium, podium[:1]), false)
}
