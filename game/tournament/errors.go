package tournament

import "errors"

// What an event refuses because of its settings or its stage.
var (
	ErrFormat     = errors.New("no such format")
	ErrRounds     = errors.New("only a Swiss takes a number of rounds, from 1 to 20")
	ErrClock      = errors.New("the clock cannot be negative")
	ErrDecider    = errors.New("only a knockout of the classic game takes a decider")
	ErrStarted    = errors.New("the event has already started")
	ErrNotStarted = errors.New("the event has not started")
	ErrOver       = errors.New("the event is over")
	ErrPaired     = errors.New("a paired event finishes by itself")
	ErrUnpaired   = errors.New("an unpaired event has no roster")
	ErrTooFew     = errors.New("an event needs two players")
	ErrFull       = errors.New("the event is full")
)

// What the roster refuses.
var (
	ErrEntered     = errors.New("already in the event")
	ErrNotEntered  = errors.New("not in the event")
	ErrEntryClosed = errors.New("too late to enter the event")
	ErrRemoved     = errors.New("removed by an organizer")
	ErrEliminated  = errors.New("already knocked out")
)

// What a pairing refuses.
var (
	ErrNoPairing     = errors.New("no such pairing")
	ErrNotPaired     = errors.New("these two have no open pairing")
	ErrNotInPairing  = errors.New("not a player in this pairing")
	ErrClosed        = errors.New("the pairing is closed")
	ErrHeld          = errors.New("the pairing is held for the organizer")
	ErrNotHeld       = errors.New("the pairing is not held for want of a thread")
	ErrPlayingHere   = errors.New("the pairing is being played here")
	ErrNotElsewhere  = errors.New("the players have not both chosen to play elsewhere")
	ErrWrongGame     = errors.New("not a game that the pairing is waiting for")
	ErrOnlyHere      = errors.New("this variant cannot be played elsewhere")
	ErrSameSides     = errors.New("the players must swap sides for this game")
	ErrReportPending = errors.New("a report is waiting for an answer")
	ErrStaleReport   = errors.New("that report is no longer waiting for an answer")
	ErrOwnReport     = errors.New("only the opponent can confirm a report")
)

// What a ruling cannot do.
var (
	ErrDecision    = errors.New("no such decision")
	ErrNoReason    = errors.New("a ruling needs a reason")
	ErrBye         = errors.New("a bye has no result to rule on")
	ErrNeedsWinner = errors.New("a knockout pairing cannot be drawn")
	ErrPlayedOn    = errors.New("the knockout has been played on from this result")
	ErrTooFarBack  = errors.New("two later rounds of the knockout have been paired")
)
