package view

import (
	"errors"

	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// mostUnfinished is how many unfinished games and events an answer lists.
const mostUnfinished = 8

// AskToForget asks a member to confirm what cannot be undone.
func (v View) AskToForget() discord.Message { return v.askToForget(v.text("forget.ask")) }

// AskToForgetEverywhere is AskToForget for every server and conversation.
func (v View) AskToForgetEverywhere() discord.Message {
	return v.askToForget(v.text("forget.ask-everywhere"))
}

func (v View) askToForget(question string) discord.Message {
	m := private(question + " " + v.text("forget.games-stay"))
	m.Rows = row(
		button(v.text("button.forget"), discord.Red, Press{Action: Forget, Yes: true}),
		button(v.text("button.keep"), discord.Grey, Press{Action: Forget}),
	)
	return m
}

// RecordKept replaces that question after a no.
func (v View) RecordKept() discord.Message { return discord.Message{Content: v.text("forget.kept")} }

// Forgotten replaces that question after a yes.
func (v View) Forgotten() discord.Message { return discord.Message{Content: v.text("forget.done")} }

// ForgottenEverywhere replaces that question, and lists the games and events that still hold the person.
func (v View) ForgottenEverywhere(refusals []error) discord.Message {
	if len(refusals) == 0 {
		return discord.Message{Content: v.text("forget.done-everywhere")}
	}
	text := v.text("forget.done-except")
	for _, why := range refusals[:min(len(refusals), mostUnfinished)] {
		if e, ok := errors.AsType[model.MatchError](why); ok {
			text = lines(text, "- "+link(e.Match))
		} else if e, ok := errors.AsType[model.EventError](why); ok {
			text = lines(text, "- "+bold(escape(e.Name))+" "+address(e.Guild, e.Channel, 0))
		}
	}
	return discord.Message{Content: text}
}
