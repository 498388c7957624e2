package tournament_test

import (
	"fmt"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
)

const ann, bob, cat game.PlayerID = 1, 2, 3

var names = map[game.PlayerID]string{ann: "Ann", bob: "Bob", cat: "Cat"}

func must(e tournament.Event, err error) tournament.Event {
	if err != nil {
		panic(err)
	}
	return e
}

// The method that completes a round pairs the next, and the last one finishes the event.
func Example() {
	e := must(tournament.New(tournament.Swiss, 0, time.Minute))
	for _, player := range []game.PlayerID{ann, bob, cat} {
		e = must(e.Join(player))
	}
	e = must(e.Start(map[game.PlayerID]float64{ann: 1700, bob: 1600, cat: 1500}))

	// Ann beats Bob on paper, while Cat has the bye.
	e = must(e.Record(tournament.Game{X: ann, O: bob, Winner: ann}))
	e = must(e.Record(tournament.Game{X: bob, O: ann}))

	// Ann is paired with Cat, but does not show up.
	p, _ := e.OpenPairing(cat)
	now := time.Now()
	e = e.Delivered(p.Number, now)
	e = must(e.Choose(p.Number, cat, tournament.Ready))
	e = e.Expire(now.Add(tournament.AnswerWindow))

	fmt.Println(e.Stage)
	for _, s := range e.Standings() {
		fmt.Println(s.Rank, names[s.Player], s.Points)
	}
	// Output:
	// finished
	// 1 Cat 1.5
	// 2 Ann 1
	// 3 Bob 0.5
}

func ExampleEvent_NextGame() {
	e := must(tournament.New(tournament.Knockout, 0, time.Minute))
	e = must(must(must(e.Join(ann)).Join(bob)).Start(nil))
	e = must(e.Choose(1, ann, tournament.Ready))
	e = must(e.Choose(1, bob, tournament.Ready))

	for next, ok := e.NextGame(1); ok; next, ok = e.NextGame(1) {
		fmt.Println(names[next.X], "has X, at", next.Clock, "a move")
		e = must(e.Record(tournament.Game{X: next.X, O: next.O, Match: int64(next.Number)}))
	}
	fmt.Println(names[e.Outcome(1).Winner], "wins by", e.Outcome(1).Basis)
	// Output:
	// Ann has X, at 1m0s a move
	// Bob has X, at 1m0s a move
	// Ann has X, at 15s a move
	// Bob has X, at 15s a move
	// Ann has X, at 15s a move
	// Bob has X, at 15s a move
	// Ann has X, at 15s a move
	// Bob has X, at 15s a move
	// Ann wins by seed
}

func ExampleEvent_Rule() {
	e := must(tournament.New(tournament.Unpaired, 0, 0))
	e = must(e.Record(tournament.Game{X: ann, O: bob, Winner: ann}))
	e = must(e.Rule(tournament.Ruling{Pairing: 1, Decision: tournament.SecondWins, By: cat, Reason: "Bob had X"}))

	fmt.Println(names[e.Outcome(1).Winner], "wins by", e.Outcome(1).Basis)
	// Output: Bob wins by ruling
}
