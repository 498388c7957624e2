package view

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// hugeID has as many digits as an ID can.
const hugeID = math.MaxInt64

var now = time.Date(2030, time.May, 4, 12, 0, 0, 0, time.UTC)

func member(n int) game.PlayerID { return game.PlayerID(hugeID - n) }

// membersText is all that members can write into a message.
type membersText struct{ name, event, reason string }

// longest doubles in length when it is escaped.
var longest = membersText{strings.Repeat("*", 32), strings.Repeat("_", 60), strings.Repeat("|", 300)}

func board(t *testing.T, text string) game.Board {
	t.Helper()
	b, err := game.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// match has member 0 challenge member 1, and the two play these squares.
func match(t *testing.T, squares ...game.Square) model.Match {
	t.Helper()
	m, err := game.Challenge(member(0), member(1), time.Minute, now)
	for _, square := range squares {
		if err == nil {
			m, err = m.Play(m.Player(m.Turn()), game.Move{Square: square, At: now}, now)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return model.Match{Match: m, ID: hugeID, Guild: hugeID, Channel: hugeID, Message: hugeID, Ended: now}
}

// An event is moved on by the real rules. Each step returns a new one.
type event struct {
	model.Event
	t    *testing.T
	text membersText
}

func newEvent(t *testing.T, format tournament.Format, rounds, players int, text membersText) event {
	t.Helper()
	e := event{t: t, text: text, Event: model.Event{
		ID: hugeID, Name: text.event, Organizer: member(0), People: map[game.PlayerID]model.Person{}, Threads: map[int]id.Channel{},
	}}
	e = e.then(tournament.New(format, rounds, 0))
	for n := range players {
		e.People[member(n)] = model.Person{ID: member(n), Name: text.name, Username: fmt.Sprint("member", n)}
		if format != tournament.Unpaired {
			e = e.then(e.Join(member(n)))
		}
	}
	return e
}

func (e event) then(next tournament.Event, err error) event {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
	return e.as(next)
}

func (e event) as(next tournament.Event) event {
	e.Event.Event = next
	return e
}

func (e event) start() event { return e.then(e.Start(nil)) }

func (e event) choose(number int, first, second tournament.Choice) event {
	p, _ := e.Pairing(number)
	e = e.as(e.Delivered(number, now))
	e = e.then(e.Choose(number, p.First, first))
	return e.then(e.Choose(number, p.Second, second))
}

// entered is a game played elsewhere, which X won unless it was drawn.
func entered(x, o game.PlayerID, drawn bool) tournament.Game {
	if drawn {
		return tournament.Game{X: x, O: o, Board: "XOX/XOO/OXX", EnteredBy: x, At: now}
	}
	return tournament.Game{X: x, O: o, Winner: x, Board: "XXX/OOE/EEE", EnteredBy: x, At: now}
}

// enter records games of a pairing: 'w' is a win for its first player, 'd' a draw.
func (e event) enter(number int, results string) event {
	for _, result := range results {
		p, _ := e.Pairing(number)
		next := e.Fixture(p, len(p.Games))
		g := entered(next.X, next.O, result == 'd')
		if g.Winner == p.Second {
			g.Winner, g.Board = p.First, "OOO/XXE/XEE"
		}
		e = e.then(e.Record(g))
	}
	return e
}

func (e event) rule(number int, decision tournament.Decision) event {
	return e.then(e.Rule(tournament.Ruling{Pairing: number, Decision: decision, By: member(0), Reason: e.text.reason, At: now}))
}

// everyOpen takes a step in each pairing that is open now.
func (e event) everyOpen(step func(e event, number int) event) event {
	for _, p := range e.RoundPairings(e.Round()) {
		if p.Open() {
			e = step(e, p.Number)
		}
	}
	return e
}
