package tournament

import (
	"strings"
	"testing"
)

func TestCheckNamesWhatDoesNotFollow(t *testing.T) {
	for want, tamper := range map[string]func(*Event){
		"no such format":                      func(e *Event) { e.Format = "ladder" },
		`"paused" is not a stage`:             func(e *Event) { e.Stage = "paused" },
		"cannot have 99 rounds":               func(e *Event) { e.Rounds = 99 },
		"9 rounds, but its 6 players make 5":  func(e *Event) { e.Rounds = 9 },
		"player 1 is on the roster twice":     func(e *Event) { e.Entrants[1].Player = 1 },
		"player 2 cannot have seed 1":         func(e *Event) { e.Entrants[1].Seed = 1 },
		"cannot have entered for round 4":     func(e *Event) { e.Entrants[5].FirstRound = 4 },
		"pairing 2 is numbered 7":             func(e *Event) { e.Pairings[1].Number = 7 },
		"pairing 5 cannot be in round 1":      func(e *Event) { e.Pairings[4].Round = 1 },
		"pairing 1: player 8 had not entered": func(e *Event) { e.Pairings[0].Second = 8 },
		"game 2 is not between":               func(e *Event) { e.Pairings[0].Games[1].O = 2 },
		"game 2 would not have been hosted":   func(e *Event) { e.Pairings[0].Games[1] = e.Pairings[0].Games[0] },
		"game 3 was played after":             func(e *Event) { p := &e.Pairings[0]; p.Games = append(p.Games, p.Games[0]) },
		"game 1 is confirmed, but":            func(e *Event) { e.Pairings[0].Games[0].Confirmed = true },
		"does not say who made it":            func(e *Event) { e.Rulings[0].By = 0 },
		"both played out and forfeited":       func(e *Event) { e.Pairings[0].FirstForfeited = true },
		"closed without a result":             func(e *Event) { e.Pairings[0].Games = nil },
		"cannot still be open":                func(e *Event) { e.Pairings[0].Phase = Held },
		"no ruling can have replaced it":      func(e *Event) { e.Pairings[0].Phase = Replaced },
		"ruling 1: a ruling needs a reason":   func(e *Event) { e.Rulings[0].Reason = "" },
		"cannot have been made in round 3":    func(e *Event) { e.Rulings[0].Round = 3 },
		"cannot be open for sign-up":          func(e *Event) { e.Stage = SignUp },
		"running, but no pairing is open":     func(e *Event) { e.Pairings, e.Rulings = e.Pairings[:3], nil },
		"finished after round 1 of 3":         func(e *Event) { e.Pairings, e.Rulings, e.Stage = e.Pairings[:3], nil, Finished },
		"round 1 lacks a pairing":             func(e *Event) { e.Pairings, e.Rulings = e.Pairings[:2], nil },

		"pairing 1: the rules would not have made it": func(e *Event) { e.Entrants[3].Seed, e.Entrants[4].Seed = 5, 4 },
		"pairing 4: the rules would not have made it": func(e *Event) { e.Rulings[0].Round = 1 },
	} {
		r := start(t, Swiss, 6, 0)
		r.playRound(favourite)
		r.do(r.Rule(ruling(1, SecondWins)))
		equal(t, r.Check(), nil)

		tamper(&r.Event)
		if err := r.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}
