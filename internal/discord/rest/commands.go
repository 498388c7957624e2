package rest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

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

// entryPoint is the type of the command that opens an application's Activity.
// Discord makes it when Activities are turned on, so it is not ours to change.
const entryPoint discordgo.ApplicationCommandType = 4

// Commands lists a server's own, or with 0 the global ones, without any Entry Point command.
func (c *Client) Commands(ctx context.Context, guild id.Guild) (list []Command, err error) {
	err = c.get(ctx, c.commandsPath(guild), &list)
	return slices.DeleteFunc(list, func(command Command) bool { return command.Type == entryPoint }), err
}

// SetCommands replaces them all. It keeps an Entry Point command, as Discord refuses a list without it.
func (c *Client) SetCommands(ctx context.Context, guild id.Guild, list []Command) error {
	body := []any{} // Never null.
	for _, command := range list {
		body = append(body, command)
	}
	if guild == 0 {
		kept, err := c.entryPoints(ctx)
		if err != nil {
			return err
		}
		body = append(body, kept...)
	}
	_, err := c.send(ctx, http.MethodPut, c.commandsPath(guild), body)
	return err
}

// entryPoints returns them as Discord wrote them, with the fields that we do not know.
func (c *Client) entryPoints(ctx context.Context) (found []any, _ error) {
	var all []json.RawMessage
	if err := c.get(ctx, c.commandsPath(0)+"?with_localizations=true", &all); err != nil {
		return nil, err
	}
	for _, raw := range all {
		var command Command
		if err := json.Unmarshal(raw, &command); err != nil {
			return nil, err
		}
		if command.Type == entryPoint {
			found = append(found, raw)
		}
	}
	return found, nil
}
