package view

import (
	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Result posts the game that an organizer has just entered.
func (v View) Result(entered model.Entered, zeroAsO bool) discord.Message {
	e := entered.Event
	p, _ := e.Pairing(entered.Number)
	g := p.Games[entered.Game-1]
	title := "result.title"
	if e.Format != tournament.Unpaired {
		title = "result.title-paired"
	}
	text := lines(bold(v.fill(title, with{"Event": v.eventName(e), "Number": number(p.Number), "Game": number(entered.Game)})), v.enteredGame(g))
	if zeroAsO {
		text = lines(text, v.text("judge.zero-as-o"))
	}
	if entered.Created {
		text = lines(text, v.fill("result.new-event", with{"Event": v.eventName(e)}))
	}
	if p.Open() {
		text = lines(text, v.waitingFor(e, p))
	} else if e.Format != tournament.Unpaired {
		text = lines(text, v.outcome(e, p))
	}
	return discord.Message{Content: lines(text, small(v.fill("result.entered-by", with{"Member": v.mention(g.EnteredBy)})), v.ownGame(p, g.EnteredBy))}
}

// ownGame discloses that an organizer acted on a pairing of their own.
func (v View) ownGame(p tournament.Pairing, organizer game.PlayerID) string {
	if !p.Has(organizer) {
		return ""
	}
	return "⚠️ " + v.fill("result.own-game", with{"Member": v.mention(organizer)})
}

// enteredGame shows a game played elsewhere.
func (v View) enteredGame(g tournament.Game) string {
	b, _ := game.ParseBoard(g.Board) // It was judged before it was stored.
	verdict, _ := b.Judge()
	result := v.text("ending.draw")
	if g.Winner != game.Nobody {
		result = "🏆 " + v.line(v.mention(g.Winner), verdict.Line)
	}
	return lines(sides(v.mention(g.X), v.mention(g.O)), grid(b), result)
}

// Ruling announces the event's nth ruling.
func (v View) Ruling(e model.Event, n int) discord.Message {
	r := e.Rulings[n-1]
	p, _ := e.Pairing(r.Pairing)
	return discord.Message{Content: lines(
		bold(v.fill("ruling.title", with{"Event": v.eventName(e), "Member": v.mention(r.By)})),
		v.versus(p),
		v.fill("decided."+string(r.Decision), with{"First": v.mention(p.First), "Second": v.mention(p.Second)}),
		v.fill("ruling.reason", with{"Reason": escape(r.Reason)}),
		v.ownGame(p, r.By),
	), Rows: row(v.standingsButton(e))}
}
