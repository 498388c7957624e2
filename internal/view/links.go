package view

import (
	"cmp"
	"fmt"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// address links to a message, or with 0 to its channel.
func address(guild id.Guild, channel id.Channel, message id.Message) string {
	place := "@me"
	if guild.IsServer() {
		place = number(guild)
	}
	link := fmt.Sprintf("https://discord.com/channels/%s/%d", place, channel)
	if message != 0 {
		link += "/" + number(message)
	}
	return link
}

func link(m model.Match) string { return address(m.Guild, cmp.Or(m.Channel, m.Parent), m.Message) }

func pairingLink(e model.Event, p tournament.Pairing) string { return threadLink(e.Threads[p.Number]) }

func threadLink(thread id.Channel) string {
	if thread == 0 {
		return ""
	}
	return "<#" + number(thread) + ">"
}
