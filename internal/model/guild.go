package model

import (
	"time"

	"tictactoe/internal/id"
)

// A Guild is a server that has stored something.
type Guild struct {
	ID      id.Guild
	Locale  string
	Away    bool      // Down, or without the bot: its members cannot play.
	Removed time.Time // When the bot was removed from it, if it was.
}
