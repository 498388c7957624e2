package model

import (
	"time"

	"tictactoe/internal/id"
)

// A Guild is a server that has stored something.
type Guild struct {
	ID      id.Guild
	Locale  string    // Of public text: the language in its settings, or else the one that Discord gave.
	Away    bool      // Down, or without the bot: its members cannot play.
	Removed time.Time // When the bot was removed from it, if it was.
}
