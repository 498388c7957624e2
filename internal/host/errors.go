package host

import (
	"errors"

	"tictactoe/internal/store"
)

// ErrRepeated reports a request that was decided before. It gets no second answer.
var ErrRepeated = errors.New("the interaction was already handled")

// What the host refuses, beside what the rules do.
var (
	ErrNoMatch      = errors.New("no match in this channel")
	ErrUnknownMatch = errors.New("no such match in this server")
	ErrNeverPlayed  = errors.New("no finished match to review")
	ErrStillOn      = errors.New("the match is still on")
	ErrBusy         = errors.New("the channel has a match")
	ErrOutdated     = errors.New("the board has changed")
	ErrNotShown     = errors.New("the match's first board has not been posted")
	ErrRematched    = errors.New("the rematch was already started")
	ErrOpponentGone = errors.New("the opponent's record was erased")
	ErrPlaying      = errors.New("the member has a live match")

	ErrReserved     = errors.New("the thread belongs to an open pairing")
	ErrInEvent      = errors.New("the member is in an unfinished tournament")
	ErrNoEvent      = errors.New("no event in this channel")
	ErrUnknownEvent = errors.New("no event of that name")
	ErrEventBusy    = errors.New("the channel has a tournament")
	ErrNameTaken    = errors.New("an event has that name")
	ErrNoPairing    = errors.New("the member has no open pairing")
	ErrNoThread     = errors.New("the pairing has no thread")
	ErrOtherChannel = errors.New("the event belongs to another channel")
	ErrPlayerGone   = errors.New("a player's record was erased")
	ErrStranger     = errors.New("the member named as X is not one of the pairing's players")
)

// A MatchError is a refusal and the match that it is about, as that stands.
type MatchError struct {
	Match store.Match
	Err   error
}

func (e MatchError) Error() string { return e.Err.Error() }
func (e MatchError) Unwrap() error { return e.Err }

// An EventError is a refusal and the name of the event that it is about.
type EventError struct {
	Name string
	Err  error
}

func (e EventError) Error() string { return e.Err.Error() }
func (e EventError) Unwrap() error { return e.Err }
