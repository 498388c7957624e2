package view

import (
	"cmp"
	"slices"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// attendance gives an event's rule for showing up.
func (v View) attendance(e model.Event) string {
	if e.Correspondence() {
		return v.text("league.correspondence")
	}
	key := "rules.no-show"
	if e.Format.Eliminates() {
		key += "-knockout"
	}
	window := cmp.Or(e.ReadyWithin, tournament.AnswerWindow)
	return join(" ", v.fill(key, with{"Within": v.text("ready-within." + number(window/time.Second))}), v.howToMeet(e))
}

func (v View) howToMeet(e model.Event) string {
	if !e.League() {
		return ""
	}
	return v.text("league.how")
}

// rousing has a game's first board notify the players who may have looked away.
func (v View) rousing(board discord.Message, n model.Subject) discord.Message {
	switch p, _ := n.Record.Pairing(n.Pairing); {
	case n.Game.Over():
	case n.Record.Correspondence() && n.Number > 1: // The last game's end was only an edit.
		return v.turn(n.Game)
	case n.Record.League() && !slices.ContainsFunc(p.Games, tournament.Game.Hosted): // One has been ready for up to ten minutes.
		board.Content = lines(v.mentions(n.Game.X, n.Game.O), board.Content)
		board.Ping = pings(n.Game.X, n.Game.O)
	}
	return board
}

// invitation is Pairing, notifying the opponent of whoever is ready.
func (v View) invitation(e model.Event, pairing int) discord.Message {
	p, _ := e.Pairing(pairing)
	m := v.Pairing(pinging(e, p.Invited()), pairing)
	m.Ping = pings(p.Invited())
	return m
}
