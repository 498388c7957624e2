package tournament

import (
	"errors"
	"testing"

	"tictactoe/game"
)

func TestABoardIsJudgedByTheVariantOfItsGame(t *testing.T) {
	board, _ := game.ParseBoard("XXX/OOE/EEE")
	r := signUp(t, Knockout, 2, 0)
	r.do(r.WithDecider(game.Misere))
	r.do(r.Start(nil))
	var winners []game.PlayerID
	for _, x := range []game.PlayerID{1, 2, 1, 2} {
		g, err := r.Judge(x, 3-x, board)
		equal(t, err, nil)
		r.do(r.Record(g))
		winners = append(winners, g.Winner)
	}
	equal(t, winners, []game.PlayerID{1, 2, 2, 1})
}

func TestUltimateIsPlayedOnlyHere(t *testing.T) {
	whole, decided := signUp(t, Swiss, 2, 0), signUp(t, Knockout, 2, 0)
	whole.do(whole.Playing(game.Ultimate))
	whole.do(whole.Start(nil))
	decided.do(decided.WithDecider(game.Ultimate))
	decided.do(decided.Start(nil))
	decided.do(decided.Record(Game{X: 1, O: 2}))
	decided.do(decided.Record(Game{X: 2, O: 1}))

	for _, r := range []*run{whole, decided} {
		r.refuses(ErrOnlyHere)(r.Choose(1, 1, Elsewhere))
		r.refuses(ErrOnlyHere)(r.Record(Game{X: 1, O: 2}))
		_, err := r.Judge(1, 2, game.Board{})
		equal(t, errors.Is(err, ErrOnlyHere), true)
		r.choose(1, Ready)
		next, _ := r.NextGame(1)
		equal(t, next.Variant, game.Ultimate)
	}
}
