package model

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
)

// A PendingSheet is a sheet of results that awaits its Post button.
type PendingSheet struct {
	ID        id.Interaction // That which brought it.
	Guild     id.Guild
	Sender    game.PlayerID
	Event     id.Event // 0 if it had none yet,
	EventName string   // and the name that was asked for, if any.
	Expires   time.Time
	Games     string // Its good rows, as JSON; empty once they are posted.
}

// A PostedSheet is a whole event, and the results that a sheet added to it.
type PostedSheet struct {
	Event
	Added int // How many,
	Last  int // and the number of the last.
}

// What is refused about sheets and their guests.
const (
	ErrSheetPaired  Refusal = "sheet-paired"
	ErrSheetFull    Refusal = "sheet-full"
	ErrSheetGone    Refusal = "sheet-gone"
	ErrSheetPosted  Refusal = "sheet-posted"
	ErrNotYourSheet Refusal = "not-your-sheet"
	ErrNoGuest      Refusal = "no-guest"
	ErrGuestName    Refusal = "guest-name"
	ErrGuestTaken   Refusal = "guest-taken"
)
