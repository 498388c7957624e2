package bot

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"

	"tictactoe/internal/checkup"
	"tictactoe/internal/discord"
	"tictactoe/internal/discord/rest"
	"tictactoe/internal/id"
	"tictactoe/internal/wait"
)

// prepare asks Discord who we are and how to connect, and registers the commands.
func (b *bot) prepare(ctx context.Context) error {
	app, err := retry(ctx, b, b.rest.Application)
	if err != nil {
		return err
	}
	if err := checkup.CheckApplication(app); err != nil {
		return err
	}
	b.app = app
	b.introduce(ctx)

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
		b.logins = append(b.logins, semaphore.NewWeighted(1))
	}
	b.rest.Share(ctx, len(b.shards), count)

	if b.shards[0].id.Number != 0 {
		return nil // One process registers for all.
	}
	return b.register(ctx)
}

// introduce logs who the bot is, where it is, and how to get it.
func (b *bot) introduce(ctx context.Context) {
	b.log.Info("the token is good", "bot", b.app.Name, "application", b.app.ID)
	servers, err := b.rest.Servers(ctx, 0)
	switch {
	case err != nil:
		b.log.Warn("cannot list the bot's servers", "error", err)
	case len(servers) == rest.ServersPerPage:
		b.log.Info("the bot's servers", "at_least", len(servers), "names", checkup.ServerNames(servers))
	default:
		b.log.Info("the bot's servers", "count", len(servers), "names", checkup.ServerNames(servers))
	}
	b.log.Info("invite the bot to a server with this link", "link", discord.InviteLink(b.app.ID))
	b.log.Info("or with this one, to let it give champions a role and list events too",
		"link", discord.InviteLinkWithExtras(b.app.ID))
	if !b.app.Public {
		b.log.Info(checkup.PrivateBotAdvice)
	}
	if b.app.CodeGrant {
		b.log.Warn(checkup.CodeGrantAdvice)
	}
	if !b.serversOnly() {
		b.log.Info("add it to your own account, to play anywhere, with this link", "link", discord.InstallLink(b.app.ID))
	} else if b.config.GuildID == 0 {
		b.log.Info("user installs are off: " + checkup.UserInstallAdvice)
	}
}

// serversOnly reports whether a person's own install would bring them no command.
func (b *bot) serversOnly() bool { return b.config.GuildID != 0 || !b.app.Allows(rest.OnAccount) }

func (b *bot) gatewayInfo(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	return retry(ctx, b, b.rest.Gateway)
}

// retry repeats a request until Discord answers it, or refuses it for good.
func retry[T any](ctx context.Context, b *bot, request func(context.Context) (T, error)) (T, error) {
	pauses := wait.Pauses(b.firstRetry, 2*time.Minute)
	for {
		answer, err := request(ctx)
		refusal := discord.Refusal(err)
		if refusal.Status == http.StatusUnauthorized {
			return answer, checkup.ErrBadToken
		}
		if err == nil || !refusal.Transient() || ctx.Err() != nil {
			return answer, err
		}
		pause := max(pauses.NextBackOff(), refusal.RetryAfter)
		b.log.Warn("cannot reach Discord", "error", err, "retry_in", pause.Round(time.Millisecond))
		if !wait.Sleep(ctx, pause) {
			return answer, ctx.Err()
		}
	}
}
