package bot

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"tictactoe/config"
	"tictactoe/internal/checkup"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

// An examination asks Discord about the bot.
type examination struct {
	*checkup.Report
	config config.Config
	rest   *rest
	app    application
}

// Examine adds to the report all that Discord can tell about the bot. It only
// reads, and does not log in, so it is safe beside a bot that is running.
func Examine(ctx context.Context, c config.Config, report *checkup.Report) {
	e := examination{Report: report, config: c, rest: newREST(c.APIURL, c.Token)}
	defer e.rest.client.CloseIdleConnections()
	if !e.ask(ctx, "token", func() (err error) { e.app, err = e.rest.application(ctx); return err }) {
		return
	}
	e.Tick("token", fmt.Sprintf("it is for %q, application %d", e.app.Name, e.app.ID))
	e.application()
	e.logins(ctx)
	if servers, ok := e.servers(ctx); ok {
		e.permissions(servers)
		e.commands(ctx, servers)
	}
}

// ask makes a request, waiting out a short rate limit, and reports its failure.
func (e *examination) ask(ctx context.Context, part string, request func() error) bool {
	err := request()
	if wait := discord.Refusal(err).RetryAfter; wait > 0 && wait < requestLimit && sleep(ctx, wait) {
		err = request()
	}
	switch refusal := discord.Refusal(err); {
	case err == nil:
	case refusal.Status == http.StatusUnauthorized:
		e.Fail(part, errBadToken)
	case refusal.Status != 0 && refusal.Transient():
		e.Fail(part, fmt.Errorf("not checked, so try again in a while: %w", err))
	default:
		e.Fail(part, fmt.Errorf("cannot ask Discord, so check the network, DISCORD_API_URL and HTTPS_PROXY: %w", err))
	}
	return err == nil
}

func (e *examination) application() {
	if err := e.app.fault(); err != nil {
		e.Fail("application", err)
	} else {
		e.Tick("application", "no Interactions Endpoint URL is set, and Guild Install is on")
	}
	if e.app.allows(onAccount) {
		e.Tick("user installs", "on")
	} else {
		e.Warn("user installs", userInstallCure)
	}
	if e.app.CodeGrant {
		e.Warn("code grant", codeGrantCure)
	} else {
		e.Tick("code grant", "not required, so the invite link works")
	}
}

func (e *examination) logins(ctx context.Context) {
	var info discordgo.GatewayBotResponse
	if !e.ask(ctx, "logins", func() error { return e.rest.get(ctx, "/gateway/bot", &info) }) {
		return
	}
	left := fmt.Sprintf("%d of %d are left today", info.SessionStartLimit.Remaining, info.SessionStartLimit.Total)
	if wait := loginWait(info.SessionStartLimit); wait > 0 {
		e.Fail("logins", fmt.Errorf("%s, so the bot will not log in for %v: stop whatever keeps restarting it", left, wait.Round(time.Minute)))
	} else {
		e.Tick("logins", left)
	}
	if count := e.config.ShardCount; count != 0 && count < info.Shards {
		e.Warn("shards", fmt.Sprintf("raise SHARD_COUNT from %d to the %d that Discord recommends", count, info.Shards))
	}
}

func (e *examination) servers(ctx context.Context) (all []server, ok bool) {
	for after := id.Guild(0); ; after = all[len(all)-1].ID {
		var page []server
		if !e.ask(ctx, "servers", func() (err error) { page, err = e.rest.servers(ctx, after); return err }) {
			return nil, false
		}
		if all = append(all, page...); len(page) < serversPerPage {
			break
		}
	}
	invite := "invite it with " + discord.InviteLink(e.app.ID)
	switch guild := id.Guild(e.config.GuildID); {
	case guild != 0 && !slices.ContainsFunc(all, func(s server) bool { return s.ID == guild }):
		e.Fail("servers", fmt.Errorf("%w: %s", errNotInGuild, invite))
		return nil, false
	case len(all) == 0:
		e.Warn("servers", "the bot is in none: "+invite)
	default:
		e.Tick("servers", fmt.Sprintf("the bot is in %d: %s", len(all), listed(all)))
	}
	return all, true
}

// needed names each permission of the invite link as Discord's settings do.
var needed = []struct {
	discord.Permissions
	name string
}{
	{discord.ViewChannel, "View Channels"}, {discord.SendMessages, "Send Messages"}, {discord.EmbedLinks, "Embed Links"},
	{discord.AttachFiles, "Attach Files"}, {discord.ReadHistory, "Read Message History"},
	{discord.CreateThreads, "Create Public Threads"}, {discord.SendInThreads, "Send Messages in Threads"},
}

func (e *examination) permissions(servers []server) {
	lacking := map[string][]server{}
	for _, s := range servers {
		var names []string
		for _, p := range needed {
			if s.Permissions.Missing(p.Permissions) != 0 {
				names = append(names, p.name)
			}
		}
		if names != nil {
			lacks := strings.Join(names, ", ")
			lacking[lacks] = append(lacking[lacks], s)
		}
	}
	for _, lacks := range slices.Sorted(maps.Keys(lacking)) {
		e.Warn("permissions", fmt.Sprintf("give the bot's role %s in %s", lacks, listed(lacking[lacks])))
	}
	if len(lacking) == 0 && len(servers) > 0 {
		e.Tick("permissions", "its roles grant all that it needs, though a channel may still deny some")
	}
}
