package view

import (
	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Challenge shows a new match. Any permissions that the bot lacks for posting
// there by itself are named, as time-outs will pass in silence.
func (v View) Challenge(o model.StartedMatch, missing discord.Permissions) discord.Message {
	if o.Over() { // It has waited so long to be posted.
		return v.Board(o.Match)
	}
	m, invited, how := v.Board(o.Match), o.Challenger.Opponent(), small(v.text("challenge.how"))
	if o.Continues() {
		invited, how = o.Turn(), ""
	}
	opponent := v.player(o.Match, invited)
	if o.Ping {
		opponent, m.Ping = v.mention(o.Player(invited)), pings(o.Player(invited))
	}
	invitation := v.fill("challenge."+challengeKind(o.Match), with{"Challenger": v.player(o.Match, o.Challenger), "Opponent": opponent})
	if m.Content = lines(invitation, m.Content, how); missing != 0 {
		m.Content = lines(m.Content, small(v.fill("challenge.mute", with{"Permissions": v.permissions(missing)})))
	}
	return m
}

func challengeKind(m model.Match) string {
	switch {
	case m.Continues():
		return "next"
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
