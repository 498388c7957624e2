package tournament

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"tictactoe/game"
)

const organizer game.PlayerID = 999

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// A run is an event in a test, in which each player's id is also their seed.
type run struct {
	testing.TB
	Event
}

func signUp(t testing.TB, format Format, players, rounds int) *run {
	t.Helper()
	r := &run{TB: t}
	r.do(New(format, rounds, 0))
	for player := range game.PlayerID(players) {
		r.do(r.Join(player + 1))
	}
	return r
}

func start(t testing.TB, format Format, players, rounds int) *run {
	t.Helper()
	r := signUp(t, format, players, rounds)
	r.do(r.Start(nil))
	return r
}

func (r *run) do(e Event, err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
	r.Event = e
}

// refuses is used as in r.refuses(ErrOver)(r.Join(1)).
func (r *run) refuses(want error) func(Event, error) {
	return func(e Event, err error) {
		r.Helper()
		if !errors.Is(err, want) {
			r.Fatalf("got error %v, want %v", err, want)
		}
		equal(r, e, r.Event)
	}
}

// choose has both players of a pairing make the same choice.
func (r *run) choose(number int, choice Choice) {
	r.Helper()
	p := r.Pairings[number-1]
	r.do(r.Choose(number, p.First, choice))
	r.do(r.Choose(number, p.Second, choice))
}

// host plays a pairing's next games here, with these winners.
func (r *run) host(number int, winners ...game.PlayerID) {
	r.Helper()
	if r.Pairings[number-1].Phase != PlayingHere {
		r.choose(number, Ready)
	}
	for _, winner := range winners {
		next, _ := r.NextGame(number)
		r.do(r.Record(Game{X: next.X, O: next.O, Winner: winner, Match: 1}))
	}
}

// playRound plays out the open pairings, with the same winner in every game of each.
func (r *run) playRound(winner func(Pairing) game.PlayerID) {
	r.Helper()
	for _, p := range r.RoundPairings(r.Round()) {
		for r.Pairings[p.Number-1].Open() {
			r.host(p.Number, winner(p))
		}
	}
}

func favourite(p Pairing) game.PlayerID { return min(p.First, p.Second) }
func neither(Pairing) game.PlayerID     { return game.Nobody }

func ruling(number int, d Decision) Ruling {
	return Ruling{Pairing: number, Decision: d, By: organizer, Reason: "seen on the stream", At: noon}
}

// round writes a round as in "1-4 2-3 5-0", where 0 is a bye.
func (r *run) round(n int) string {
	var pairs []string
	for _, p := range r.RoundPairings(n) {
		pairs = append(pairs, fmt.Sprintf("%d-%d", p.First, p.Second))
	}
	return strings.Join(pairs, " ")
}

// ranks writes the table as rank:player, as in "1:2 2:1 2:3".
func (r *run) ranks() string {
	var rows []string
	for _, s := range r.Standings() {
		rows = append(rows, fmt.Sprintf("%d:%d", s.Rank, s.Player))
	}
	return strings.Join(rows, " ")
}

func (r *run) standing(player game.PlayerID) Standing {
	r.Helper()
	for _, s := range r.Standings() {
		if s.Player == player {
			return s
		}
	}
	r.Fatalf("player %d is not in the table", player)
	return Standing{}
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}
