package bot

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"

	"tictactoe/commands"
	"tictactoe/config"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

const tokenCure = "open https://discord.com/developers/applications, choose or create your application, " +
	"press Reset Token on its Bot page, and put the token in the file .env as DISCORD_TOKEN=..."

// ErrNoToken tells a newcomer how to get one.
var ErrNoToken = fmt.Errorf("%w: DISCORD_TOKEN is not set: %s\nTo look around without one, run `tictactoe demo`", config.ErrInvalid, tokenCure)

var errBadToken = fmt.Errorf("%w: Discord rejected DISCORD_TOKEN: %s", config.ErrInvalid, tokenCure)

// prepare asks Discord who we are and how to connect, and registers the commands.
func (b *bot) prepare(ctx context.Context) error {
	var app struct {
		ID id.Application `json:"id,string"`
	}
	if err := b.insist(ctx, func() error { return b.rest.get(ctx, "/oauth2/applications/@me", &app) }); err != nil {
		return err
	}
	b.log.Info("invite the bot to a server with this link", "link", fmt.Sprintf(
		"https://discord.com/oauth2/authorize?client_id=%d&scope=bot+applications.commands&permissions=%d", app.ID, discord.ForEverything))

	gateway, err := b.gatewayInfo(ctx)
	if err != nil {
		return err
	}
	count := cmp.Or(b.config.ShardCount, gateway.Shards, 1)
	for number := range count {
		if len(b.config.ShardIDs) == 0 || slices.Contains(b.config.ShardIDs, number) {
			b.shards = append(b.shards, newShard(b, id.Shard{Number: number, Count: count}))
		}
	}
	for range max(1, gateway.SessionStartLimit.MaxConcurrency) {
		b.identifies = append(b.identifies, make(turns, 1))
	}
	b.rest.pacer.share(ctx, len(b.shards), count)

	if b.shards[0].id.Number != 0 {
		return nil // One process registers for all.
	}
	return b.register(ctx, app.ID)
}

func (b *bot) gatewayInfo(ctx context.Context) (info discordgo.GatewayBotResponse, err error) {
	err = b.insist(ctx, func() error { return b.rest.get(ctx, "/gateway/bot", &info) })
	return info, err
}

func (b *bot) register(ctx context.Context, app id.Application) error {
	put := func(guild id.Guild, list []*discordgo.ApplicationCommand) error {
		return b.insist(ctx, func() error { return b.rest.putCommands(ctx, app, guild, list) })
	}
	guild := id.Guild(b.config.GuildID)
	if err := put(guild, commands.Definitions()); discord.Refusal(err).Code == discord.MissingAccess {
		return fmt.Errorf("%w: the bot is not in the server that DISCORD_GUILD_ID names: invite it with the link above, then start it again", config.ErrInvalid)
	} else if err != nil {
		return fmt.Errorf("registering the commands: %w", err)
	}

	// A server that had its own copy of the commands would now list each twice.
	former, err := b.host.SwapCommandGuild(ctx, guild)
	if err == nil && former != 0 && former != guild {
		err = put(former, []*discordgo.ApplicationCommand{})
	}
	if err != nil {
		b.log.Warn("a former DISCORD_GUILD_ID may still list its own commands", "error", err)
	}
	return nil
}

// insist repeats a request for as long as Discord is merely out of reach.
func (b *bot) insist(ctx context.Context, request func() error) error {
	for pauses := b.newBackOff(); ; {
		err := request()
		refusal := discord.Refusal(err)
		if refusal.Status == http.StatusUnauthorized {
			return errBadToken
		} else if err == nil || !refusal.Transient() || ctx.Err() != nil {
			return err
		}
		pause := max(pauses.NextBackOff(), refusal.RetryAfter)
		b.log.Warn("cannot reach Discord", "error", err, "retry_in", pause.Round(time.Millisecond))
		if !sleep(ctx, pause) {
			return ctx.Err()
		}
	}
}

func (t timing) newBackOff() *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{InitialInterval: t.firstRetry, Multiplier: 2, RandomizationFactor: 0.25, MaxInterval: 2 * time.Minute}
}
