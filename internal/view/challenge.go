package view

import (
	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Challenge shows a new match. It names any permissions that the bot lacks for
// posting there by itself, as it will then be unable to announce a time-out.
func (v View) Challenge(o model.StartedMatch, missing discord.Permissions) discord.Message {
	m := v.Board(o.Match)
	if o.Over() { // It ended while this post was waiting to be sent.
		return m
	}
	invited := o.Challenger.Opponent()
	how := small(v.text("challenge.how"))
	if o.Continues() {
		invited = o.Turn()
		how = ""
	}
	opponent := v.player(o.Match, invited)
	if o.Ping {
		opponent = v.mention(o.Player(invited))
		m.Ping = pings(o.Player(invited))
	}
	invitation := v.fill("challenge."+challengeKind(o.Match), with{
		"Challenger": v.player(o.Match, o.Challenger),
		"Opponent":   opponent,
	})
	m.Content = lines(invitation, m.Content, how)
	if missing != 0 {
		m.Content = lines(m.Content, small(v.fill("challenge.mute", with{"Permissions": v.permissions(missing)})))
	}
	return m
}

func challengeKind(m model.Match) string {
	switch {
	case m.Continues():
		return "next"
	case m.Practice:
		return "practice"
	case m.RematchOf != 0:
		return "rematch"
	case m.Computer != game.Empty:
		return "computer"
	case m.O == game.Nobody:
		return "anyone"
	}
	return "opponent"
}

// OpeningThread tells a challenger where to look.
func (v View) OpeningThread(o model.StartedMatch) discord.Message {
	text := v.text("challenge.opening-thread")
	if o.PingWithheld() {
		text = lines(text, v.NotPinged(o).Content)
	}
	return private(text)
}

// NotPinged tells a challenger that their opponent was not notified.
func (v View) NotPinged(o model.StartedMatch) discord.Message {
	return private(v.fill("challenge.not-pinged", with{"Opponent": v.player(o.Match, o.Challenger.Opponent())}))
}
