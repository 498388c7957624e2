package tournament

import (
	"errors"

	"tictactoe/game/internal/refusal"
)

// What an event refuses because of its settings or its stage.
var (
	ErrFormat     = refusal.New("bad-option", "no such format")
	ErrRounds     = refusal.New("rounds", "only a Swiss takes a number of rounds, from 1 to 20")
	ErrClock      = errors.New("the clock cannot be negative")
	ErrDecider    = refusal.New("decider", "only a knockout takes a decider")
	ErrStarted    = refusal.New("started", "the event has already started")
	ErrNotStarted = refusal.New("not-started", "the event has not started")
	ErrOver       = refusal.New("event-over", "the event is over")
	ErrPaired     = refusal.New("paired", "a paired event finishes by itself")
	ErrUnpaired   = refusal.New("unpaired", "an unpaired event has no roster")
	ErrTooFew     = refusal.New("too-few", "an event needs two players")
	ErrFull       = refusal.New("full", "the event is full")
)

// What the roster refuses.
var (
	ErrEntered     = refusal.New("entered", "already in the event")
	ErrNotEntered  = refusal.New("not-entered", "not in the event")
	ErrEntryClosed = refusal.New("entry-closed", "too late to enter the event")
	ErrRemoved     = refusal.New("removed", "removed by an organizer")
	ErrEliminated  = refusal.New("eliminated", "already knocked out")
)

// What a pairing refuses.
var (
	ErrNoPairing     = refusal.New("no-pairing", "no such pairing")
	ErrNotPaired     = refusal.New("not-paired", "these two have no open pairing")
	ErrNotInPairing  = refusal.New("not-your-pairing", "not a player in this pairing")
	ErrClosed        = refusal.New("closed", "the pairing is closed")
	ErrHeld          = refusal.New("held", "the pairing is held for the organizer")
	ErrNotHeld       = errors.New("the pairing is not held for want of a thread")
	ErrPlayingHere   = refusal.New("playing-here", "the pairing is being played here")
	ErrNotElsewhere  = refusal.New("not-elsewhere", "the players have not both chosen to play elsewhere")
	ErrWrongGame     = errors.New("not a game that the pairing is waiting for")
	ErrOnlyHere      = refusal.New("only-here", "this variant cannot be played elsewhere")
	ErrSameSides     = refusal.New("same-sides", "the players must swap sides for this game")
	ErrReportPending = refusal.New("report-pending", "a report is waiting for an answer")
	ErrStaleReport   = refusal.New("stale-report", "that report is no longer waiting for an answer")
	ErrOwnReport     = refusal.New("own-report", "only the opponent can confirm a report")
)

// What a ruling cannot do.
var (
	ErrDecision    = refusal.New("bad-option", "no such decision")
	ErrNoReason    = refusal.New("no-reason", "a ruling needs a reason")
	ErrBye         = refusal.New("bye", "a bye has no result to rule on")
	ErrNeedsWinner = refusal.New("needs-winner", "a knockout pairing cannot be drawn")
	ErrPlayedOn    = refusal.New("played-on", "the knockout has been played on from this result")
	ErrTooFarBack  = refusal.New("too-far-back", "two later rounds of the knockout have been paired")
)
