package game_test

import (
	"testing"
	"time"

	"tictactoe/game"
)

// playedAfter makes one move after each pause.
func playedAfter(m game.Match, pauses ...time.Duration) game.Match {
	for _, pause := range pauses {
		m = must(m.Play(m.Player(m.Turn()), game.Move{Square: m.Position().Legal()[0]}, m.WaitingSince.Add(pause)))
	}
	return m
}

func TestAPlayerWhoMayHaveLeftIsCalledBack(t *testing.T) {
	const soon, late = time.Minute, time.Minute + time.Second
	askedByO := must(xWon().Rematch(alice, noon))
	computer := must(game.ChallengeComputer(alice, bob, game.Easy, time.Minute, noon))
	called, _ := casual().CallChallenger(bob, noon)
	for name, c := range map[string]struct {
		match         game.Match
		called, begun bool
		timeToMove    time.Duration
	}{
		"X is slow to start":         {playedAfter(casual(), late), false, false, game.ChallengeWindow},
		"X is slow though called":    {playedAfter(called, late), true, false, game.ChallengeWindow},
		"a prompt answer":            {playedAfter(casual(), late, soon), false, true, time.Minute},
		"a late answer":              {playedAfter(casual(), soon, late), true, false, game.ChallengeWindow},
		"X comes back at once":       {playedAfter(casual(), soon, late, soon), false, true, time.Minute},
		"X comes back late":          {playedAfter(casual(), soon, late, late), true, true, 2 * time.Minute},
		"both are back":              {playedAfter(casual(), soon, late, late, late), false, true, time.Minute},
		"a rematch is answered late": {playedAfter(askedByO, late), true, false, game.ChallengeWindow},
		"its challenger comes late":  {playedAfter(askedByO, soon, late), true, true, 2 * time.Minute},
		"the computer":               {playedAfter(computer, late, late), false, true, time.Minute},
	} {
		m := c.match
		if left := m.Deadline.Sub(m.WaitingSince); m.Called != c.called || m.Begun() != c.begun || left != c.timeToMove {
			t.Errorf("%s: called is %t and begun is %t, with %v to move", name, m.Called, m.Begun(), left)
		}
	}
}

func TestNobodyLosesAGameThatBeganWhileTheyWereAway(t *testing.T) {
	const soon, late = time.Minute, time.Minute + time.Second
	askedByO := must(xWon().Rematch(alice, noon))
	slow := must(game.Challenge(alice, bob, game.Day, noon))
	for name, c := range map[string]struct {
		match game.Match
		want  game.Ending
	}{
		"X comes back late":                 {playedAfter(casual(), soon, late, late), game.Lapsed},
		"a rematch's challenger comes late": {playedAfter(askedByO, soon, late), game.Lapsed},
		"X comes back at once":              {playedAfter(casual(), soon, late, soon), game.TimedOut},
		"both are back":                     {playedAfter(casual(), soon, late, late, late), game.TimedOut},
		"a slow move in a game that counts": {playedAfter(must(game.Challenge(alice, bob, 5*time.Minute, noon)), soon, soon, late), game.TimedOut},
		"on the one-day clock":              {playedAfter(slow, soon, late, late), game.TimedOut},
	} {
		if got := c.match.Expire(c.match.Deadline).Ending; got != c.want {
			t.Errorf("%s: got the ending %q, want %q", name, got, c.want)
		}
	}
}

func TestOnlyTheOpponentOfAChallengerWhoHasNotMovedCanCall(t *testing.T) {
	called, ok := casual().CallChallenger(bob, noon)
	if !ok {
		t.Error("the opponent cannot call")
	}
	for name, c := range map[string]struct {
		match game.Match
		by    game.PlayerID
	}{
		"twice":                {called, bob},
		"an onlooker":          {casual(), carol},
		"after X's move":       {casual(game.A1), bob},
		"in a tournament":      {official(), bob},
		"the challenger, as O": {must(xWon().Rematch(alice, noon)), alice},
	} {
		if _, ok := c.match.CallChallenger(c.by, noon); ok {
			t.Errorf("%s: X is called", name)
		}
	}
}
