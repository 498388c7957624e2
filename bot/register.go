package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"tictactoe/commands"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

// A place is where a command may be used.
type place int

const (
	inServer place = iota
	inBotDM
	inConversation
)

// A definition is a command with the fields that discordgo lacks. They are
// for global commands, and if absent would follow the Developer Portal.
type definition struct {
	discordgo.ApplicationCommand
	Installs []installType `json:"integration_types,omitempty"`
	Places   []place       `json:"contexts,omitempty"`
}

// definitions returns the commands for one server, or with 0 the global ones.
func definitions(app application, guild id.Guild) (all []definition) {
	for _, c := range commands.Definitions() {
		d := definition{ApplicationCommand: *c}
		anywhere := c.DMPermission == nil || *c.DMPermission
		switch d.DMPermission = nil; {
		case guild != 0:
		case anywhere && app.allows(onAccount):
			d.Installs, d.Places = []installType{onServer, onAccount}, []place{inServer, inBotDM, inConversation}
		case anywhere:
			d.Installs, d.Places = []installType{onServer}, []place{inServer, inBotDM}
		case app.allows(onAccount): // Where the bot is absent, it says how to invite it.
			d.Installs, d.Places = []installType{onServer, onAccount}, []place{inServer}
		default:
			d.Installs, d.Places = []installType{onServer}, []place{inServer}
		}
		all = append(all, d)
	}
	return all
}

func commandsPath(app id.Application, guild id.Guild) string {
	if guild != 0 {
		return fmt.Sprintf("/applications/%d/guilds/%d/commands", app, guild)
	}
	return fmt.Sprintf("/applications/%d/commands", app)
}

// register puts the commands in one scope, and takes them from any other that
// had them, since Discord would list both.
func (b *bot) register(ctx context.Context, app application) error {
	put := func(guild id.Guild, list []definition) error {
		return b.insist(ctx, func() error {
			_, err := b.rest.do(ctx, request{method: http.MethodPut, path: commandsPath(app.ID, guild), token: b.rest.token, body: list})
			return err
		})
	}
	guild := id.Guild(b.config.GuildID)
	strays := b.strays(ctx, app.ID)
	if err := put(guild, definitions(app, guild)); guild != 0 && discord.Refusal(err).Code == discord.MissingAccess {
		return fmt.Errorf("%w: invite it with the link above, then start it again", errNotInGuild)
	} else if err != nil {
		return fmt.Errorf("registering the commands: %w", err)
	}

	if guild != 0 {
		b.log.Info("the commands are in the server of DISCORD_GUILD_ID, and nowhere else", "server", guild)
		if err := put(0, []definition{}); err != nil {
			b.log.Warn("global commands may still be listed beside the server's", "error", err)
		}
	}
	former, err := b.host.SwapCommandGuild(ctx, guild)
	if former != 0 && former != guild && !slices.Contains(strays, former) {
		strays = append(strays, former)
	}
	for _, stray := range strays {
		err = errors.Join(err, put(stray, []definition{}))
	}
	if err != nil {
		b.log.Warn("a former DISCORD_GUILD_ID may still list its own commands", "error", err)
	}
	return nil
}

// serversSearched limits the search for stray commands, which takes a request for each server.
const serversSearched = 25

// strays finds the servers that have commands of their own, as the bot first
// goes global: the database that knew of one may have been left behind.
// What a failed request hides, the doctor finds.
func (b *bot) strays(ctx context.Context, app id.Application) (found []id.Guild) {
	has := func(guild id.Guild) bool {
		var list []struct{}
		return b.rest.get(ctx, commandsPath(app, guild), &list) == nil && len(list) > 0
	}
	if b.config.GuildID != 0 || has(0) {
		return nil
	}
	servers, _ := b.rest.servers(ctx, 0)
	for _, s := range servers[:min(len(servers), serversSearched)] {
		if has(s.ID) {
			found = append(found, s.ID)
		}
	}
	return found
}
