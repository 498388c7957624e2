package checkup

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tictactoe/commands"
	"tictactoe/internal/discord/rest"
	"tictactoe/internal/id"
)

func (e *examination) commands(ctx context.Context, servers []rest.Server) {
	fetch := func(guild id.Guild) ([]rest.Command, bool) {
		return ask(ctx, e.Report, "commands", func(ctx context.Context) ([]rest.Command, error) {
			return e.rest.Commands(ctx, guild)
		})
	}
	guild := id.Guild(e.config.GuildID)
	registered, ok := fetch(guild)
	if !ok {
		return
	}
	outdated := differing(e.app.Scoped(guild, commands.Definitions()), registered, guild == 0)
	switch {
	case len(registered) == 0:
		e.Warn("commands", "none is registered: start the bot, with shard 0 among its shards")
	case len(outdated) > 0:
		e.Warn("commands", "start this version of the bot to bring these up to date: "+strings.Join(outdated, ", "))
	default:
		e.Pass("commands", fmt.Sprintf("all %d are registered", len(registered)))
	}

	if guild != 0 {
		if global, _ := fetch(0); len(global) > 0 {
			e.Warn("commands", "global ones are registered too: starting the bot with DISCORD_GUILD_ID removes them")
		}
	}
	for _, s := range servers[:min(len(servers), ServersSearched)] {
		if s.ID == guild {
			continue
		}
		own, ok := fetch(s.ID)
		if !ok {
			return
		}
		if len(own) > 0 {
			e.Warn("commands", fmt.Sprintf(
				"%q has a copy of its own: start the bot once with DISCORD_GUILD_ID=%d, and then as now", s.Name, s.ID))
		}
	}
}

// differing names the commands that are missing, left over, or of another shape.
func differing(wanted, registered []rest.Command, global bool) (names []string) {
	shapes := func(list []rest.Command) map[string]string {
		byName := map[string]string{}
		for _, d := range list {
			byName[d.Name] = "/" + shape(d.Options)
			if global {
				byName[d.Name] += fmt.Sprint(slices.Sorted(slices.Values(d.Installs)), slices.Sorted(slices.Values(d.Places)))
			}
		}
		return byName
	}
	want, have := shapes(wanted), shapes(registered)
	for _, d := range slices.Concat(wanted, registered) {
		if want[d.Name] != have[d.Name] && !slices.Contains(names, d.Name) {
			names = append(names, d.Name)
		}
	}
	return names
}

// shape describes options without their wording, so that two lists of them can be compared.
func shape(options []*discordgo.ApplicationCommandOption) string {
	var b strings.Builder
	for _, o := range options {
		fmt.Fprintf(&b, "(%s %d %t %d %s)", o.Name, o.Type, o.Required, len(o.Choices), shape(o.Options))
	}
	return b.String()
}
