// Package tournament holds every rule of an event: who may enter, who meets
// whom, when a pairing is decided, and how the players rank. Of the game itself
// it knows only that there are two sides, and a winner or a draw.
//
// An [Event] is plain data. A method that changes it returns a new one, or the
// old one with an error, and one that completes a round also pairs the next or
// finishes the event. From the start on, its slices only grow. Nothing depends
// on chance, or on the value of a [game.PlayerID].
package tournament

import (
	"cmp"
	"slices"
	"time"
)

// A Format is a way of pairing and ranking. Like every string in this package,
// the values are stored and exported, so they never change.
type Format string

// The formats.
const (
	Swiss      Format = "swiss"       // Ranked by points, then Buchholz, then Sonneborn-Berger.
	RoundRobin Format = "round-robin" // Ranked by points, then Sonneborn-Berger.
	Knockout   Format = "knockout"    // Ranked by the round reached.
	Unpaired   Format = "unpaired"    // Single games, entered as they come. Ranked as a round robin.
)

// MaxPlayers returns the largest field that the format pairs.
func (f Format) MaxPlayers() int {
	if f == RoundRobin {
		return 20
	}
	return 256
}

// A Stage is how far an event has come.
type Stage string

// The stages.
const (
	SignUp    Stage = "sign-up"
	Running   Stage = "running"
	Finished  Stage = "finished"
	Cancelled Stage = "cancelled"
)

// The limits keep an event's record small enough to post.
const (
	MaxRounds  = 20    // Of a Swiss.
	MaxResults = 10000 // Of an unpaired event.
)

// The times.
const (
	DefaultClock = time.Minute      // For each move.
	DeciderClock = 15 * time.Second // For each move of a knockout's third and fourth games.
	AnswerWindow = 5 * time.Minute  // To show up for a pairing, or to answer a report.
)

// An Event is a tournament, with all that has happened in it.
type Event struct {
	Format Format
	Rounds int           // Settled by [Event.Start]; until then what was asked for, or 0.
	Clock  time.Duration // The time allowed for each move.
	Stage  Stage

	Entrants []Entrant // In the order of entry.
	Pairings []Pairing // In the order of their numbers.
	Rulings  []Ruling  // In the order in which they were made.
}

// New opens an event for sign-up, or, if it is unpaired, for results. Only a
// Swiss takes a number of rounds. Zero rounds or a zero clock ask for the
// default. It fails with [ErrFormat], [ErrRounds] or [ErrClock].
func New(format Format, rounds int, clock time.Duration) (Event, error) {
	switch {
	case !slices.Contains([]Format{Swiss, RoundRobin, Knockout, Unpaired}, format):
		return Event{}, ErrFormat
	case rounds < 0, rounds > MaxRounds, rounds > 0 && format != Swiss:
		return Event{}, ErrRounds
	case clock < 0:
		return Event{}, ErrClock
	case format == Unpaired:
		return Event{Format: format, Stage: Running}, nil
	}
	return Event{Format: format, Rounds: rounds, Clock: cmp.Or(clock, DefaultClock), Stage: SignUp}, nil
}

// Over reports whether the event is finished or cancelled.
func (e Event) Over() bool { return e.Stage == Finished || e.Stage == Cancelled }

// Cancel stops the event. Results stay, and open pairings close undecided. It
// fails with [ErrOver].
func (e Event) Cancel() (Event, error) {
	if e.Over() {
		return e, ErrOver
	}
	e = e.clone()
	for i, p := range e.Pairings {
		if p.Open() {
			e.Pairings[i] = p.enter(Closed)
		}
	}
	e.Stage = Cancelled
	return e, nil
}

// Finish ends an unpaired event; the others end by themselves. It fails with
// [ErrOver] or [ErrPaired].
func (e Event) Finish() (Event, error) {
	switch {
	case e.Over():
		return e, ErrOver
	case e.Format != Unpaired:
		return e, ErrPaired
	}
	e.Stage = Finished
	return e, nil
}

// clone returns an event whose slices may be written to. The games of its
// pairings are still shared.
func (e Event) clone() Event {
	e.Entrants, e.Pairings, e.Rulings = slices.Clone(e.Entrants), slices.Clone(e.Pairings), slices.Clone(e.Rulings)
	return e
}
