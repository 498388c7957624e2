package tournament

import (
	"testing"
	"time"

	"tictactoe/game"
)

func TestWhichFormatsHaveARosterAndRounds(t *testing.T) {
	equal(t, FormatsWithRoster(), []Format{Swiss, RoundRobin, Knockout, Arena})
	for format, want := range map[Format]bool{Swiss: true, RoundRobin: true, Knockout: true, Unpaired: false, "ladder": false} {
		if format.HasRoster() != want || format.HasRounds() != want {
			t.Errorf("%s: a roster %t, rounds %t", format, format.HasRoster(), format.HasRounds())
		}
	}
	if !Arena.HasRoster() || Arena.HasRounds() {
		t.Errorf("an arena: a roster %t, rounds %t", Arena.HasRoster(), Arena.HasRounds())
	}
}

func TestLeadersAreThoseBeforeTheLatestRound(t *testing.T) {
	r := signUp(t, Swiss, 4, 3)
	equal(t, len(r.Leaders()), 0)
	r.do(r.Start(nil))
	equal(t, len(r.Leaders()), 0)

	r.playRound(favourite)
	r.host(3, 1, 1)
	var leaders []game.PlayerID
	for _, s := range r.Leaders() {
		leaders = append(leaders, s.Player)
	}
	equal(t, leaders, []game.PlayerID{1, 2})
}

func TestALeaguesReadyInvitesTheOpponentForAWhile(t *testing.T) {
	r := signUp(t, Swiss, 2, 0)
	r.ReadyWithin = game.Day
	r.do(r.Start(nil))
	r.Event = r.Delivered(1, noon)
	r.refuses(ErrNoTime)(r.Choose(1, 1, Ready))
	equal(t, r.Pairings[0].Invited(), game.Nobody)

	r.do(r.Choose(1, 1, Ready, noon))
	equal(t, r.Pairings[0].Invited(), 2)
	equal(t, r.Expire(noon.Add(time.Hour)).Pairings[0].Invited(), game.Nobody)
}

func TestAnEventWithPairingsLeftOutIsAnExcerpt(t *testing.T) {
	r := start(t, Swiss, 4, 0)
	equal(t, r.IsExcerpt(), false)

	r.Pairings = r.Pairings[1:]
	equal(t, r.IsExcerpt(), true)
	if r.Check() == nil {
		t.Error("an excerpt passes as a whole event")
	}
}
