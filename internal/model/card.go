package model

import (
	"fmt"
	"hash"
	"hash/fnv"
	"io"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
)

// A CardKind says what a card stands for. The values are stored.
type CardKind string

// The kinds of card.
const (
	CardBoard    CardKind = "board"
	CardSignUp   CardKind = "sign-up" // In an arena it goes on to show the leaders.
	CardRound    CardKind = "round"
	CardPairing  CardKind = "pairing"
	CardFinal    CardKind = "final"
	CardStatus   CardKind = "status"
	CardReminder CardKind = "reminder" // That a tournament starts soon.
	CardAlert    CardKind = "alert"    // It brings the organizer the pairings that are held for one cause.
)

// A Card is something that a message stands for and that may still change. Its
// newest message is redrawn when it does, and its older ones are closed.
type Card struct {
	Kind   CardKind
	Match  id.Match
	Event  id.Event
	Number int             // Of the round, pairing or reminder.
	Cause  tournament.Hold // Of an alert.
}

// A CardMessage is one of the messages that show a card.
type CardMessage struct {
	Card
	Guild   id.Guild
	Channel id.Channel
	Message id.Message
}

// A Version tells one state of a card from another: while it stays the same, a
// message stays true. Deadlines are left out, as sending a message can move them.
type Version int64

// A CardState is a card at one moment. The zero value stands for a message that is no card.
type CardState struct {
	Card
	Version   Version
	Final     bool          // It will not change again.
	Withdrawn bool          // No message should show it any longer.
	EditGap   time.Duration // If it changes often, the least time between two edits.

	// Of a board.
	Moves    int
	Deadline time.Time
	Alone    bool // Against the computer.
}

// CardState returns the match's board as it stands.
func (m Match) CardState() CardState {
	alone := m.Computer != game.Empty // The computer may take an open seat without a move.
	facts := fnv.New64a()
	fmt.Fprint(facts, len(m.Moves), alone, m.Over())
	return CardState{
		Card: Card{Kind: CardBoard, Match: m.ID}, Version: versionOf(facts), Final: m.Over(),
		Moves: len(m.Moves), Deadline: m.Deadline, Alone: alone,
	}
}

// CardState returns one of the event's cards as it stands. Whatever the card's
// view shows and can change must be among the facts that are written here.
func (e Event) CardState(c Card) CardState {
	c.Event = e.ID
	state, facts := CardState{Card: c}, fnv.New64a()
	switch c.Kind {
	case CardSignUp:
		if e.IsArena() && !e.Arena.Ends.IsZero() {
			state.EditGap = e.arenaEditGap()
			e.arenaFacts(facts)
			break
		}
		fmt.Fprint(facts, e.Stage, e.Rounds, e.Entrants, e.TakesLatecomers(), e.Schedule.Prize())
	case CardRound:
		e.roundFacts(facts, c.Number)
	case CardPairing:
		p, _ := e.Pairing(c.Number)
		fmt.Fprintln(facts, p.Phase, p.Hold, p.FirstChoice, p.SecondChoice, len(p.Games), p.Reports, p.ReadyUntil.Unix())
		fmt.Fprintln(facts, e.Outcome(c.Number), e.CanRejoin(p))
	case CardStatus:
		e.statusFacts(facts)
	case CardReminder:
		state.Final = e.Stage != tournament.SignUp
		fmt.Fprint(facts, state.Final)
	case CardFinal:
		state.Withdrawn = e.Stage != tournament.Finished // A ruling has resumed the event.
		fmt.Fprint(facts, e.Stage, len(e.Rulings))
	case CardAlert:
		held := e.HeldFor(c.Cause)
		for _, p := range held {
			fmt.Fprintln(facts, p.Number, p.Reports, len(p.Games), e.Threads[p.Number])
		}
		state.Final = len(held) == 0 // A later alert is a new message.
	}
	state.Version = versionOf(facts)
	return state
}

// versionOf keeps the 63 bits that both databases can store.
func versionOf(facts hash.Hash64) Version { return Version(facts.Sum64() >> 1) }

// statusFacts writes what the list of open pairings follows from. Sending that
// list moves no deadline, so here they count.
func (e Event) statusFacts(facts io.Writer) {
	fmt.Fprint(facts, e.Stage, e.Round())
	for _, p := range e.Pairings {
		if p.Open() {
			fmt.Fprintln(facts, p.Number, p.Phase, p.Hold, p.FirstChoice, p.SecondChoice,
				len(p.Games), p.Reports, p.Deadline.Unix(), p.ReadyUntil.Unix())
		}
	}
}
