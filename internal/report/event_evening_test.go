package report_test

import (
	"strings"
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/report"
)

// An evening is an event in a test, with a host's part played by its methods.
type evening struct {
	testing.TB
	report.Event
	now time.Time
}

func newEvening(t testing.TB, format tournament.Format, rounds, players int) *evening {
	v := &evening{TB: t, now: time.Date(2026, 3, 6, 20, 0, 0, 0, time.FixedZone("", 3600)), Event: report.Event{
		Name: "Friday night", Matches: map[int64]game.Match{},
		Names: map[game.PlayerID]string{ann: "Ann", bob: "Bob", cat: "Cat", dan: "Dan", eve: "Ève", fay: "Fay", gus: "Gus", organizer: "Olga"},
	}}
	v.do(tournament.New(format, rounds, 0))
	for i := range game.PlayerID(players) {
		v.do(v.rules().Join(ann + i))
	}
	return v
}

func (v *evening) rules() tournament.Event { return v.Event.Event }

func (v *evening) do(e tournament.Event, err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
	v.Event.Event = e
}

func (v *evening) choose(number int, choice tournament.Choice) {
	v.Helper()
	p, _ := v.rules().Pairing(number)
	v.do(v.rules().Choose(number, p.First, choice))
	v.do(v.rules().Choose(number, p.Second, choice))
}

// host plays games here. Each is its moves, and may end in "resign" or "timeout".
func (v *evening) host(number int, games ...string) {
	v.Helper()
	if _, playing := v.rules().NextGame(number); !playing {
		v.choose(number, tournament.Ready)
	}
	for _, moves := range games {
		next, _ := v.rules().NextGame(number)
		m, err := game.Official(next.X, next.O, next.Clock, v.now)
		m.Variant = next.Variant
		for move := range strings.FieldsSeq(moves) {
			v.now = v.now.Add(time.Second + time.Duration(m.Player(m.Turn())-ann)%7*250*time.Millisecond)
			switch square, _ := m.Variant.ParseSquare(move); move {
			case "resign":
				m, err = m.Resign(m.Player(m.Turn()))
			case "timeout":
				v.now = m.Deadline
				m = m.Expire(v.now)
			default:
				m, err = m.Play(m.Player(m.Turn()), game.Move{Square: square, At: v.now}, v.now)
			}
			v.do(v.rules(), err)
		}
		id := int64(len(v.Matches) + 1)
		v.Matches[id] = m
		v.do(v.rules().Record(tournament.Game{
			X: m.X, O: m.O, Winner: m.Player(m.Winner), At: v.now,
			Match: id,
		}))
	}
}

// drawOut leaves every pairing level until the event ends.
func (v *evening) drawOut() {
	for n := 1; !v.rules().Over(); n++ {
		for v.rules().Pairings[n-1].Open() {
			if v.rules().Fixture(v.rules().Pairings[n-1], len(v.rules().Pairings[n-1].Games)).Decider {
				v.host(n, wonGame, wonGame)
			} else {
				v.host(n, drawnGame, drawnGame)
			}
		}
	}
}

func (v *evening) rule(number int, d tournament.Decision, by game.PlayerID, reason string) {
	v.Helper()
	v.do(v.rules().Rule(tournament.Ruling{Pairing: number, Decision: d, By: by, Reason: reason, At: v.now}))
}

func (v *evening) record() string {
	v.Helper()
	v.Table = v.rules().Standings()
	file, err := v.JSON()
	if err != nil {
		v.Fatal(err)
	}
	return string(file)
}

func (v *evening) sheet() string {
	v.Table = v.rules().Standings()
	return string(v.CSV())
}

// fridayNight is the Swiss of testdata/event-v1.json and event-v3.json, with a little of everything.
func fridayNight(t *testing.T) *evening {
	v := newEvening(t, tournament.Swiss, 3, 6)
	v.do(v.rules().Start(nil))
	v.do(v.rules().Join(gus))
	v.host(1, wonGame, "B2 A1 resign")
	v.choose(2, tournament.Elsewhere)
	v.do(v.rules().Report(tournament.Game{X: bob, O: eve, Board: "XOX/XOO/OXX", EnteredBy: bob, At: v.now}, v.now))
	v.do(v.rules().Confirm(2, 1, eve))
	v.do(v.rules().Record(tournament.Game{X: eve, O: bob, Winner: bob, Board: "XXE/OOO/EEE", EnteredBy: organizer, At: v.now}))
	v.do(v.rules().Delivered(3, v.now).Choose(3, cat, tournament.Ready))
	v.do(v.rules().Expire(v.now.Add(tournament.AnswerWindow)), nil)

	v.host(4, drawnGame, "B2 timeout")
	v.rule(2, tournament.Drawn, bob, "I had X in the second game")
	v.host(5, drawnGame, drawnGame)
	v.rule(6, tournament.SecondWins, organizer, "Left the venue")
	v.do(v.rules().Leave(dan))
	v.drawOut()
	return v
}
