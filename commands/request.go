package commands

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

// A request is one interaction on its way through a handler.
type request struct {
	*discord.Interaction
	made    time.Time // By the host's clock.
	ctx     context.Context
	host    *host.Host
	discord Discord
	judged  *judgedEditors
	command string           // Its name in the table; empty for a button.
	options []discord.Option // Those of the subcommand, if there is one.
	press   view.Press
	usual   *model.Settings // Nil until they are needed.

	roleRefusal error // See guardingRole.
}

// private words what only the member sees, in their language.
func (r *request) private() view.View { return view.In(r.Locale) }

// public words what the channel sees, in the server's language. Where the bot is absent, it is the member's.
func (r *request) public() view.View {
	if !r.Place().HasBot() {
		return r.private()
	}
	return view.In(cmp.Or(r.host.Servers.Language(r.ctx, r.Guild), r.GuildLocale, r.Locale))
}

// inPlace words what replaces the clicked message, for whoever can see that.
func (r *request) inPlace() view.View {
	if r.Clicked.Private() {
		return r.private()
	}
	return r.public()
}

// about words a match for the channel.
func (r *request) about(m model.Match) view.View {
	if m.Locale != "" {
		return view.In(m.Locale)
	}
	return r.public()
}

// invitation returns a link that invites the bot, or nothing if it would work only for the bot's owner.
func (r *request) invitation(link func(id.Application) string) string {
	if r.PrivateBot {
		return ""
	}
	return link(r.Application)
}

func (r *request) call() host.Call {
	c := host.Call{
		ID: r.ID, RoleRefusal: r.roleRefusal,
		Guild: r.Guild, Locale: r.GuildLocale, Channel: r.Channel.ID, By: person(r.Member),
		Place: r.Place(), ForcedPrivate: r.ForcedPrivate(),
		Moderator: r.Member.Permissions.Missing(discord.ManageMessages) == 0,
	}
	if !c.Place.HasBot() {
		c.Locale = r.Locale
	}
	if r.Channel.IsThread() {
		c.Parent = r.Channel.Parent
	}
	return c
}

func person(m discord.Member) model.Person {
	return model.Person{ID: m.User.ID, Name: m.DisplayName(), Username: m.User.Username}
}

// value returns an option, or the zero value if it was left out.
func value[T ~string | ~int | ~bool](r *request, name string) (v T) {
	for _, o := range r.options {
		if o.Name == name {
			_ = json.Unmarshal(o.Value, &v) // A value of another type counts as left out.
		}
	}
	return v
}

func (r *request) text(name string) string { return value[string](r, name) }

func (r *request) seconds(name string) time.Duration {
	return time.Duration(value[int](r, name)) * time.Second
}

// line returns a text that is to be stored and shown, on one clean line.
func (r *request) line(name string) string { return model.CleanText(r.text(name)) }

// number reads a number that was typed or picked from a list, and gives 0 for anything else.
func (r *request) number(name string) int64 {
	n, err := strconv.ParseUint(strings.TrimLeft(r.line(name), "# "), 10, 63)
	if err != nil {
		return 0
	}
	return int64(n)
}

// member returns the member that an option names; their ID is 0 if it was left out.
func (r *request) member(name string) discord.Member {
	resolved, chosen := r.Data.Resolved, r.text(name)
	m := resolved.Members[chosen] // Absent for someone who has left the server.
	m.User = resolved.Users[chosen]
	return m
}

// clock returns the clock option, which must be one of those offered.
func (r *request) clock(fallback time.Duration) (time.Duration, error) {
	c := r.seconds("clock")
	if c == 0 {
		return r.usualClock(fallback)
	} else if !slices.Contains(clocks, c) {
		return 0, model.ErrBadOption
	}
	return c, nil
}

// need refuses if the bot lacks any of the permissions here.
func (r *request) need(wanted discord.Permissions) error {
	if missing := r.AppPermissions.Missing(wanted); missing != 0 {
		return view.MissingPermissions(missing)
	}
	return nil
}
