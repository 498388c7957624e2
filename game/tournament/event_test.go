package tournament

import (
	"errors"
	"testing"
	"time"

	"tictactoe/game"
)

func TestNewChecksItsSettings(t *testing.T) {
	r := &run{TB: t}
	r.refuses(ErrFormat)(New("ladder", 0, 0))
	r.refuses(ErrRounds)(New(Swiss, -1, 0))
	r.refuses(ErrRounds)(New(Swiss, MaxRounds+1, 0))
	r.refuses(ErrRounds)(New(Knockout, 3, 0))
	r.refuses(ErrClock)(New(Swiss, 0, -time.Second))
	r.do(New(Swiss, 0, 0))
	equal(t, r.Event, Event{Format: Swiss, Edition: ThirdEdition, Clock: time.Minute, Stage: SignUp})
}

func TestRoundsAreSettledAtTheStart(t *testing.T) {
	for _, c := range []struct {
		format               Format
		players, asked, want int
	}{
		{Swiss, 2, 0, 1}, {Swiss, 13, 0, 4}, {Swiss, 16, 0, 4}, {Swiss, 17, 0, 5},
		{Swiss, 13, 6, 6}, {Swiss, 4, 9, 3}, {Swiss, 5, 9, 5},
		{RoundRobin, 6, 0, 5}, {RoundRobin, 7, 0, 7}, {Knockout, 9, 0, 4},
	} {
		if got := start(t, c.format, c.players, c.asked).Rounds; got != c.want {
			t.Errorf("%+v: got %d rounds", c, got)
		}
	}
}

func TestSeedingIsByRatingThenEntry(t *testing.T) {
	r := signUp(t, Knockout, 4, 0)
	r.do(r.Start(map[game.PlayerID]float64{1: 1400, 2: 1500, 3: 1700, 4: 1500}))
	equal(t, r.round(1), "3-1 2-4")
	r.refuses(ErrStarted)(r.Start(nil))
}

func TestSignUp(t *testing.T) {
	r := signUp(t, RoundRobin, 20, 0)
	r.refuses(ErrFull)(r.Join(21))
	r.refuses(ErrEntered)(r.Join(1))
	r.refuses(ErrNotEntered)(r.Leave(21))
	r.refuses(ErrNotStarted)(r.Record(Game{X: 1, O: 2}))
	for player := range game.PlayerID(19) {
		r.do(r.Leave(player + 1))
	}
	equal(t, r.Entrants, []Entrant{{Player: 20, FirstRound: 1}})
	r.refuses(ErrTooFew)(r.Start(nil))
}

func TestLateEntryLastsUntilHalfTheRoundsArePlayed(t *testing.T) {
	r := start(t, Swiss, 12, 4)
	r.playRound(favourite)
	r.do(r.Join(13))
	equal(t, r.standing(13).Entrant, Entrant{Player: 13, Seed: 13, FirstRound: 3})
	r.playRound(favourite)
	equal(t, r.standing(13).Points, Draw) // Nothing for two rounds, and now the bye.
	r.refuses(ErrEntryClosed)(r.Join(14))

	for _, r := range []*run{start(t, Swiss, 2, 1), start(t, RoundRobin, 4, 0), start(t, Knockout, 3, 0)} {
		r.refuses(ErrEntryClosed)(r.Join(14))
	}
}

func TestLeavingForfeitsTheOpenPairingAndKeepsThePast(t *testing.T) {
	r := start(t, Swiss, 4, 3)
	r.playRound(favourite)
	r.host(3, 1)
	r.do(r.Leave(1))
	equal(t, r.Outcome(3), Outcome{Second: Win, Winner: 2, Basis: ByForfeit})
	equal(t, r.standing(1).Points, Win)
	r.refuses(ErrNotEntered)(r.Leave(1))

	r.playRound(favourite)
	equal(t, r.round(3), "2-3 4-0")
}

func TestAnEventEndsWhenFewerThanTwoRemain(t *testing.T) {
	for _, format := range []Format{Swiss, RoundRobin, Knockout} {
		r := start(t, format, 8, 0)
		for player := range game.PlayerID(7) {
			r.do(r.Leave(player + 1))
		}
		equal(t, r.Stage, Finished)
		equal(t, r.standing(8).Rank, 1)
	}
}

func TestCancellingKeepsResultsAndClosesTheRest(t *testing.T) {
	r := start(t, Swiss, 4, 0)
	r.host(1, 1, 1)
	r.Event = r.Delivered(2, noon)
	r.refuses(ErrNoRoundPlayed)(r.Finish())
	r.do(r.Cancel())

	equal(t, r.Outcome(1).Winner, 1)
	equal(t, r.Pairings[1], Pairing{Number: 2, Round: 1, First: 2, Second: 4, Phase: Closed})
	equal(t, r.Outcome(2), Outcome{})
	r.refuses(ErrOver)(r.Cancel())
	r.refuses(ErrOver)(r.Join(5))
	r.refuses(ErrOver)(r.Leave(1))
	r.refuses(ErrOver)(r.Start(nil))
	r.refuses(ErrOver)(r.Rule(ruling(1, Void)))
}

func TestUnpairedEvent(t *testing.T) {
	r := signUp(t, Unpaired, 0, 0)
	r.refuses(ErrNoRoster)(r.Join(1))
	r.refuses(ErrNoRoster)(r.Leave(1))
	r.refuses(game.ErrSamePlayer)(r.Record(Game{X: 1, O: 1}))
	r.refuses(ErrWrongGame)(r.Record(Game{X: 1, O: 2, Winner: 3}))
	r.refuses(ErrWrongGame)(r.Record(Game{X: 1, O: 2, Match: 7}))
	for _, g := range []Game{{X: 1, O: 2, Winner: 2}, {X: 1, O: 3}, {X: 4, O: 1, Winner: 4}} {
		r.do(r.Record(g))
	}
	equal(t, r.ranks(), "1:2 1:4 3:1 3:3")

	r.do(r.Finish())
	r.refuses(ErrOver)(r.Finish())
	r.refuses(ErrOver)(r.Record(Game{X: 1, O: 2}))
	r.do(r.Rule(ruling(3, Void)))
	equal(t, r.ranks(), "1:2 2:1 2:3")
}

func TestAnUnpairedEventFillsUp(t *testing.T) {
	r := signUp(t, Unpaired, 0, 0)
	r.Pairings = make([]Pairing, MaxResults)
	if _, err := r.Record(Game{X: 1, O: 2}); !errors.Is(err, ErrFull) {
		t.Errorf("got error %v, want %v", err, ErrFull)
	}
}
