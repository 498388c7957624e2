package tournament

import (
	"testing"
	"time"

	"tictactoe/game"
)

const week = 7 * game.Day

// posted returns an event of two whose pairing was delivered at noon.
func posted(t *testing.T, format Format, clock, readyWithin time.Duration) *run {
	r := signUp(t, format, 2, 0)
	r.Edition, r.Clock, r.ReadyWithin = SecondEdition, clock, readyWithin
	r.do(r.Start(nil))
	r.Event = r.Delivered(1, noon)
	return r
}

func (r *run) press(player game.PlayerID, choice Choice, after time.Duration) Pairing {
	r.Helper()
	r.do(r.Choose(1, player, choice, noon.Add(after)))
	return r.Pairings[0]
}

func TestReadyWithinIsRefusedWhereNobodyPressesReady(t *testing.T) {
	r := signUp(t, Swiss, 2, 0)
	r.do(r.WithReadyWithin(week))
	equal(t, r.ReadyWithin, week)
	r.Clock = game.Day
	r.refuses(ErrDayClock)(r.WithReadyWithin(week))

	r = signUp(t, Arena, 2, 0)
	r.refuses(ErrArenaPace)(r.WithReadyWithin(week))
	r = start(t, Swiss, 2, 0)
	r.refuses(ErrStarted)(r.WithReadyWithin(week))
}

func TestReadyWithinSetsTheWindowAndTheGraceAfterAnOutage(t *testing.T) {
	back := noon.Add(2 * week)
	for window, grace := range map[time.Duration]time.Duration{2 * time.Minute: 2 * time.Minute, week: AnswerWindow} {
		r := posted(t, Swiss, time.Minute, window)
		equal(t, r.Pairings[0].Deadline, noon.Add(window))
		equal(t, r.CreditOutage(back).Pairings[0].Deadline, back.Add(grace))
	}
}

func TestALeaguePlaysWhenBothAreReadyWithinTenMinutes(t *testing.T) {
	r := posted(t, Swiss, time.Minute, week)
	r.press(1, Ready, 0)
	equal(t, r.Expire(noon.Add(readyLasts-time.Millisecond)), r.Event)
	equal(t, r.Expire(noon.Add(readyLasts)).Pairings[0].FirstChoice, Tried)

	p := r.press(2, Ready, readyLasts) // No sweep has come by.
	equal(t, []Choice{p.FirstChoice, p.SecondChoice}, []Choice{Tried, Ready})
	r.press(2, Ready, 19*time.Minute)
	r.refuses(ErrNotInPairing)(r.Choose(1, 3, Ready, noon.Add(time.Hour)))
	p = r.press(1, Ready, 28*time.Minute)
	equal(t, p.Phase, PlayingHere)
	equal(t, p.ReadyUntil, time.Time{})
}

func TestAnOutageDoesNotKeepAPlayerReady(t *testing.T) {
	r := posted(t, Swiss, time.Minute, week)
	r.press(1, Ready, 0)
	r.Event = r.CreditOutage(noon.Add(time.Hour))
	equal(t, r.press(2, Ready, time.Hour).Phase, Waiting)
}

func TestAtALeaguesDeadlineWhoeverTriedBeatsWhoeverDidNot(t *testing.T) {
	for _, choice := range []Choice{Ready, Elsewhere} {
		r := posted(t, Swiss, time.Minute, week)
		equal(t, r.Expire(noon.Add(week)).Outcome(1), Outcome{Basis: ByDoubleForfeit})
		r.press(2, choice, time.Hour)
		equal(t, r.Expire(noon.Add(week)).Outcome(1), Outcome{Second: Win, Winner: 2, Basis: ByForfeit})

		r.press(1, Ready, game.Day)
		equal(t, r.Expire(noon.Add(week)).Pairings[0].Hold, Unmet)
	}
}

func TestTwoWhoDidNotMeetInTimeStillMay(t *testing.T) {
	r := posted(t, Swiss, time.Minute, week)
	r.press(1, Ready, 0)
	r.press(2, Ready, week-time.Minute)
	r.Event = r.Expire(noon.Add(week))
	equal(t, r.Pairings[0].Phase, Held)
	r.refuses(ErrNotHeld)(r.Reopen(1))
	equal(t, r.press(1, Ready, week+time.Minute).Phase, PlayingHere)
}

func TestALeaguePlayedElsewhereKeepsItsPace(t *testing.T) {
	r := posted(t, Swiss, time.Minute, week)
	r.press(1, Elsewhere, 0)
	equal(t, r.press(2, Elsewhere, game.Day).Phase, PlayingElsewhere)
	r.press(1, Ready, 2*game.Day)
	equal(t, r.press(2, Ready, 3*game.Day).Phase, PlayingElsewhere)

	r.do(r.Report(Game{X: 1, O: 2, EnteredBy: 1}, noon.Add(3*game.Day)))
	equal(t, r.Pairings[0].Deadline, noon.Add(4*game.Day))
	r.do(r.Dispute(1, 1, 1))
	equal(t, r.press(1, Ready, week).Phase, PlayingElsewhere)
}

func TestOneDayGamesStartWhenPostedAndKeepTheirClock(t *testing.T) {
	r := posted(t, Knockout, game.Day, week)
	equal(t, r.Pairings[0].Phase, PlayingHere)
	r.host(1, game.Nobody, game.Nobody)
	next, _ := r.NextGame(1)
	equal(t, next, Fixture{X: 1, O: 2, Variant: game.Vanishing, Clock: game.Day, Number: 3, Decider: true})

	r.Edition = FirstEdition
	next, _ = r.NextGame(1)
	equal(t, next.Clock, DeciderClock)
}
