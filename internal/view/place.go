package view

import (
	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// NeedsBot refuses what works only in a server that has the bot. It holds the link that
// invites it, or is empty if only the bot's owner can.
type NeedsBot string

func (NeedsBot) Error() string { return "the bot is not in this place" }

// InPrivateThread adds to a new match's board what the bot cannot promise there.
func (v View) InPrivateThread(m discord.Message) discord.Message {
	m.Content = lines(m.Content, small(v.text("place.private-thread")))
	return m
}

// noPings warns the players of a one-day game that nobody will remind them.
func (v View) noPings(m model.Match) string {
	if !m.StartedWithoutBot || m.Clock < game.Day || m.Computer != game.Empty {
		return ""
	}
	return v.text("place.no-pings")
}
