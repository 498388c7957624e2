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
	who := with{"Organizer": v.mention(e.Organizer), "Event": v.eventName(e)}
	advice := func(pairing string) string {
		key := "alert.rule"
		if cause == tournament.NoThread {
			key = "alert.reopen"
		}
		return v.fill(key, with{"Number": pairing, "Name": nameInHint(e.Name)})
	}
	held := e.HeldFor(cause)
	switch len(held) {
	case 0:
		m.Content = v.fill("alert.over", who)
		m.Ping = nil
	case 1:
		p := held[0]
		state := lines(bold(v.versus(e, p)), v.text("held."+string(cause)))
		if p.Report.EnteredBy != game.Nobody {
			state = v.Pairing(e, p.Number).Content
		}
		m.Content = lines(v.fill("alert.title", who), state, advice(number(p.Number)), pairingLink(e, p))
	default:
		m.Content = lines(v.fill("alert.several", who), v.text("held."+string(cause)), advice("…"))
		var list []string
		for _, p := range held {
			list = append(list, "- "+join(" ", v.versus(e, p), pairingLink(e, p)))
		}
		m.Content = lines(m.Content, v.fit(list, "\n", discord.MaxContent-length(m.Content)))
	}
	return m
}
