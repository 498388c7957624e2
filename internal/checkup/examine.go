package checkup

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
	"tictactoe/internal/discord"
	"tictactoe/internal/discord/rest"
	"tictactoe/internal/id"
	"tictactoe/internal/wait"
)

// An examination asks Discord about the bot.
type examination struct {
	*Report
	config config.Config
	rest   *rest.Client
	app    rest.Application
}

// Examine adds to the report all that Discord can tell about the bot. It only
// reads, and does not log in, so it is safe beside a bot that is running.
func Examine(ctx context.Context, c config.Config, report *Report) {
	e := examination{Report: report, config: c, rest: rest.New(c.APIURL, c.Token, time.Now)}
	defer e.rest.Close()
	if !e.ask(ctx, "token", func() (err error) { e.app, err = e.rest.Application(ctx); return err }) {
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
	if pause := discord.Refusal(err).RetryAfter; pause > 0 && pause < rest.TimeLimit && wait.Sleep(ctx, pause) {
		err = request()
	}
	switch refusal := discord.Refusal(err); {
	case err == nil:
	case refusal.Status == http.StatusUnauthorized:
		e.Fail(part, ErrBadToken)
	case refusal.Status != 0 && refusal.Transient():
		e.Fail(part, fmt.Errorf("not checked, so try again in a while: %w", err))
	default:
		e.Fail(part, fmt.Errorf("cannot ask Discord, so check the network, DISCORD_API_URL and HTTPS_PROXY: %w", err))
	}
	return err == nil
}

func (e *examination) application() {
	if err := Fault(e.app); err != nil {
		e.Fail("application", err)
	} else {
		e.Tick("application", "no Interactions Endpoint URL is set, and Guild Install is on")
	}
	if e.app.Allows(rest.OnAccount) {
		e.Tick("user installs", "on")
	} else {
		e.Warn("user installs", UserInstallCure)
	}
	if e.app.CodeGrant {
		e.Warn("code grant", CodeGrantCure)
	} else {
		e.Tick("code grant", "not required")
	}
	if e.app.Public {
		e.Tick("public bot", "on, so a manager of any server can use the invite links")
	} else {
		e.Warn("public bot", PrivateBotCure)
	}
}

func (e *examination) logins(ctx context.Context) {
	var info discordgo.GatewayBotResponse
	if !e.ask(ctx, "logins", func() (err error) { info, err = e.rest.Gateway(ctx); return err }) {
		return
	}
	left := fmt.Sprintf("%d of %d are left today", info.SessionStartLimit.Remaining, info.SessionStartLimit.Total)
	if pause := LoginWait(info.SessionStartLimit); pause > 0 {
		e.Fail("logins", fmt.Errorf("%s, so the bot will not log in for %v: stop whatever keeps restarting it", left, pause.Round(time.Minute)))
	} else {
		e.Tick("logins", left)
	}
	if count := e.config.ShardCount; count != 0 && count < info.Shards {
		e.Warn("shards", fmt.Sprintf("raise SHARD_COUNT from %d to the %d that Discord recommends", count, info.Shards))
	}
}

func (e *examination) servers(ctx context.Context) (all []rest.Server, ok bool) {
	for after := id.Guild(0); ; after = all[len(all)-1].ID {
		var page []rest.Server
		if !e.ask(ctx, "servers", func() (err error) { page, err = e.rest.Servers(ctx, after); return err }) {
			return nil, false
		}
		if all = append(all, page...); len(page) < rest.ServersPerPage {
			break
		}
	}
	invite := "invite it with " + discord.InviteLink(e.app.ID)
	switch guild := id.Guild(e.config.GuildID); {
	case guild != 0 && !slices.ContainsFunc(all, func(s rest.Server) bool { return s.ID == guild }):
		e.Fail("servers", fmt.Errorf("%w: %s", ErrNotInGuild, invite))
		return nil, false
	case len(all) == 0:
		e.Warn("servers", "the bot is in none: "+invite)
	default:
		e.Tick("servers", fmt.Sprintf("the bot is in %d: %s", len(all), Names(all)))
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

func (e *examination) permissions(servers []rest.Server) {
	lacking := map[string][]rest.Server{}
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
		e.Warn("permissions", fmt.Sprintf("give the bot's role %s in %s", lacks, Names(lacking[lacks])))
	}
	if len(lacking) == 0 && len(servers) > 0 {
		e.Tick("permissions", "its roles grant all that it needs, though a channel may still deny some")
	}
}
