package game_test

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"tictactoe/game"
)

const alice, bob, carol game.PlayerID = 1, 2, 3

var noon = time.Date(2030, 1, 4, 12, 0, 0, 0, time.UTC)

func must(m game.Match, err error) game.Match {
	if err != nil {
		panic(err)
	}
	return m
}

func played(m game.Match, squares ...game.Square) game.Match {
	for _, s := range squares {
		m = must(m.Play(m.Player(m.Turn()), game.Move{Square: s, At: noon}, noon))
	}
	return m
}

func casual(squares ...game.Square) game.Match {
	return played(must(game.Challenge(alice, bob, time.Minute, noon)), squares...)
}

func official() game.Match { return must(game.Official(alice, bob, time.Minute, noon)) }

func xWon() game.Match { return casual(game.A1, game.A2, game.B1, game.B2, game.C1) }

func TestAllGames(t *testing.T) {
	counts := map[string]int{}
	var walk func(game.Match)
	walk = func(m game.Match) {
		if m.Over() {
			counts[string(m.Ending)+" "+m.Winner.String()]++
			return
		}
		for _, s := range m.Board().Free() {
			walk(played(m, s))
		}
	}
	walk(casual())
	wantCounts(t, counts, map[string]int{"line X": 131184, "line O": 77904, "draw E": 46080})
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	open := must(game.Challenge(alice, game.Nobody, time.Minute, noon))
	for name, c := range map[string]struct {
		match  game.Match
		by     game.PlayerID
		square game.Square
		after  time.Duration
		want   error
	}{
		"out of turn":         {casual(), bob, game.A1, 0, game.ErrNotYourTurn},
		"a stranger":          {casual(), carol, game.A1, 0, game.ErrNotAPlayer},
		"taken":               {casual(game.B2), bob, game.B2, 0, game.TakenError{Square: game.B2, By: game.X}},
		"off the board":       {casual(), alice, game.Ultimate.LastSquare(), 0, game.SquareError{Text: "I9 of another board"}},
		"too late":            {casual(game.A1, game.B2), alice, game.C3, time.Minute, game.ErrOutOfTime},
		"over":                {xWon(), bob, game.C3, 0, game.ErrOver},
		"O before X":          {open, carol, game.A1, 0, game.ErrNotYourTurn},
		"X for the open seat": {played(open, game.A1), alice, game.B2, 0, game.ErrNotYourTurn},
		"nobody for it":       {played(open, game.A1), game.Nobody, game.B2, 0, game.ErrNotAPlayer},
	} {
		got, err := c.match.Play(c.by, game.Move{Square: c.square}, noon.Add(c.after))
		if !errors.Is(err, c.want) || !reflect.DeepEqual(got, c.match) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	if _, err := game.Challenge(alice, alice, time.Minute, noon); !errors.Is(err, game.ErrSamePlayer) {
		t.Errorf("against oneself: %v", err)
	}
}

func TestMatchesShareNoMoves(t *testing.T) {
	stem := casual(game.A1, game.B1, game.C1)
	one, _ := played(stem, game.A2), played(stem, game.C3)
	if got := one.Board().String(); got != "XOX/OEE/EEE" {
		t.Errorf("a sibling changed it to %s", got)
	}
}

func TestEndings(t *testing.T) {
	begun, late := casual(game.A1, game.B2), noon.Add(time.Hour)
	for name, c := range map[string]struct {
		match  game.Match
		ending game.Ending
		winner game.Mark
	}{
		"declined":              {must(casual(game.A1).Resign(bob)), game.CalledOff, game.Empty},
		"resigned":              {must(begun.Resign(bob)), game.Resigned, game.X},
		"resigned at the start": {must(official().Resign(alice)), game.Resigned, game.O},
		"cancelled":             {must(begun.Cancel(carol)), game.Cancelled, game.Empty},
		"cancelled by a player": {must(begun.Cancel(alice)), game.Resigned, game.O},
		"lapsed":                {casual(game.A1).Expire(late), game.Lapsed, game.Empty},
		"timed out":             {begun.Expire(late), game.TimedOut, game.O},
		"never moved":           {official().Expire(late), game.TimedOut, game.O},
		"in time":               {begun.Expire(noon.Add(time.Minute - 1)), "", game.Empty},
		"aborted":               {official().Abort(), game.Aborted, game.Empty},
		"already won":           {xWon().Abort().Expire(late).CreditOutage(late), game.ThreeInARow, game.X},
	} {
		if m := c.match; m.Ending != c.ending || m.Winner != c.winner || m.Deadline.IsZero() != m.Over() {
			t.Errorf("%s: got %q, won by %v, deadline %v", name, m.Ending, m.Winner, m.Deadline)
		}
	}
	if _, err := official().Cancel(carol); !errors.Is(err, game.ErrOfficial) {
		t.Errorf("cancelling an official match: %v", err)
	}
}

func TestDeadlines(t *testing.T) {
	slow, back := must(game.Challenge(alice, bob, game.Day, noon)), noon.Add(100*time.Hour)
	for name, c := range map[string]struct {
		match game.Match
		want  time.Time
	}{
		"a challenge":            {casual(game.A1), noon.Add(15 * time.Minute)},
		"a one-day challenge":    {slow, noon.Add(game.Day)},
		"a move":                 {casual(game.A1, game.B2), noon.Add(time.Minute)},
		"a resumed challenge":    {casual().CreditOutage(back), back.Add(5 * time.Minute)},
		"a resumed move":         {official().CreditOutage(back), back.Add(time.Minute)},
		"a resumed one-day game": {slow.CreditOutage(back), back.Add(5 * time.Minute)},
		"resuming takes no time": {slow.CreditOutage(noon), noon.Add(game.Day)},
	} {
		if !c.match.Deadline.Equal(c.want) {
			t.Errorf("%s: got %v, want %v", name, c.match.Deadline, c.want)
		}
	}
}

func TestARestartedClockLeavesAWholeDayWhereAnOutageLeavesMinutes(t *testing.T) {
	m, later := must(game.Official(alice, bob, game.Day, noon)), noon.Add(game.Day)
	if resumed, restarted := m.CreditOutage(later).Deadline.Sub(later), m.RestartClock(later).Deadline.Sub(later); resumed != 5*time.Minute || restarted != game.Day {
		t.Errorf("resumed with %v, restarted with %v", resumed, restarted)
	}
}

func TestOnlyARestartedClockCountsAsExtraTimeAndOnlyForOneTurn(t *testing.T) {
	later := noon.Add(time.Hour)
	resumed, restarted := official().CreditOutage(later), official().RestartClock(later)
	moved := must(restarted.Play(restarted.X, game.Move{Square: game.A1}, later))
	if resumed.ExtraTime != 0 || restarted.ExtraTime != time.Hour || moved.ExtraTime != 0 {
		t.Errorf("extra time is %v after an outage, %v after a restart and %v after a move", resumed.ExtraTime, restarted.ExtraTime, moved.ExtraTime)
	}
}

func TestRematch(t *testing.T) {
	m := must(xWon().Rematch(alice, noon))
	if m.X != bob || m.O != alice || m.Challenger != game.O || m.Series != (game.Series{O: 1}) {
		t.Errorf("got %+v", m)
	}
	if !m.Unanswered() || played(m, game.A1).Unanswered() {
		t.Error("Bob, as X, answers with the first move")
	}
	for want, m := range map[error]game.Match{
		game.ErrUnfinished: must(casual().Resign(alice)), game.ErrOfficial: must(official().Resign(alice)),
	} {
		if _, err := m.Rematch(alice, noon); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestRecord(t *testing.T) {
	var r game.Record
	for _, side := range []game.Mark{game.X, game.O, game.O} {
		r = r.WithOutcome(xWon().Outcome(side)).WithReview(side, xWon().Review())
	}
	if want := (game.Record{Wins: 1, Losses: 2, Latest: game.Loss, Streak: 2, Moves: 7, Mistakes: 2}); r != want {
		t.Errorf("got %+v", r)
	}
}
