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

// Scoped says where each command may be used. Guild is the one server to register
// them in, or 0 to register them globally.
func (a Application) Scoped(guild id.Guild, commands []*discordgo.ApplicationCommand) []Command {
	var all []Command
	for _, definition := range commands {
		c := Command{ApplicationCommand: *definition}
		c.DMPermission = nil // Places replaces this deprecated field.
		if guild == 0 {
			worksInDMs := definition.DMPermission == nil || *definition.DMPermission
			c.Installs, c.Places = a.globalScope(worksInDMs)
		}
		all = append(all, c)
	}
	return all
}

func (a Application) globalScope(worksInDMs bool) ([]Install, []place) {
	installs := []Install{OnServer}
	places := []place{inServer}
	if worksInDMs {
		places = append(places, inBotDM)
	}
	// Even a command that needs the bot is offered to accounts, so that it can say how to invite it.
	if a.Allows(OnAccount) {
		installs = append(installs, OnAccount)
		if worksInDMs {
			places = append(places, inConversation)
		}
	}
	return installs, places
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
