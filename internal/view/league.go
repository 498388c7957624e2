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

// withOpeningPings has a game's first board notify the players who may have looked away.
func (v View) withOpeningPings(board discord.Message, s model.Subject) discord.Message {
	p, _ := s.Record.Pairing(s.Pairing)
	switch {
	case s.Game.Over():
		return board
	case s.Record.Correspondence() && s.Number > 1:
		// The previous game's end was only an edit, which notified nobody.
		return v.boardWithPing(s.Game)
	case s.Record.League() && !slices.ContainsFunc(p.Games, tournament.Game.Hosted):
		// One player may have pressed Ready ten minutes ago.
		board.Content = lines(v.mentions(s.Game.X, s.Game.O), board.Content)
		board.Ping = pings(s.Game.X, s.Game.O)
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
