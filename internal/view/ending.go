package view

import (
	"slices"

	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// AskToFinish says what ending a tournament now would cost.
func (v View) AskToFinish(e model.Event) discord.Message {
	m := private(v.fill("finish.ask", with{"Event": v.eventName(e)}))
	if e.Format.HasRounds() {
		m.Content = lines(m.Content, v.fill("finish.drops", with{"Round": number(e.Round())}))
	}
	if e.IsArena() {
		m.Content = lines(m.Content, v.text("arena.closed"))
	}
	m.Rows = row(button(v.text("button.yes-finish"), discord.Red, Press{Action: Finish, Event: e.ID, Round: e.Round()}))
	return m
}

// Finished replaces that question after a yes.
func (v View) Finished(e model.Event) discord.Message {
	if !e.Over() { // An arena waits for its last games.
		return private(v.stage(e))
	}
	return private(v.eventTitle(e, v.stage(e)))
}

// endedEarly is empty unless the event's last round was dropped.
func (v View) endedEarly(e model.Event) string {
	if !e.EndedEarly() {
		return ""
	}
	return v.fill("outcome.dropped", with{"Round": number(e.Round())})
}

// playoffButtons holds the Playoff button, if the event can have a playoff.
func (v View) playoffButtons(e model.Event) []discord.Button {
	if len(tournament.PlayoffSizes(len(e.PlayoffField()))) == 0 {
		return nil
	}
	return []discord.Button{button(v.PlayoffWord(), discord.Grey, Press{Action: Playoff, Event: e.ID})}
}

// PlayoffWord ends the name of a playoff.
func (v View) PlayoffWord() string { return v.text("button.playoff") }

// AskPlayoffSize shows who would be in a playoff, with a button for each size.
func (v View) AskPlayoffSize(e model.Event) (discord.Message, error) {
	field := e.PlayoffField()
	sizes := tournament.PlayoffSizes(len(field))
	if len(sizes) == 0 {
		return discord.Message{}, tournament.ErrTooFew
	}
	var seeds []string
	for n, s := range field[:slices.Max(sizes)] {
		points := v.fill("standings.points", with{"Points": s.Points.String()})
		seeds = append(seeds, join(separator, rank(n+1)+" "+v.entrant(e, s.Player), points))
	}
	var buttons []discord.Button
	for _, size := range sizes {
		label := v.fill("playoff.top", with{"Number": number(size)})
		buttons = append(buttons, button(label, discord.Green, Press{Action: StartPlayoff, Event: e.ID, Size: size}))
	}
	m := private(v.fill("playoff.ask", with{"Event": v.eventName(e)}))
	m.Embeds = boxed(lines(seeds...))
	m.Rows = row(buttons...)
	return m, nil
}
