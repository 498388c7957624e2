package view

import (
	"slices"

	"tictactoe/game/tournament"
	"tictactoe/internal/calendar"
	"tictactoe/internal/model"
	"tictactoe/internal/zone"
)

func (g *gallery) questions() {
	events := slices.Repeat([]model.EventSummary{
		{Name: g.text.event, Format: tournament.Unpaired, Stage: tournament.Running},
		{Name: g.text.event, Format: tournament.Swiss, Stage: tournament.Running},
		{Name: g.text.event, Format: tournament.Knockout, Stage: tournament.Finished},
	}, MaxAnswers)
	g.add(
		g.v.AskWhichEvent(hugeID, events[:MaxAnswers]), g.v.AskIfNewEvent(hugeID, g.text.event, events[:MaxAnswers-1]),
		g.v.AskAMOrPM(hugeID, calendar.UnclearTime{AM: "friday 8:30am", PM: "friday 8:30pm"}),
		g.v.AskWhichZone(hugeID, zone.Search("a", now)[:MaxAnswers], now),
	)
}
