package view

import (
	"tictactoe/internal/discord"
)

// An Audience is who may use a command.
type Audience string

// The audiences.
const (
	Anyone     Audience = "anyone" // In DMs too.
	Members    Audience = "members"
	Organizers Audience = "organizers"
	Managers   Audience = "managers"
)

// A HelpEntry is a command as it is typed, and the key of its description.
type HelpEntry struct {
	Audience   Audience
	Usage, Key string
}

// Help lists commands, which come grouped by audience.
func (v View) Help(entries []HelpEntry) discord.Message {
	text := v.text("help.intro")
	for n, e := range entries {
		if n == 0 || e.Audience != entries[n-1].Audience {
			text = lines(text, "### "+v.text("help."+string(e.Audience)))
		}
		text = lines(text, "`"+e.Usage+"` "+v.text(e.Key))
	}
	return discord.Message{Embeds: boxed(text), Private: true}
}

// Pointer fills a private placeholder when the real answer turns out to be public.
func (v View) Pointer() discord.Message { return private(v.text("word.see-below")) }
