package tournament

import (
	"testing"
	"time"
)

var timeUp = noon.Add(AnswerWindow)

func TestTheWindowRunsFromDelivery(t *testing.T) {
	r := start(t, Swiss, 2, 0)
	equal(t, r.Expire(noon.Add(time.Hour)), r.Event)

	r.Event = r.Delivered(1, noon)
	equal(t, r.Delivered(1, timeUp), r.Event)
	equal(t, r.Expire(timeUp.Add(-time.Millisecond)), r.Event)
	equal(t, r.Expire(timeUp).Outcome(1), Outcome{Basis: ByDoubleForfeit})
}

func TestAnAbsenteeForfeitsAndIsOutUntilTheyJoinAgain(t *testing.T) {
	r := start(t, Swiss, 4, 3)
	r.Event = r.Delivered(1, noon)
	r.do(r.Choose(1, 3, Elsewhere))
	r.Event = r.Expire(timeUp)
	equal(t, r.Outcome(1), Outcome{Second: Win, Winner: 3, Basis: ByForfeit})
	r.refuses(ErrClosed)(r.Choose(1, 1, Ready))

	r.playRound(favourite)
	equal(t, r.round(2), "2-3 4-0")
	r.do(r.Join(1))
	r.playRound(favourite)
	equal(t, r.round(3), "2-1 3-4")
}

func TestPlayersWhoDisagreePlayHere(t *testing.T) {
	r := start(t, Swiss, 2, 0)
	r.Event = r.Delivered(1, noon)
	r.do(r.Choose(1, 1, Ready))
	r.do(r.Choose(1, 2, Elsewhere))
	equal(t, r.Pairings[0].Phase, Waiting)
	equal(t, r.Expire(timeUp).Pairings[0].Phase, PlayingHere)
}

func TestPlayersMayChangeTheirMindsUntilTheyPlayHere(t *testing.T) {
	r := start(t, Swiss, 2, 0)
	r.Event = r.Delivered(1, noon)
	r.refuses(ErrNotInPairing)(r.Choose(1, 3, Ready))
	r.refuses(ErrNoPairing)(r.Choose(2, 1, Ready))
	r.do(r.Choose(1, 1, Ready))
	r.choose(1, Elsewhere)
	equal(t, r.Expire(timeUp).Pairings[0].Phase, PlayingElsewhere)

	r.do(r.Choose(1, 1, Ready))
	equal(t, r.Pairings[0].Phase, PlayingElsewhere)
	r.do(r.Choose(1, 2, Ready))
	r.refuses(ErrPlayingHere)(r.Choose(1, 1, Elsewhere))
}

func TestAnOutageCostsNobodyAPairing(t *testing.T) {
	r := start(t, Swiss, 4, 0)
	r.Event = r.Delivered(1, noon)
	equal(t, r.CreditOutage(noon.Add(-time.Minute)), r.Event)

	back := noon.Add(time.Hour)
	r.Event = r.CreditOutage(back).Expire(back)
	equal(t, r.Pairings[0].Deadline, back.Add(AnswerWindow))
	equal(t, r.Pairings[1].Deadline, time.Time{})
}

func TestAPairingWithoutAThreadIsHeldAndKeepsItsGames(t *testing.T) {
	r := start(t, Swiss, 2, 0)
	r.refuses(ErrNotHeld)(r.Reopen(1))
	r.refuses(ErrNoPairing)(r.Reopen(2))
	r.host(1, 1)
	r.Event = r.Undeliverable(1)
	equal(t, r.Pairings[0].Hold, NoThread)
	r.refuses(ErrHeld)(r.Choose(1, 1, Ready))

	r.do(r.Reopen(1))
	equal(t, r.Pairings[0].Phase, Posting)
	r.host(1, 1)
	equal(t, r.Stage, Finished)
	equal(t, r.Undeliverable(1), r.Event)
}
