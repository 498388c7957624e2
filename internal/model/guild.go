package model

import (
	"time"

	"tictactoe/internal/id"
)

// A Guild is a server or conversation that has stored something.
type Guild struct {
	ID             id.Guild
	Locale         string    // Of public text: the language in its settings, or else the one that Discord gave.
	Away           bool      // Down, or removed: its members cannot play.
	Removed        time.Time // When the bot was removed from it, unless anybody has played there since.
	UsedWithoutBot time.Time // When it was last played in, if the bot is not there. Otherwise zero.
}

// WithoutBot reports whether Discord would refuse any call on its channels.
func (g Guild) WithoutBot() bool { return !g.UsedWithoutBot.IsZero() || !g.Removed.IsZero() }
