package model

import (
	"fmt"
	"hash/fnv"
	"io"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
)

// A CardKind says what a card stands for. The values are stored.
type CardKind string

// The kinds of card, beside those of [CardAlert].
const (
	CardBoard    CardKind = "board"
	CardSignUp   CardKind = "sign-up"
	CardRound    CardKind = "round"
	CardPairing  CardKind = "pairing"
	CardFinal    CardKind = "final"
	CardStatus   CardKind = "status"
	CardReminder CardKind = "reminder" // That a tournament starts soon.
)

// A Card is something that a message stands for and that may still change. Its
// newest message is redrawn when it does, and its older ones are closed.
type Card struct {
	Kind   CardKind
	Match  id.Match
	Event  id.Event
	Number int // Of the round, pairing or reminder.
}

// A Version tells one state of a card from another: while it stays the same,
// a message stays true. Deadlines are left out, as delivery itself moves them.
type Version int64

// The revisions that no state has.
const (
	Unknown    Version = 0  // What a message shows after a write that may have failed.
	Superseded Version = -1 // What it should show once a newer one has taken over.
)

// A CardState is a card in one state. The zero value is a message that is no card.
type CardState struct {
	Card
	Version Version
	Final   bool // It will not change again.

	// Of a board.
	Moves    int
	Deadline time.Time
	Alone    bool // Against the computer.
}

// CardState returns the match's board as it stands.
func (m Match) CardState() CardState {
	revision := Version(1 + 4*len(m.Moves))
	if m.Computer != game.Empty { // It may take an open seat.
		revision += 2
	}
	if m.Over() {
		revision++
	}
	return CardState{
		Card: Card{Kind: CardBoard, Match: m.ID}, Version: revision,
		Moves: len(m.Moves), Deadline: m.Deadline, Alone: m.Computer != game.Empty, Final: m.Over(),
	}
}

// CardState returns one of the event's cards as it stands. Whatever a card's view
// shows and can change must count here.
func (e Event) CardState(kind CardKind, number int) CardState {
	facts, final := fnv.New64a(), false
	switch p, _ := e.Pairing(number); kind {
	case CardSignUp:
		fmt.Fprint(facts, e.Stage, e.Rounds, e.Entrants, e.TakesLatecomers(), e.Schedule.Prize())
	case CardRound:
		e.roundFacts(facts, number)
	case CardPairing:
		fmt.Fprint(facts, []string{string(p.Phase), string(p.Hold), string(p.FirstChoice), string(p.SecondChoice)}, len(p.Games), p.Reports, e.Outcome(number), e.CanRejoin(p), p.ReadyUntil.Unix())
	case CardStatus:
		e.statusFacts(facts)
	case CardReminder:
		final = e.Stage != tournament.SignUp
		fmt.Fprint(facts, final)
	case CardFinal: // A correction does not redraw it, but brings a new one.
		if e.Stage != tournament.Finished {
			return e.FinalSuperseded()
		}
	default:
		held := e.HeldFor(kind.Cause())
		for _, p := range held {
			fmt.Fprint(facts, p.Number, p.Reports, len(p.Games), e.Threads[p.Number], " ")
		}
		final = len(held) == 0 // A later call is a new message.
	}
	return CardState{Card: Card{Kind: kind, Event: e.ID, Number: number}, Version: Version(facts.Sum64()>>1 | 1), Final: final}
}

// statusFacts writes what the list of open pairings follows from. Sending that
// list moves no deadline, so here they count.
func (e Event) statusFacts(facts io.Writer) {
	fmt.Fprint(facts, e.Stage, e.Round())
	for _, p := range e.Pairings {
		if p.Open() {
			fmt.Fprintln(facts, p.Number, p.Phase, p.Hold, p.FirstChoice, p.SecondChoice, len(p.Games), p.Reports, p.Deadline.Unix(), p.ReadyUntil.Unix())
		}
	}
}

// FinalSuperseded is what the event's final posts should show after a ruling.
func (e Event) FinalSuperseded() CardState {
	return CardState{Card: Card{Kind: CardFinal, Event: e.ID}, Version: Superseded}
}
