package view

import (
	"cmp"
	"slices"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

func (v View) eventName(e model.Event) string {
	return cmp.Or(escape(e.Name), v.text("event.nameless"))
}

func (v View) entrant(e model.Event, p game.PlayerID) string { return v.name(p, e.People) }

// plainName is for where there is no markdown and no mentions: a thread's name or a suggestion.
func plainName(e model.Event, p game.PlayerID) string {
	return cmp.Or(Tidy(e.People[p].Name), "?")
}

func (v View) eventTitle(e model.Event, what string) string {
	return "### " + v.fill("event.title", with{"What": what, "Event": v.eventName(e)})
}

// SignUp shows a tournament's rules and roster.
func (v View) SignUp(e model.Event) discord.Message {
	var rounds string
	if e.Rounds > 0 {
		rounds = v.count("event.rounds", e.Rounds)
	}
	noShow := "rules.no-show"
	if e.Format == tournament.Knockout {
		noShow = "rules.no-show-knockout"
	}
	rules := lines(
		v.eventTitle(e, v.text("event.sign-up")),
		join(separator, v.text("format."+string(e.Format)), rounds, v.clock(e.Clock)),
		"- "+v.text("rules.scoring"), "- "+v.text("rules."+string(e.Format)), "- "+v.text(noShow),
		bold(v.count("event.players", len(e.Entrants))),
	)
	var roster []string
	for _, entrant := range e.Entrants {
		roster = append(roster, v.entrant(e, entrant.Player))
	}
	hint := small(v.text("event.how-to-start"))
	return discord.Message{
		Embeds: boxed(lines(rules+" "+v.fit(roster, ", ", discord.MaxDescription-length(rules+hint)), hint)),
		Rows:   row(v.joinButton(e), button(v.text("button.leave"), discord.Grey, Press{Action: Leave, Event: e.ID})),
		Shows:  e.Drawing(model.CardSignUp, 0),
	}
}

func (v View) joinButton(e model.Event) discord.Button {
	return button(v.text("button.join"), discord.Green, Press{Action: Join, Event: e.ID})
}

// Roster announces that a player has entered or left.
func (v View) Roster(e model.Event, player game.PlayerID) discord.Message {
	entrant, entered := e.Entrant(player)
	key := "roster.added"
	switch {
	case !entered:
		key = "roster.removed"
	case entrant.Withdrawn:
		key = "roster.withdrawn"
	case e.Stage == tournament.Running && e.Round() < e.Rounds:
		key = "roster.late"
	}
	return discord.Message{Content: v.fill(key, with{"Member": v.mention(player), "Event": v.eventName(e)})}
}

// Started announces the start of play, or a new attempt at opening threads.
func (v View) Started(e model.Event, reopened bool) discord.Message {
	if reopened {
		return discord.Message{Content: v.text("event.reopened")}
	}
	return discord.Message{Content: v.fill("event.started", with{
		"Event": v.eventName(e), "Players": v.count("event.field", len(e.Entrants)), "Rounds": v.count("event.rounds", e.Rounds),
	})}
}

// Cancelled announces that an event was stopped.
func (v View) Cancelled(e model.Event) discord.Message {
	return discord.Message{Content: v.fill("event.cancelled", with{"Event": v.eventName(e)})}
}

func (v View) roundOf(e model.Event, round int) string {
	return v.fill("event.round", with{"Round": number(round), "Rounds": number(e.Rounds)})
}

// round heads a round's threads, and accounts for the pairings that get none.
func (v View) round(e model.Event, round int) discord.Message {
	var unplayed []string
	for _, p := range e.RoundPairings(round) {
		if !p.Open() && e.Threads[p.Number] == 0 {
			unplayed = append(unplayed, "- "+v.outcome(e, p))
		}
	}
	text := lines(v.eventTitle(e, v.roundOf(e, round)), v.fit(unplayed, "\n", discord.MaxContent*2/3))
	if len(unplayed) < len(e.RoundPairings(round)) {
		text = lines(text, v.text("event.threads"))
	}
	buttons := []discord.Button{v.standingsButton(e)}
	if round == e.Round() && e.TakesLatecomers() {
		buttons = append(buttons, v.joinButton(e))
	}
	return discord.Message{Content: text, Rows: row(buttons...), Shows: e.Drawing(model.CardRound, round)}
}

// Status says whom a tournament is waiting for.
func (v View) Status(e model.Event) discord.Message {
	if e.Stage == tournament.SignUp {
		return v.SignUp(e)
	}
	open := slices.DeleteFunc(slices.Clone(e.Pairings), func(p tournament.Pairing) bool { return !p.Open() })
	// What needs the organizer must not be cut off the end.
	slices.SortStableFunc(open, func(a, b tournament.Pairing) int { return cmp.Compare(b.Hold, a.Hold) })
	var waiting []string
	for _, p := range open {
		var thread string
		if e.Threads[p.Number] != 0 {
			thread = "<#" + number(e.Threads[p.Number]) + ">"
		}
		waiting = append(waiting, lines(bold(v.versus(p)), join(" ", v.waitingFor(e, p), thread)))
	}
	if waiting == nil {
		waiting = []string{v.text("event.nobody-awaited")}
	}
	title := v.eventTitle(e, v.stage(e))
	return discord.Message{Embeds: boxed(lines(title, v.fit(waiting, "\n", discord.MaxDescription-length(title))))}
}

func (v View) stage(e model.Event) string {
	if e.Stage == tournament.Running && e.Format != tournament.Unpaired {
		return v.roundOf(e, e.Round())
	}
	return v.text("stage." + string(e.Stage))
}

// NewEventName starts the name of an event that /result had to create.
func (v View) NewEventName() string { return v.text("event.new-name") }
