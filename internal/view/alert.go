package view

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// alert brings the organizer the pairings that are held for one cause. A single one comes with its report.
func (v View) alert(e model.Event, cause tournament.Hold) discord.Message {
	m := discord.Message{Ping: pings(e.Organizer), Shows: e.CardState(model.Card{Kind: model.CardAlert, Cause: cause})}
	who, advice := with{"Organizer": v.mention(e.Organizer), "Event": v.eventName(e)}, "call.rule"
	if cause == tournament.NoThread {
		advice = "call.reopen"
	}
	switch held := e.HeldFor(cause); len(held) {
	case 0:
		m.Content, m.Ping = v.fill("call.over", who), nil
	case 1:
		p, state := held[0], lines(bold(v.versus(e, held[0])), v.text("held."+string(cause)))
		if p.Report.EnteredBy != game.Nobody {
			state = v.Pairing(e, p.Number).Content
		}
		m.Content = lines(v.fill("call.title", who), state, v.fill(advice, with{"Number": number(p.Number), "Name": nameInHint(e.Name)}), pairingLink(e, p))
	default:
		m.Content = lines(v.fill("call.several", who), v.text("held."+string(cause)), v.fill(advice, with{"Number": "…", "Name": nameInHint(e.Name)}))
		var list []string
		for _, p := range held {
			list = append(list, "- "+join(" ", v.versus(e, p), pairingLink(e, p)))
		}
		m.Content = lines(m.Content, v.fit(list, "\n", discord.MaxContent-length(m.Content)))
	}
	return m
}
