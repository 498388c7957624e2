package tournament

import (
	"strings"
	"testing"
)

func TestBergerTables(t *testing.T) {
	for players, want := range map[int]string{
		4: "1-4 2-3 | 4-3 1-2 | 2-4 3-1",
		5: "1-0 2-5 3-4 | 4-0 5-3 1-2 | 2-0 3-1 4-5 | 5-0 1-4 2-3 | 3-0 4-2 5-1",
		6: "1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1",
	} {
		var rounds []string
		for r := start(t, RoundRobin, players, 0); !r.Over(); r.playRound(neither) {
			rounds = append(rounds, r.round(r.Round()))
		}
		equal(t, strings.Join(rounds, " | "), want)
	}
}

func TestInARoundRobinAForfeitIsAGameAndAFreeRoundIsNothing(t *testing.T) {
	r := start(t, RoundRobin, 3, 0)
	r.host(2, 3, 3)
	r.do(r.Leave(3))
	r.playRound(neither)
	r.playRound(neither)
	equal(t, r.standing(1), Standing{
		Entrant: Entrant{Player: 1, Seed: 1, FirstRound: 1}, Rank: 1, Played: true, Points: Win + Draw,
		Wins: 1, Draws: 1, Byes: 1, ForfeitWins: 1, Buchholz: Win + Draw, SonnebornBerger: Win + Draw/2,
	})
}
