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

// register registers the commands globally or in one server, and removes them
// from wherever else they were, since Discord would list both copies.
func (b *bot) register(ctx context.Context) error {
	put := func(guild id.Guild, list []rest.Command) error {
		_, err := retry(ctx, b, func(ctx context.Context) (struct{}, error) {
			return struct{}{}, b.rest.SetCommands(ctx, guild, list)
		})
		return err
	}
	guild := id.Guild(b.config.GuildID)
	strays := b.serversWithOwnCommands(ctx)
	err := put(guild, b.app.Scoped(guild, commands.Definitions()))
	if guild != 0 && discord.Refusal(err).Code == discord.MissingAccess {
		return fmt.Errorf("%w: invite it with the link above, then start it again", checkup.ErrNotInGuild)
	}
	if err != nil {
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

// serversWithOwnCommands looks for commands left over from DISCORD_GUILD_ID when
// the bot first registers globally. The database remembers that server too, but
// may have been replaced. Errors are ignored: the doctor command finds what is missed.
func (b *bot) serversWithOwnCommands(ctx context.Context) (found []id.Guild) {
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
