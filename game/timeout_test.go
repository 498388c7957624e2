package game_test

import (
	"errors"
	"testing"
	"time"

	"tictactoe/game"
)

func TestNobodyLosesOnTimeOverABoardThatTheyCouldNotSee(t *testing.T) {
	now := noon.Add(game.ChallengeWindow)
	longDelayed := official()
	longDelayed.ExtraTime = 5 * time.Minute

	for name, c := range map[string]struct {
		match   game.Match
		board   game.BoardStatus
		waiting time.Duration
		want    game.Ending // Empty if the clock starts again.
	}{
		"shown":                   {official(), game.BoardShown, 0, game.TimedOut},
		"shown after a delay":     {longDelayed, game.BoardShown, 0, game.TimedOut},
		"a challenge, shown":      {casual(), game.BoardShown, 0, game.Lapsed},
		"on its way":              {official(), game.BoardOnItsWay, 0, ""},
		"on its way for long":     {longDelayed, game.BoardOnItsWay, 2 * time.Hour, ""},
		"failed":                  {official(), game.BoardFailed, 0, ""},
		"failed for five minutes": {longDelayed, game.BoardFailed, 0, game.Aborted},
		"a challenge, failed":     {casual(game.A1), game.BoardFailed, 0, game.Lapsed},
		"unreachable":             {longDelayed, game.BoardUnreachable, 59 * time.Minute, ""},
		"unreachable for an hour": {official(), game.BoardUnreachable, time.Hour, game.Aborted},
	} {
		got := c.match.EnforceDeadline(c.board, now.Add(-c.waiting), now)
		if got.Ending != c.want || got.Decided() != (c.want == game.TimedOut) {
			t.Errorf("%s: it ends in %q with the winner %s, want %q", name, got.Ending, got.Winner, c.want)
		}
		if c.want == "" && !got.Deadline.Equal(now.Add(time.Minute)) {
			t.Errorf("%s: %v are left, want a whole minute", name, got.Deadline.Sub(now))
		}
	}
}

func TestADeadlineIsNotEnforcedBeforeItComes(t *testing.T) {
	m := official()
	got := m.EnforceDeadline(game.BoardUnreachable, noon.Add(-game.Day), m.Deadline.Add(-time.Second))
	if got.Over() || !got.Deadline.Equal(m.Deadline) {
		t.Errorf("got %+v", got)
	}
}

func TestCheckTurn(t *testing.T) {
	openSeat := played(must(game.Challenge(alice, game.Nobody, time.Minute, noon)), game.A1)
	for name, c := range map[string]struct{ got, want error }{
		"X at the start":         {casual().CheckTurn(alice), nil},
		"O at the start":         {casual().CheckTurn(bob), game.ErrNotYourTurn},
		"an onlooker":            {casual(game.A1).CheckTurn(carol), game.ErrNotAPlayer},
		"anyone at an open seat": {openSeat.CheckTurn(carol), nil},
		"after the end":          {xWon().CheckTurn(bob), game.ErrOver},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestASeriesOfEachLengthEndsWithAMajorityOfWins(t *testing.T) {
	for n, winsNeeded := range []int{2, 3, 4} {
		m := xWon()
		m.BestOf = game.SeriesLengths()[n]
		for wins := 1; wins <= winsNeeded; wins++ {
			m.Series.X = wins - 1
			if _, settled := m.SeriesWinner(); settled != (wins == winsNeeded) {
				t.Errorf("the best of %d after %d wins: settled is %t", m.BestOf, wins, settled)
			}
		}
	}
}
