package tournament

import (
	"testing"

	"tictactoe/game"
)

func TestKnockoutSeeding(t *testing.T) {
	for players, want := range map[int]string{
		5:  "1-0 4-5 2-0 3-0",
		8:  "1-8 4-5 2-7 3-6",
		16: "1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11",
	} {
		equal(t, start(t, Knockout, players, 0).round(1), want)
	}
}

func TestAKnockoutIsRankedByRoundReached(t *testing.T) {
	r := start(t, Knockout, 6, 0)
	r.playRound(favourite)
	equal(t, r.Bracket(), [][]game.PlayerID{{1, 0, 4, 5, 2, 0, 3, 6}, {1, 4, 2, 3}, {0, 0}, {0}})
	r.refuses(ErrEliminated)(r.Join(6))
	r.refuses(ErrEliminated)(r.Leave(6))
	r.playRound(favourite)
	r.playRound(favourite)
	equal(t, r.ranks(), "1:1 2:2 3:3 3:4 5:5 5:6")
	equal(t, r.standing(1).Reached, 4)
}

func TestADoubleForfeitGivesTheNextOpponentABye(t *testing.T) {
	r := start(t, Knockout, 8, 0)
	r.Event = r.Delivered(1, noon).Expire(timeUp)
	r.playRound(favourite)
	equal(t, r.round(2), "4-0 2-3")
}
