package view

import (
	"cmp"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/calendar"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

func roleOf(e model.Event) string { return "<@&" + string(e.Schedule.Role) + ">" }

// schedule is the part of a sign-up that says when it is played, and for what.
func (v View) schedule(e model.Event) (text string) {
	p := e.Schedule
	if e.Stage == tournament.SignUp && !p.Starts.IsZero() {
		text = v.fill("schedule.starts", with{"When": moment(p.Starts)})
		if p.Repeat != "" {
			text = join(separator, text, v.text("repeat."+string(p.Repeat)))
		}
	}
	if p.Season != "" {
		text = lines(text, v.fill("schedule.season", with{"Season": escape(p.Season)}))
	}
	if p.Prize() != "" && !e.Over() {
		text = lines(text, v.fill("schedule.role", with{"Role": roleOf(e)}))
	}
	return text
}

func (v View) howItStarts(e model.Event) string {
	if e.Schedule.Starts.IsZero() {
		return v.text("event.how-to-start")
	}
	return v.text("schedule.by-itself")
}

func (v View) startsSoon(e model.Event, number int) discord.Message {
	shows := e.CardState(model.Card{Kind: model.CardReminder, Number: number})
	if e.Stage != tournament.SignUp {
		return discord.Message{Content: small(v.fill("schedule.reminder-over", with{"Event": v.eventName(e)})), Shows: shows}
	}
	players := pings(e.Reminded(number)...)
	reminder := v.fill("schedule.reminder", with{"Event": v.eventName(e), "When": countdown(e.Schedule.Starts)})
	return discord.Message{Content: lines(reminder, v.mentions(players...)), Ping: players, Shows: shows}
}

func (v View) calledOff(e model.Event) discord.Message {
	text := v.fill("schedule.called-off", with{"Event": v.eventName(e)})
	if e.Schedule.Unattended+1 >= calendar.MaxUnattended {
		text = join(" ", text, v.text("schedule.given-up"))
	}
	return discord.Message{Content: text}
}

// stopsRepeating follows the news that an event was cancelled.
func (v View) stopsRepeating(e model.Event) string {
	if e.Schedule.Repeat == "" {
		return ""
	}
	return v.text("schedule.stopped")
}

// Listing renders an event's entry in the server's Events list.
func Listing(s model.Subject) discord.Listing {
	v := In(s.Locale)
	e := s.Record
	name := shorten(cmp.Or(model.CleanText(e.Name), v.text("event.nameless")), discord.MaxName)
	return discord.NewListing(name, v.text("schedule.listed"), address(e.Guild, e.Channel, 0), e.Schedule.Starts)
}

var problemKeys = map[model.PermissionProblem]string{
	model.CannotList:     "permission-problem.list",
	model.CannotGive:     "permission-problem.give",
	model.RoleUnfit:      "permission-problem.unfit",
	model.RoleGone:       "permission-problem.gone",
	model.NeedsTwoFactor: "permission-problem.two-factor",
}

func (v View) permissionProblem(e model.Event, problem model.PermissionProblem) string {
	return v.fill(problemKeys[problem], with{"Event": v.eventName(e), "Role": roleOf(e)})
}

// PermissionProblems tells the organizer of a new tournament what the bot cannot do
// for it. The link, if there is one, grants the permissions.
func (v View) PermissionProblems(e model.Event, all []model.PermissionProblem, link string) discord.Message {
	var text string
	for _, problem := range all {
		text = lines(text, v.permissionProblem(e, problem))
	}
	if link == "" {
		return private(text)
	}
	return private(lines(text, v.fill("permission-problem.link", with{"Link": link})))
}

// OrganizerNotes tells whoever has created a tournament what to expect of the classic
// game, and what the bot cannot do for it. It reports false if there is nothing to tell.
func (v View) OrganizerNotes(e model.Event, problems []model.PermissionProblem, link string) (discord.Message, bool) {
	var text string
	if len(problems) > 0 {
		text = v.PermissionProblems(e, problems, link).Content
	}
	if e.Variant == game.Classic {
		text = lines(text, v.fill("event.classic-draws", with{"Vanishing": v.variant(game.Vanishing), "Ultimate": v.variant(game.Ultimate)}))
	}
	return private(text), text != ""
}

// laterPermissionProblem pings the organizer about a problem that came up after their command was answered.
func (v View) laterPermissionProblem(e model.Event, problem model.PermissionProblem) discord.Message {
	m := discord.Message{Content: v.permissionProblem(e, problem), Ping: pings(e.Organizer)}
	if len(m.Ping) > 0 {
		m.Content = v.mention(e.Organizer) + " " + m.Content
	}
	return m
}
