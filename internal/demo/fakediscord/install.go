package fakediscord

import (
	"slices"
	"strings"
)

// An InstallType is a way to have the application: on a server, or on one's own account.
type InstallType int

// The values of integration_types.
const (
	ServerInstall InstallType = iota
	UserInstall
)

// A Context is a kind of place in which an interaction starts.
type Context int

// The values of contexts.
const (
	InServer Context = iota
	InBotDM
	InConversation
)

// mostFollowUps is the limit for an interaction that only a user's install authorizes.
const mostFollowUps = 5

// owners says whose installs authorize an interaction.
type owners map[InstallType]string

// Install adds the application to the member's own account.
func (m *Member) Install() {
	defer m.discord.change()()
	m.installed = true
}

// DM returns the member's private channel with the bot, named "dm-" and their name.
func (m *Member) DM() *Channel {
	return m.discord.findOrAddChannel(Channel{Name: "dm-" + m.Name, kind: dmChannel, people: []*Member{m}})
}

// Conversation returns the DM or group of two or more members, which the bot is not in.
// It is named as "dm-alice-bob" or "group-alice-bob-carol".
func (d *Discord) Conversation(names ...string) *Channel {
	names = slices.Sorted(slices.Values(names))
	c := Channel{Name: "dm-", kind: dmChannel}
	if len(names) > 2 {
		c.Name = "group-"
		c.kind = groupChannel
	}
	c.Name += strings.Join(names, "-")
	for _, name := range names {
		c.people = append(c.people, d.Member(name))
	}
	return d.findOrAddChannel(c)
}

// People lists the members in a DM or group.
func (c *Channel) People() []*Member { return c.people }

func (c *Channel) context() Context {
	switch {
	case c.Server != nil:
		return InServer
	case len(c.people) == 1:
		return InBotDM
	}
	return InConversation
}

// installs returns the installs through which the member can use the application here.
func (c Client) installs() owners {
	found := owners{}
	sharedWithBot := func(s *Server) bool { return !s.removed && !s.left[c.member] }
	switch server := c.channel.Server; {
	case server != nil && (!server.removed || server.hasCommands):
		found[ServerInstall] = server.ID
	case c.channel.context() == InBotDM && slices.ContainsFunc(c.discord.servers, sharedWithBot):
		found[ServerInstall] = "0"
	}
	if c.member.installed {
		found[UserInstall] = c.member.ID
	}
	return found
}

// ownersOfCommand is empty where the command is not offered.
func (c Client) ownersOfCommand(id string) owners {
	found := c.installs()
	i := slices.IndexFunc(c.discord.commands[""], func(command Command) bool { return command.ID == id })
	if i < 0 { // It is registered in one server.
		delete(found, UserInstall)
		return found
	}
	command := c.discord.commands[""][i]
	if !command.worksIn(c.channel.context()) {
		return nil
	}
	for install := range found {
		if command.Installs != nil && !slices.Contains(command.Installs, install) {
			delete(found, install)
		}
	}
	return found
}

func (c Command) worksIn(where Context) bool {
	if c.Contexts != nil {
		return slices.Contains(c.Contexts, where)
	}
	return where == InServer || valueOr(c.InDMs, true)
}

// ownersOfPress names whoever's install made the message, who need not be the one pressing.
func (c Client) ownersOfPress(m *Message) owners {
	found := c.installs()
	if m.installer != "" {
		found[UserInstall] = m.installer
	} else if found[ServerInstall] == "" {
		return nil
	}
	return found
}

func (i *Interaction) withoutBot() bool { return i.owners[ServerInstall] == "" }

// forcedPrivate reports whether the server lets the member's own applications answer only in private.
func (i *Interaction) forcedPrivate() bool {
	member, channel := i.client.member, i.client.channel
	server := channel.Server
	if server == nil || !server.removed || server.hasCommands {
		return false
	}
	return member.slowed || !member.permissionsIn(server).has(UseExternalApps|channel.neededToPost())
}

// appPermissions returns the interaction's app_permissions. Where the bot is
// absent it never includes UseExternalApps, which only the member's permissions show.
func (c Client) appPermissions() Permission {
	const inAnswers = AttachFiles | EmbedLinks | mentionEveryone
	switch server := c.channel.Server; {
	case c.channel.context() == InConversation:
		return inAnswers
	case server == nil:
		return inAnswers | useExternalEmojis
	case server.removed:
		return c.member.permissionsIn(server) & (inAnswers | useExternalEmojis)
	}
	return c.channel.botPermissions()
}
