package tournament

import (
	"testing"
	"time"

	"tictactoe/game"
)

func TestALevelPairingPlaysUpToThreeDeciders(t *testing.T) {
	for name, c := range map[string]struct {
		winners []game.PlayerID // Of each game after the first two; 0 is a draw.
		winner  game.PlayerID
		basis   Basis
	}{
		"the first":  {[]game.PlayerID{2, 0}, 2, ByDecider},
		"the second": {[]game.PlayerID{1, 2, 0, 2}, 2, ByDecider},
		"the third":  {[]game.PlayerID{0, 0, 1, 2, 2, 2}, 2, ByDecider},
		"none":       {[]game.PlayerID{0, 0, 2, 1, 0, 0}, 1, BySeed},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, Knockout, 2, 0)
			r.host(1, 1, 2)
			for n, winner := range c.winners {
				x := game.PlayerID(1 + n%2)
				next, _ := r.NextGame(1)
				equal(t, next, Fixture{X: x, O: 3 - x, Variant: game.Vanishing, Clock: 15 * time.Second, Number: 3 + n, Decider: true})
				r.host(1, winner)
			}
			equal(t, r.Outcome(1).Winner, c.winner)
			equal(t, r.Outcome(1).Basis, c.basis)
			equal(t, r.Check(), nil)
		})
	}
}

func TestTheDecidersVariant(t *testing.T) {
	for variant, usual := range map[game.Variant]game.Variant{
		game.Classic: game.Vanishing, game.Misere: game.Vanishing, game.Vanishing: game.Vanishing, game.Ultimate: game.Ultimate,
	} {
		r := signUp(t, Knockout, 2, 0)
		r.do(r.Playing(variant))
		equal(t, r.Fixture(Pairing{}, 2).Variant, usual)
		r.do(r.WithDecider(game.Classic))
		equal(t, r.Fixture(Pairing{}, 2).Variant, game.Classic)
		equal(t, r.Again(0).Decider, game.Classic)
	}

	r := signUp(t, Swiss, 2, 0)
	r.refuses(ErrDecider)(r.WithDecider(game.Misere))
	r = start(t, Knockout, 2, 0)
	r.refuses(ErrStarted)(r.WithDecider(game.Misere))
	r.refuses(ErrStarted)(r.Playing(game.Misere))
}

func TestAnOldEventRepeatsUnderTodaysRules(t *testing.T) {
	old := start(t, Knockout, 2, 0)
	old.Edition, old.Decider = SecondEdition, game.Classic
	equal(t, old.Again(0), signUp(t, Knockout, 0, 0).Event)
	old.Decider = game.Ultimate
	equal(t, old.Again(0).Decider, game.Ultimate)
}

func TestAPairingThatWasDecidedByTheOldTieBreakStands(t *testing.T) {
	r := start(t, Knockout, 2, 0)
	r.host(1, 0, 0, 0, 0)
	r.Edition, r.Stage, r.Pairings[0].Phase = SecondEdition, Finished, Closed

	r.Pairings[0].OldTieBreak = OldTieBreak{Applies: true}
	equal(t, r.Outcome(1), Outcome{First: Win, Winner: 1, Basis: BySeed})
	r.Pairings[0].OldTieBreak.First = time.Millisecond
	equal(t, r.Outcome(1), Outcome{Second: Win, Winner: 2, Basis: ByThinkingTime})
	equal(t, r.Check(), nil)

	r.Edition = ThirdEdition
	equal(t, r.Check().Error(), "pairing 1: thinking time has no part in it")
}
