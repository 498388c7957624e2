package tournament

import (
	"testing"
	"time"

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

func TestTheDecider(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		third, fourth Game
		winner        game.PlayerID
		basis         Basis
	}{
		"a win":             {Game{Match: 3, Winner: 2}, Game{Match: 4, OThinking: ms}, 2, ByDecider},
		"less time":         {Game{Match: 3, XThinking: 5 * ms}, Game{Match: 4, XThinking: 4 * ms}, 2, ByThinkingTime},
		"a win each":        {Game{Match: 3, Winner: 1}, Game{Match: 4, Winner: 2, OThinking: ms}, 2, ByThinkingTime},
		"the same time":     {Game{Match: 3, XThinking: ms + 1}, Game{Match: 4, XThinking: ms}, 1, BySeed},
		"one was elsewhere": {Game{Match: 3, XThinking: ms}, Game{}, 1, BySeed},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, Knockout, 2, 0)
			r.host(1, 1, 2)
			next, _ := r.NextGame(1)
			equal(t, next, Fixture{X: 1, O: 2, Clock: 15 * time.Second, Number: 3, Decider: true})

			c.third.X, c.third.O, c.fourth.X, c.fourth.O = 1, 2, 2, 1
			r.do(r.Record(c.third))
			if !c.fourth.Hosted() {
				r.Event = r.Undeliverable(1)
			}
			r.do(r.Record(c.fourth))
			equal(t, r.Outcome(1).Winner, c.winner)
			equal(t, r.Outcome(1).Basis, c.basis)
		})
	}
}

func TestADoubleForfeitGivesTheNextOpponentABye(t *testing.T) {
	r := start(t, Knockout, 8, 0)
	r.Event = r.Delivered(1, noon).Expire(timeUp)
	r.playRound(favourite)
	equal(t, r.round(2), "4-0 2-3")
}
