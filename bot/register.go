package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tictactoe/commands"
	"tictactoe/internal/checkup"
	"tictactoe/internal/discord"
	"tictactoe/internal/discord/rest"
	"tictactoe/internal/id"
)

// register puts the commands in one scope, and takes them from any other that
// had them, since Discord would list both.
func (b *bot) register(ctx context.Context) error {
	put := func(guild id.Guild, list []rest.Command) error {
		return b.insist(ctx, func() error { return b.rest.SetCommands(ctx, guild, list) })
	}
	guild := id.Guild(b.config.GuildID)
	strays := b.strays(ctx)
	if err := put(guild, b.app.Scoped(guild, commands.Definitions())); guild != 0 && discord.Refusal(err).Code == discord.MissingAccess {
		return fmt.Errorf("%w: invite it with the link above, then start it again", checkup.ErrNotInGuild)
	} else if err != nil {
		return fmt.Errorf("registering the commands: %w", err)
	}

	if guild != 0 {
		b.log.Info("the commands are in the server of DISCORD_GUILD_ID, and nowhere else", "server", guild)
		if err := put(0, nil); err != nil {
			b.log.Warn("global commands may still be listed beside the server's", "error", err)
		}
	}
	former, err := b.host.Upkeep.SwapCommandGuild(ctx, guild)
	if former != 0 && former != guild && !slices.Contains(strays, former) {
		strays = append(strays, former)
	}
	for _, stray := range strays {
		err = errors.Join(err, put(stray, nil))
	}
	if err != nil {
		b.log.Warn("a former DISCORD_GUILD_ID may still list its own commands", "error", err)
	}
	return nil
}

// strays finds the servers that have commands of their own, as the bot first
// goes global: the database that knew of one may have been left behind.
// What a failed request hides, the doctor finds.
func (b *bot) strays(ctx context.Context) (found []id.Guild) {
	has := func(guild id.Guild) bool {
		list, _ := b.rest.Commands(ctx, guild)
		return len(list) > 0
	}
	if b.config.GuildID != 0 || has(0) {
		return nil
	}
	servers, _ := b.rest.Servers(ctx, 0)
	for _, s := range servers[:min(len(servers), checkup.ServersSearched)] {
		if has(s.ID) {
			found = append(found, s.ID)
		}
	}
	return found
}
