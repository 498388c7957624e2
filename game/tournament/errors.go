package tournament

import (
	"errors"

	"tictactoe/game"
)

// What an event refuses because of its settings or its stage.
var (
	ErrFormat        = game.NewRefusal("bad-option", "no such format")
	ErrRounds        = game.NewRefusal("rounds", "only a Swiss takes a number of rounds, from 1 to 20")
	ErrMinutes       = game.NewRefusal("minutes", "only an arena takes a length, from 1 to 240 minutes")
	ErrArenaPace     = game.NewRefusal("arena-pace", "an arena has no time to show up, and no clock of a day")
	ErrDayClock      = game.NewRefusal("day-clock", "with a day for each move there is no time to show up")
	ErrClock         = errors.New("the clock cannot be negative")
	ErrDecider       = game.NewRefusal("decider", "only a knockout takes a decider")
	ErrStarted       = game.NewRefusal("started", "the event has already started")
	ErrNotStarted    = game.NewRefusal("not-started", "the event has not started")
	ErrOver          = game.NewRefusal("event-over", "the event is over")
	ErrPaired        = errors.New("only an unpaired event takes results in bulk")
	ErrNeedsFinal    = game.NewRefusal("needs-final", "a knockout ends only with its final")
	ErrNoRoundPlayed = game.NewRefusal("no-round-played", "no round is finished yet")
	ErrNoGuests      = game.NewRefusal("no-guests", "only a format with rounds takes guests")
	ErrNoRoster      = game.NewRefusal("unpaired", "an unpaired event has no roster")
	ErrTooFew        = game.NewRefusal("too-few", "an event needs two players")
	ErrFull          = game.NewRefusal("full", "the event is full")
)

// What the roster refuses.
var (
	ErrEntered     = game.NewRefusal("entered", "already in the event")
	ErrNotEntered  = game.NewRefusal("not-entered", "not in the event")
	ErrEntryClosed = game.NewRefusal("entry-closed", "too late to enter the event")
	ErrArenaClosed = game.NewRefusal("arena-closed", "no more games start in the arena")
	ErrRemoved     = game.NewRefusal("removed", "removed by an organizer")
	ErrEliminated  = game.NewRefusal("eliminated", "already knocked out")
)

// What a pairing refuses.
var (
	ErrNoPairing     = game.NewRefusal("no-pairing", "no such pairing")
	ErrNotPaired     = game.NewRefusal("not-paired", "these two have no open pairing")
	ErrNotInPairing  = game.NewRefusal("not-your-pairing", "not a player in this pairing")
	ErrClosed        = game.NewRefusal("closed", "the pairing is closed")
	ErrHeld          = game.NewRefusal("held", "the pairing is held for the organizer")
	ErrNotHeld       = errors.New("the pairing is not held for want of a thread")
	ErrPlayingHere   = game.NewRefusal("playing-here", "the pairing is being played here")
	ErrOnPaper       = game.NewRefusal("on-paper", "the pairing is played on paper")
	ErrNotElsewhere  = game.NewRefusal("not-elsewhere", "the players have not both chosen to play elsewhere")
	ErrNoTime        = errors.New("a choice in a league needs the time")
	ErrWrongGame     = errors.New("not a game that the pairing is waiting for")
	ErrOnlyHere      = game.NewRefusal("only-here", "this variant cannot be played elsewhere")
	ErrSameSides     = game.NewRefusal("same-sides", "the players must swap sides for this game")
	ErrReportPending = game.NewRefusal("report-pending", "a report is waiting for an answer")
	ErrStaleReport   = game.NewRefusal("stale-report", "that report is no longer waiting for an answer")
	ErrOwnReport     = game.NewRefusal("own-report", "only the opponent can confirm a report")
)

// What a ruling cannot do.
var (
	ErrDecision    = game.NewRefusal("bad-option", "no such decision")
	ErrNoReason    = game.NewRefusal("no-reason", "a ruling needs a reason")
	ErrBye         = game.NewRefusal("bye", "a bye has no result to rule on")
	ErrNeedsWinner = game.NewRefusal("needs-winner", "a knockout pairing cannot be drawn")
	ErrSameResult  = game.NewRefusal("same-result", "the pairing has that result already")
	ErrDropped     = game.NewRefusal("dropped", "the pairing's round was dropped")
	ErrPlayedOn    = game.NewRefusal("played-on", "the knockout has been played on from this result")
	ErrTooFarBack  = game.NewRefusal("too-far-back", "two later rounds of the knockout have been paired")
)
