package rest

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/id"
)

// A place is where a command may be used.
type place int

const (
	inServer place = iota
	inBotDM
	inConversation
)

// A Command has the fields that discordgo's lacks. They are for global
// commands, and if absent would follow the Developer Portal.
type Command struct {
	discordgo.ApplicationCommand
	Installs []Install `json:"integration_types,omitempty"`
	Places   []place   `json:"contexts,omitempty"`
}

// Scoped readies commands for one server, or with 0 for everywhere.
func (a Application) Scoped(guild id.Guild, commands []*discordgo.ApplicationCommand) (all []Command) {
	for _, c := range commands {
		d := Command{ApplicationCommand: *c}
		anywhere := c.DMPermission == nil || *c.DMPermission
		switch d.DMPermission = nil; {
		case guild != 0:
		case anywhere && a.Allows(OnAccount):
			d.Installs, d.Places = []Install{OnServer, OnAccount}, []place{inServer, inBotDM, inConversation}
		case anywhere:
			d.Installs, d.Places = []Install{OnServer}, []place{inServer, inBotDM}
		case a.Allows(OnAccount): // Where the bot is absent, it says how to invite it.
			d.Installs, d.Places = []Install{OnServer, OnAccount}, []place{inServer}
		default:
			d.Installs, d.Places = []Install{OnServer}, []place{inServer}
		}
		all = append(all, d)
	}
	return all
}

func (c *Client) commandsPath(guild id.Guild) string {
	if guild != 0 {
		return fmt.Sprintf("/applications/%d/guilds/%d/commands", c.self, guild)
	}
	return fmt.Sprintf("/applications/%d/commands", c.self)
}

// Commands lists a server's own, or with 0 the global ones.
func (c *Client) Commands(ctx context.Context, guild id.Guild) (list []Command, err error) {
	err = c.get(ctx, c.commandsPath(guild), &list)
	return list, err
}

// SetCommands replaces them all.
func (c *Client) SetCommands(ctx context.Context, guild id.Guild, list []Command) error {
	_, err := c.send(ctx, http.MethodPut, c.commandsPath(guild), append([]Command{}, list...)) // Never null.
	return err
}
