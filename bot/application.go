package bot

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"tictactoe/config"
	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

const userInstallCure = "to let people play in DMs and in servers without the bot, " +
	"tick User Install on the Installation page of the Developer Portal, and start the bot again"

const codeGrantCure = "the invite link will fail: turn off Requires OAuth2 Code Grant on the Bot page of the Developer Portal"

var (
	errEndpoint = fmt.Errorf("%w: Discord sends every command to the application's Interactions Endpoint URL, so the bot would hear none: "+
		"empty it on the General Information page of the Developer Portal", config.ErrInvalid)
	errNoGuildInstall = fmt.Errorf("%w: no server can add the bot: tick Guild Install on the Installation page of the Developer Portal", config.ErrInvalid)
	errNotInGuild     = fmt.Errorf("%w: the bot is not in the server that DISCORD_GUILD_ID names", config.ErrInvalid)
)

// An installType is a way to have the application.
type installType int

const (
	onServer installType = iota
	onAccount
)

// An application is the bot's entry in the Developer Portal.
type application struct {
	ID        id.Application            `json:"id,string"`
	Name      string                    `json:"name"`
	Endpoint  string                    `json:"interactions_endpoint_url"`
	CodeGrant bool                      `json:"bot_require_code_grant"`
	Installs  map[installType]*struct{} `json:"integration_types_config"`
}

// allows takes an application that lists no type for one from before user installs.
func (a application) allows(install installType) bool {
	_, listed := a.Installs[install]
	return listed || install == onServer && len(a.Installs) == 0
}

// fault returns what would keep the bot from working, with the cure.
func (a application) fault() error {
	if a.Endpoint != "" {
		return errEndpoint
	} else if !a.allows(onServer) {
		return errNoGuildInstall
	}
	return nil
}

func (r *rest) application(ctx context.Context) (app application, err error) {
	err = r.get(ctx, "/applications/@me", &app)
	return app, err
}

// A server is one that the bot is in.
type server struct {
	ID          id.Guild            `json:"id,string"`
	Name        string              `json:"name"`
	Permissions discord.Permissions `json:"permissions,string"` // Before any channel's overwrites.
}

const serversPerPage = 200

func (r *rest) servers(ctx context.Context, after id.Guild) (page []server, err error) {
	err = r.get(ctx, fmt.Sprintf("/users/@me/guilds?limit=%d&after=%d", serversPerPage, after), &page)
	return page, err
}

// listed names the first few servers.
func listed(servers []server) string {
	const most = 10
	var names []string
	for _, s := range servers[:min(len(servers), most)] {
		names = append(names, strconv.Quote(s.Name))
	}
	if len(servers) > most {
		names = append(names, "and more")
	}
	return strings.Join(names, ", ")
}
