package rest

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

// An Install is a way to have the application.
type Install int

// The installs.
const (
	OnServer Install = iota
	OnAccount
)

// An Application is the bot's entry in the Developer Portal.
type Application struct {
	ID        id.Application        `json:"id,string"`
	Name      string                `json:"name"`
	Endpoint  string                `json:"interactions_endpoint_url"`
	Public    bool                  `json:"bot_public"` // Or only its owner can add it to a server.
	CodeGrant bool                  `json:"bot_require_code_grant"`
	Installs  map[Install]*struct{} `json:"integration_types_config"`
}

// Allows reports whether the application can be installed in that way. One that
// lists no way dates from before user installs, and is for servers only.
func (a Application) Allows(install Install) bool {
	_, listed := a.Installs[install]
	return listed || (install == OnServer && len(a.Installs) == 0)
}

// Application asks whose token it is. It must come before any other request that carries the token.
func (c *Client) Application(ctx context.Context) (app Application, err error) {
	app.Public = true // Discord may leave the field out.
	err = c.get(ctx, "/applications/@me", &app)
	c.self = app.ID
	return app, err
}

// Gateway asks where to connect, with how many shards, and how many logins are left.
func (c *Client) Gateway(ctx context.Context) (info discordgo.GatewayBotResponse, err error) {
	err = c.get(ctx, "/gateway/bot", &info)
	return info, err
}

// A Server is one that the bot is in.
type Server struct {
	ID          id.Guild            `json:"id,string"`
	Name        string              `json:"name"`
	Permissions discord.Permissions `json:"permissions,string"` // Before any channel's overwrites.
}

// ServersPerPage is the most that Discord lists at once.
const ServersPerPage = 200

// Servers lists a page of them, in the order of their IDs.
func (c *Client) Servers(ctx context.Context, after id.Guild) (page []Server, err error) {
	err = c.get(ctx, fmt.Sprintf("/users/@me/guilds?limit=%d&after=%d", ServersPerPage, after), &page)
	return page, err
}
