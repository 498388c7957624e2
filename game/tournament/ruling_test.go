package tournament

import (
	"testing"

	"tictactoe/game"
)

func TestWhatARulingCannotDo(t *testing.T) {
	r := start(t, Knockout, 3, 0)
	r.refuses(ErrNoPairing)(r.Rule(ruling(3, Void)))
	r.refuses(ErrBye)(r.Rule(ruling(1, Void)))
	r.refuses(ErrDecision)(r.Rule(ruling(2, "replay")))
	r.refuses(ErrNeedsWinner)(r.Rule(ruling(2, Drawn)))
	r.refuses(ErrNoReason)(r.Rule(Ruling{Pairing: 2, Decision: Void, Reason: " "}))
}

func TestACorrectionChangesTheTableButNotThePairingsMade(t *testing.T) {
	r := start(t, Swiss, 4, 0)
	r.host(1, 1, 1)
	r.do(r.Rule(ruling(2, FirstWins)))
	equal(t, r.round(2), "1-2 3-4")

	r.do(r.Rule(ruling(2, SecondWins)))
	equal(t, r.ranks(), "1:1 1:4 3:2 3:3")
	equal(t, r.round(2), "1-2 3-4")
	equal(t, r.Check(), nil)
}

func TestAKnockoutCorrectionReplacesTheNextPairingUntilItBegins(t *testing.T) {
	r := start(t, Knockout, 4, 0)
	r.playRound(favourite)
	r.do(r.Choose(3, 1, Ready))
	r.do(r.Rule(ruling(1, SecondWins)))
	equal(t, r.Pairings[2].Phase, Replaced)
	equal(t, r.round(2), "4-2")
	r.refuses(ErrClosed)(r.Choose(3, 2, Ready))
	r.refuses(ErrNoPairing)(r.Rule(ruling(3, Void)))

	r.choose(4, Ready)
	r.refuses(ErrPlayedOn)(r.Rule(ruling(1, FirstWins)))
	r.do(r.Rule(ruling(1, SecondWins))) // It changes nobody's place.

	r.host(4, 2, 2)
	r.refuses(ErrPlayedOn)(r.Rule(ruling(2, Void)))
	r.do(r.Rule(ruling(4, FirstWins)))
	equal(t, r.ranks(), "1:4 2:2 3:1 3:3")
}

func TestACorrectionResumesAKnockoutThatForfeitsEnded(t *testing.T) {
	r := start(t, Knockout, 4, 0)
	r.Event = r.Delivered(1, noon).Delivered(2, noon).Expire(timeUp)
	equal(t, r.Stage, Finished)
	r.do(r.Rule(ruling(1, FirstWins)))
	equal(t, r.Stage, Finished)
	equal(t, r.Bracket()[2], []game.PlayerID{1})

	nobody, _ := r.Rule(ruling(1, Void))
	equal(t, nobody.Bracket()[2], []game.PlayerID{game.Nobody})
	equal(t, nobody.Check(), nil)

	r.do(r.Rule(ruling(2, FirstWins)))
	equal(t, r.Stage, Running)
	equal(t, r.round(2), "1-2")
	equal(t, r.Check(), nil)
}

func TestLeavingAGameDoesNotUndoThatItBegan(t *testing.T) {
	r := start(t, Knockout, 4, 0)
	r.playRound(favourite)
	r.choose(3, Ready)
	r.do(r.Leave(1))
	r.refuses(ErrPlayedOn)(r.Rule(ruling(2, SecondWins)))
}

func TestOnlyTheLatestTwoRoundsOfAKnockoutCanChange(t *testing.T) {
	r := start(t, Knockout, 8, 0)
	r.playRound(favourite)
	r.playRound(favourite)
	r.refuses(ErrTooFarBack)(r.Rule(ruling(1, SecondWins)))
	r.do(r.Rule(ruling(5, SecondWins)))
}

func TestANoShowWhoIsRuledThroughPlaysOn(t *testing.T) {
	r := start(t, Knockout, 8, 0)
	r.Event = r.Delivered(1, noon).Expire(timeUp)
	r.playRound(favourite)
	r.do(r.Rule(ruling(1, SecondWins)))
	p, _ := r.OpenPairing(8)
	equal(t, p.Opponent(8), 4)
}
