package view

import (
	"slices"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/calendar"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/zone"
)

const (
	// MaxAnswers is how many buttons a question has room for.
	MaxAnswers = 5 * answersInRow

	answersInRow = 3  // More would not fit on a phone.
	longestLabel = 80 // Discord's limit for a button.
)

// question is private, and has a button for each answer.
func question(command id.Interaction, text string, answers []string) discord.Message {
	var buttons []discord.Button
	for n, label := range answers {
		press := Press{Action: Answer, Question: command, Choice: n}
		buttons = append(buttons, button(shorten(label, longestLabel), discord.Grey, press))
	}
	m := private(text)
	m.Rows = slices.Collect(slices.Chunk(buttons, answersInRow))
	return m
}

// AskWhichEvent offers the events that a command could mean.
func (v View) AskWhichEvent(command id.Interaction, events []model.EventSummary) discord.Message {
	return v.offerEvents(command, v.text("question.which-event"), events)
}

// AskIfNewEvent offers the events that have nearly the typed name, and last a new one.
func (v View) AskIfNewEvent(command id.Interaction, typed string, events []model.EventSummary) discord.Message {
	text := v.fill("question.similar-event", with{"Event": escape(typed)})
	return v.offerEvents(command, text, events, v.fill("question.new-event", with{"Event": model.CleanText(typed)}))
}

func (v View) offerEvents(command id.Interaction, text string, events []model.EventSummary, otherAnswers ...string) discord.Message {
	var list, answers []string
	for _, e := range events {
		list = append(list, "- "+join(separator, bold(escape(e.Name)), v.kindOfEvent(e)))
		answers = append(answers, model.CleanText(e.Name))
	}
	text = lines(text, v.fit(list, "\n", discord.MaxContent-length(text)))
	return question(command, text, append(answers, otherAnswers...))
}

func (v View) kindOfEvent(e model.EventSummary) string {
	stage := v.text("stage." + string(e.Stage))
	if !e.Format.HasRoster() {
		return stage
	}
	format := v.text("format." + string(e.Format))
	if e.Stage == tournament.Running {
		return format
	}
	return join(separator, format, stage)
}

// AskAMOrPM offers both readings of a start, the earlier in the day first.
func (v View) AskAMOrPM(command id.Interaction, start calendar.UnclearTime) discord.Message {
	return question(command, v.text("question.am-or-pm"), []string{start.AM, start.PM})
}

// AskWhichZone offers places, each with its present time.
func (v View) AskWhichZone(command id.Interaction, places []zone.Name, now time.Time) discord.Message {
	var answers []string
	for _, place := range places {
		answers = append(answers, zoneLabel(place, now))
	}
	return question(command, v.text("question.which-zone"), answers)
}
