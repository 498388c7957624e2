package commands

import (
	"strings"

	"tictactoe/internal/discord"
	"tictactoe/internal/view"
)

// help serves the command, which opens on the first topic, and its buttons.
func help(r *request) (reply, error) {
	guide := view.Guide{Invite: r.invitation(discord.InviteLink)}
	if !r.ServersOnly {
		guide.Install = discord.InstallLink(r.Application)
	}
	for _, c := range allCommands() {
		guide.Entries = append(guide.Entries, view.HelpEntry{
			Topic:    c.topic(),
			Audience: c.audience,
			Usage:    c.usage(),
			Key:      descriptionKey(c.name),
		})
	}
	m := r.private().Help(guide, r.press.Topic)
	if r.Type == discord.Click {
		return replace(m), nil
	}
	return sayPrivately(m), nil
}

func (c command) topic() view.Topic {
	switch {
	case c.audience == view.Organizers, c.audience == view.Managers:
		return view.Organizing
	case strings.HasPrefix(strings.ToLower(c.name), "judge"):
		return view.Judging
	}
	return view.Playing
}

func (c command) usage() string {
	if c.onMenu {
		return c.name
	}
	usage := "/" + c.name
	for _, o := range c.options {
		if o.Required {
			usage += " " + o.Name
		} else {
			usage += " [" + o.Name + "]"
		}
	}
	return usage
}
