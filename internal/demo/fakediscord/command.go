package fakediscord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
)

type commandType int

const (
	slashCommand   commandType = 1
	messageCommand commandType = 3
	entryPoint     commandType = 4
)

// OptionType says what an Option takes.
type OptionType int

// The types of option that the stand-in's members can fill in.
const (
	Subcommand       OptionType = 1
	SubcommandGroup  OptionType = 2
	StringOption     OptionType = 3
	IntegerOption    OptionType = 4
	BooleanOption    OptionType = 5
	UserOption       OptionType = 6
	RoleOption       OptionType = 8
	AttachmentOption OptionType = 11
)

// A Command is an application command as the bot registered it.
type Command struct {
	ID           string            `json:"id"`
	Type         commandType       `json:"type"`
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations,omitempty"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`
	Options      []Option          `json:"options,omitempty"`
	Permissions  *Permission       `json:"default_member_permissions,string"`
	InDMs        *bool             `json:"dm_permission,omitempty"`
	Installs     []InstallType     `json:"integration_types,omitempty"`
	Contexts     []Context         `json:"contexts,omitempty"`
	Handler      int               `json:"handler,omitempty"` // Of an Entry Point command.
}

// An Option is a subcommand, or a value that a command takes.
type Option struct {
	Type         OptionType        `json:"type"`
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`
	Required     bool              `json:"required,omitempty"`
	Autocomplete bool              `json:"autocomplete,omitempty"`
	Choices      []Choice          `json:"choices,omitempty"`
	Options      []Option          `json:"options,omitempty"`
	MinValue     *int64            `json:"min_value,omitempty"`
	MaxValue     *int64            `json:"max_value,omitempty"`
	MinLength    int               `json:"min_length,omitempty"`
	MaxLength    int               `json:"max_length,omitempty"`
}

func (o Option) nests() bool { return o.Type == Subcommand || o.Type == SubcommandGroup }

// A Choice is a value offered for an Option.
type Choice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations,omitempty"`
	Value json.RawMessage   `json:"value"`
}

// Text is the choice's value as a member would type it.
func (c Choice) Text() string {
	var text string
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

// WaitRegistered waits until the bot has registered commands somewhere.
func (d *Discord) WaitRegistered(ctx context.Context) error {
	return d.Await(ctx, func() bool {
		defer d.read()()
		for _, commands := range d.commands {
			if len(commands) > 0 {
				return true
			}
		}
		return false
	})
}

// Commands lists those registered in a server alone, or with nil the global ones.
func (d *Discord) Commands(server *Server) []Command {
	defer d.read()()
	if server == nil {
		return d.commands[""]
	}
	return d.commands[server.ID]
}

// AddEntryPoint adds the global command that Discord makes when Activities are turned on.
func (d *Discord) AddEntryPoint() {
	defer d.change()()
	const launchedByDiscord = 2
	launch := Command{
		ID:          d.newID(),
		Type:        entryPoint,
		Name:        "launch",
		Description: "Launch an activity",
		Handler:     launchedByDiscord,
	}
	d.commands[""] = append(d.commands[""], launch)
}

func (c Command) isEntryPoint() bool { return c.Type == entryPoint }

// scope is the key in d.commands that the call's path names.
func (d *Discord) scope(c call) (string, error) {
	id := c.PathValue("guild")
	hasBot := func(s *Server) bool { return s.ID == id && !s.removed }
	if c.PathValue("app") != d.bot.ID || (id != "" && !slices.ContainsFunc(d.servers, hasBot)) {
		return "", errMissingAccess
	}
	return id, nil
}

func (d *Discord) getCommands(c call) ([]byte, error) {
	scope, err := d.scope(c)
	return encode(orEmpty(d.commands[scope])), err
}

func (d *Discord) putCommands(c call) ([]byte, error) {
	scope, err := d.scope(c)
	if err != nil {
		return nil, err
	}
	var commands []Command
	if _, err := c.decode(&commands); err != nil {
		return nil, err
	}
	if commands == nil {
		return nil, errors.New("the commands are null, not a list")
	}
	if slices.ContainsFunc(d.commands[scope], Command.isEntryPoint) && !slices.ContainsFunc(commands, Command.isEntryPoint) {
		return nil, errEntryPointLeftOut
	}
	for i := range commands {
		command := &commands[i]
		command.ID = d.newID()
		command.Type = cmp.Or(command.Type, slashCommand)
		if err := d.checkInstalls(*command); err != nil {
			return nil, err
		}
		for _, old := range d.commands[scope] {
			if old.Name == command.Name && old.Type == command.Type {
				command.ID = old.ID
			}
		}
	}
	if err := checkCommands(commands); err != nil {
		return nil, err
	}
	d.commands[scope] = commands
	return encode(commands), nil
}
