package tournament

import (
	"testing"
	"time"
)

func TestHostedGamesSwapSides(t *testing.T) {
	r := start(t, Swiss, 4, 0)
	r.refuses(ErrWrongGame)(r.Record(Game{X: 1, O: 3, Match: 1}))
	r.refuses(ErrNotPaired)(r.Record(Game{X: 1, O: 2}))
	r.host(1, 3)
	next, _ := r.NextGame(1)
	equal(t, next, Fixture{X: 3, O: 1, Clock: time.Minute, Number: 2})
	r.refuses(ErrWrongGame)(r.Record(Game{X: 1, O: 3, Match: 2}))
	r.refuses(ErrPlayingHere)(r.Record(Game{X: 3, O: 1}))

	r.host(1, 1)
	equal(t, r.Outcome(1), Outcome{First: Draw, Second: Draw, Basis: ByGames})
	_, more := r.NextGame(1)
	equal(t, more, false)
}

func TestAnEnteredGameStopsTheTimer(t *testing.T) {
	r := start(t, Swiss, 2, 0)
	r.Event = r.Delivered(1, noon)
	r.do(r.Record(Game{X: 2, O: 1, Winner: 2, EnteredBy: organizer}))
	equal(t, r.Expire(timeUp).Pairings[0].Phase, PlayingElsewhere)

	r.choose(1, Ready)
	next, _ := r.NextGame(1)
	equal(t, next.X, 1)
}

var claim = Game{X: 1, O: 2, Winner: 1, Board: "XXX/OOE/EEE", EnteredBy: 1}

func reported(t *testing.T) *run {
	t.Helper()
	r := start(t, Swiss, 2, 0)
	r.refuses(ErrNotElsewhere)(r.Report(claim, noon))
	r.choose(1, Elsewhere)
	r.do(r.Report(claim, noon))
	return r
}

func TestOnlyTheOpponentConfirmsAReportAndOnlyOnce(t *testing.T) {
	r := reported(t)
	r.refuses(ErrReportPending)(r.Report(claim, noon))
	r.refuses(ErrNotInPairing)(r.Report(Game{X: 1, O: 2, EnteredBy: 3}, noon))
	r.refuses(ErrOwnReport)(r.Confirm(1, 1, 1))
	r.refuses(ErrNotInPairing)(r.Confirm(1, 1, 3))
	r.do(r.Confirm(1, 1, 2))
	r.refuses(ErrStaleReport)(r.Confirm(1, 1, 2))

	confirmed := claim
	confirmed.Confirmed = true
	equal(t, r.Pairings[0].Games, []Game{confirmed})
}

func TestAnOldButtonDoesNotAnswerALaterReport(t *testing.T) {
	r := reported(t)
	r.do(r.Dispute(1, 1, 1)) // The reporter takes it back.
	r.do(r.Report(claim, noon))
	r.refuses(ErrStaleReport)(r.Confirm(1, 1, 2))
	r.refuses(ErrStaleReport)(r.Dispute(1, 1, 2))
	r.do(r.Confirm(1, 2, 2))
}

func TestADisputeHoldsThePairingForTheOrganizer(t *testing.T) {
	r := reported(t)
	r.do(r.Dispute(1, 1, 2))
	equal(t, r.Expire(timeUp).Pairings[0].Hold, Disputed)
	r.refuses(ErrHeld)(r.Report(claim, noon))
	r.refuses(ErrHeld)(r.Dispute(1, 1, 1)) // Too late to take it back.
	r.refuses(ErrNotHeld)(r.Reopen(1))

	r.do(r.Record(Game{X: 1, O: 2, EnteredBy: organizer}))
	equal(t, r.Pairings[0].Phase, PlayingElsewhere)
	r.refuses(ErrStaleReport)(r.Confirm(1, 1, 2))
}

func TestSilenceHoldsThePairingUntilALateAnswer(t *testing.T) {
	r := reported(t)
	r.Event = r.Expire(timeUp)
	equal(t, r.Pairings[0].Hold, Silence)
	r.do(r.Confirm(1, 1, 2))
	equal(t, r.Pairings[0].Phase, PlayingElsewhere)
}
