package fakediscord

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// A Client is a member looking at a channel. Its methods do not wait for the
// bot, and fail where Discord's own client would not let the member go on.
type Client struct {
	discord *Discord
	member  *Member
	channel *Channel
}

// In opens a channel as the member.
func (m *Member) In(channel *Channel) Client { return Client{m.discord, m, channel} }

// Messages lists what the member sees in the channel now, oldest first.
func (c Client) Messages() []Message {
	return slices.DeleteFunc(c.channel.Messages(), func(m Message) bool { return !c.sees(&m) })
}

func (c Client) sees(m *Message) bool {
	return m != nil && m.Channel == c.channel && (m.PrivateTo == "" || m.PrivateTo == c.member.Name)
}

// Say posts plain text, with any files.
func (c Client) Say(text string, uploads ...File) Message {
	return c.post(Message{Content: text, Files: uploads})
}

// PostEmbeds posts embeds, as another application might.
func (c Client) PostEmbeds(embeds []Embed) Message {
	return c.post(Message{Embeds: embeds})
}

// Forward posts a forward of a message, from any channel.
func (c Client) Forward(m Message) Message { return c.post(Message{forwarded: &m}) }

// PostComponents posts a message made of a JSON list of components of any type,
// as another application might.
func (c Client) PostComponents(components string) (Message, error) {
	if !json.Valid([]byte(components)) {
		return Message{}, errors.New("the components are not JSON")
	}
	return c.post(Message{rawComponents: json.RawMessage(components)}), nil
}

// post takes the lock.
func (c Client) post(m Message) Message {
	defer c.discord.change()()
	m.Channel = c.channel
	m.Author = c.member.Name
	uploads := m.Files
	m.Files = nil
	for _, upload := range uploads {
		m.Files = append(m.Files, c.discord.store(upload))
	}
	return *c.discord.post(m)
}

// Click presses the button with that label on the newest visible message that has one.
func (c Client) Click(label string) (*Interaction, error) {
	for _, m := range slices.Backward(c.Messages()) {
		if _, found := m.Button(label); found {
			return c.ClickOn(m, label)
		}
	}
	return nil, fmt.Errorf("%s sees no button labelled %q", c.member.Name, label)
}

// ClickOn presses a button as it is in the snapshot m, which may be out of
// date like a lagging screen. The bot is sent the message as it is now.
func (c Client) ClickOn(m Message, label string) (*Interaction, error) {
	button, found := m.Button(label)
	if !found {
		return nil, fmt.Errorf("that message has no button labelled %q", label)
	}
	return c.Press(m.ID, button)
}

// Press is like ClickOn, for a button that the caller has picked out.
func (c Client) Press(messageID string, button Button) (*Interaction, error) {
	defer c.discord.change()()
	m := c.discord.messageByID(messageID)
	switch {
	case !c.sees(m):
		return nil, c.errUnseen()
	case button.Disabled || button.CustomID == "":
		return nil, fmt.Errorf("the button %q is disabled or a link", button.Label)
	}
	data := interactionData{CustomID: button.CustomID, ComponentType: buttonComponent}
	if button.Chosen != "" {
		data.ComponentType = menuComponent
		data.Values = []string{button.Chosen}
	}
	return c.interact(&Interaction{kind: componentInteraction, clicked: m}, data)
}

// MessageCommands names the commands in the member's menu for a message.
func (c Client) MessageCommands() (names []string) {
	defer c.discord.read()()
	for _, command := range c.commands(messageCommand) {
		names = append(names, command.Name)
	}
	return names
}

// RunOn runs a message command, such as "Judge board", on a message.
func (c Client) RunOn(messageID, name string) (*Interaction, error) {
	defer c.discord.change()()
	command, err := c.command(messageCommand, name)
	if err != nil {
		return nil, err
	}
	m := c.discord.messageByID(messageID)
	if !c.sees(m) {
		return nil, c.errUnseen()
	}
	data := interactionData{ID: command.ID, Name: name, Type: messageCommand, TargetID: m.ID}
	put(&data.Resolved.Messages, m.ID, c.discord.messagePayload(*m))
	return c.interact(&Interaction{kind: commandInteraction, command: name}, data)
}

func (c Client) errUnseen() error {
	return fmt.Errorf("%s cannot see that message here", c.member.Name)
}

// commands lists those of one type that the member is offered here.
func (c Client) commands(kind commandType) []Command {
	all := slices.Clone(c.discord.commands[""])
	server := c.channel.Server
	if server != nil {
		all = slices.Concat(c.discord.commands[server.ID], all)
	}
	return slices.DeleteFunc(all, func(command Command) bool {
		if command.Type != kind || len(c.ownersOfCommand(command.ID)) == 0 {
			return true
		}
		return server != nil && !c.member.permissionsIn(server).has(command.needs())
	})
}

func (c Client) command(kind commandType, name string) (Command, error) {
	for _, command := range c.commands(kind) {
		if command.Name == name {
			return command, nil
		}
	}
	return Command{}, fmt.Errorf("%s is offered no command %q here", c.member.Name, name)
}

func (c Command) needs() Permission {
	switch {
	case c.Permissions == nil:
		return 0
	case *c.Permissions == 0:
		return Administrator
	}
	return *c.Permissions
}
