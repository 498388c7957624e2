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
	fetch := func(guild id.Guild) (list []rest.Command, ok bool) {
		ok = e.ask(ctx, "commands", func() (err error) { list, err = e.rest.Commands(ctx, guild); return err })
		return list, ok
	}
	guild := id.Guild(e.config.GuildID)
	registered, ok := fetch(guild)
	if !ok {
		return
	}
	if len(registered) == 0 {
		e.Warn("commands", "none is registered: start the bot, with shard 0 among its shards")
	} else if names := differing(e.app.Scoped(guild, commands.Definitions()), registered, guild == 0); len(names) > 0 {
		e.Warn("commands", "start this version of the bot to bring these up to date: "+strings.Join(names, ", "))
	} else {
		e.Tick("commands", fmt.Sprintf("all %d are registered", len(registered)))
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
		if own, ok := fetch(s.ID); !ok {
			return
		} else if len(own) > 0 {
			e.Warn("commands", fmt.Sprintf("%q has a copy of its own: start the bot once with DISCORD_GUILD_ID=%d, and then as now", s.Name, s.ID))
		}
	}
}

// differing names the commands that are missing, left over, or of another shape.
func differing(wanted, registered []rest.Command, global bool) (names []string) {
	shapes := func(list []rest.Command) map[string]string {
		byName := map[string]string{}
		for _, d := range list {
			if byName[d.Name] = "/" + shape(d.Options); global {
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

func shape(options []*discordgo.ApplicationCommandOption) string {
	var b strings.Builder
	for _, o := range options {
		fmt.Fprintf(&b, "(%s %d %t %d %s)", o.Name, o.Type, o.Required, len(o.Choices), shape(o.Options))
	}
	return b.String()
}
