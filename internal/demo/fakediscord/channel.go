package fakediscord

import "slices"

type channelType int

const (
	textChannel   channelType = 0
	dmChannel     channelType = 1
	voiceChannel  channelType = 2
	groupChannel  channelType = 3
	newsChannel   channelType = 5
	newsThread    channelType = 10
	publicThread  channelType = 11
	privateThread channelType = 12
)

// A Channel is anywhere that messages appear: a text channel, the chat of a
// voice channel, a thread, a DM or a group.
type Channel struct {
	ID, Name string
	Server   *Server  // nil for a DM or group
	Parent   *Channel // nil unless this is a thread

	discord *Discord
	kind    channelType
	people  []*Member  // of a DM or group
	denied  Permission // to the bot
	deleted bool

	archived, locked, botsOwn bool // of a thread
}

// Channel returns the server's newest channel or thread of that name, or else
// a new text channel.
func (s *Server) Channel(name string) *Channel {
	return s.discord.findOrAddChannel(Channel{Name: name, Server: s, kind: textChannel})
}

// Voice is like Channel, but a new one is a voice channel.
func (s *Server) Voice(name string) *Channel {
	return s.discord.findOrAddChannel(Channel{Name: name, Server: s, kind: voiceChannel})
}

// Announcements is like Channel, but a new one is an announcement channel.
func (s *Server) Announcements(name string) *Channel {
	return s.discord.findOrAddChannel(Channel{Name: name, Server: s, kind: newsChannel})
}

// Thread is like Server.Channel, but a new one is a thread in c.
func (c *Channel) Thread(name string) *Channel {
	return c.discord.findOrAddChannel(Channel{Name: name, Server: c.Server, Parent: c, kind: publicThread})
}

// PrivateThread is like Thread, but a new one is private, and the bot is not in it.
func (c *Channel) PrivateThread(name string) *Channel {
	return c.discord.findOrAddChannel(Channel{Name: name, Server: c.Server, Parent: c, kind: privateThread})
}

// findOrAddChannel takes the lock. It returns the server's channel of wanted's name, and adds wanted if there is none.
func (d *Discord) findOrAddChannel(wanted Channel) *Channel {
	defer d.change()()
	c := newest(d.channels, func(c *Channel) bool { return c.Server == wanted.Server && c.Name == wanted.Name })
	if c != nil {
		return c
	}
	wanted.ID = d.newID()
	return d.addChannel(wanted)
}

func (d *Discord) addChannel(c Channel) *Channel {
	c.discord = d
	d.channels = append(d.channels, &c)
	return &c
}

func (d *Discord) channelByID(id string) *Channel {
	return newest(d.channels, func(c *Channel) bool { return c.ID == id })
}

// Channels lists the server's channels and threads, oldest first.
func (s *Server) Channels() []*Channel {
	defer s.discord.read()()
	return s.channels()
}

func (s *Server) channels() []*Channel {
	return slices.DeleteFunc(slices.Clone(s.discord.channels), func(c *Channel) bool {
		return c.Server != s || c.gone()
	})
}

// DenyBot takes these permissions from the bot in the channel and its threads,
// and gives back any denied before. A thread has no permissions of its own, so
// for one this changes its parent.
func (c *Channel) DenyBot(p Permission) {
	defer c.discord.change()()
	c.root().denied = p
}

// Delete deletes the channel. Its threads go with it, without events of their own.
func (c *Channel) Delete() {
	defer c.discord.change()()
	c.deleted = true
	event := "CHANNEL_DELETE"
	if c.Parent != nil {
		event = "THREAD_DELETE"
	}
	c.discord.announce(c.Server, event, c.payload())
}

func (c *Channel) root() *Channel {
	if c.Parent != nil {
		return c.Parent
	}
	return c
}

func (c *Channel) gone() bool { return c.deleted || c.root().deleted }

func (c *Channel) botPermissions() Permission {
	return c.discord.bot.permissionsIn(c.Server) &^ c.root().denied
}

// admits reports whether the member can open the channel.
func (c *Channel) admits(m *Member) bool {
	if c.Server == nil {
		return slices.Contains(c.people, m)
	}
	return !c.Server.left[m]
}

// checkBotAccess returns Discord's refusal if the bot cannot make a call that needs these permissions.
func (c *Channel) checkBotAccess(needed Permission) error {
	has := c.botPermissions().has
	switch {
	case c.Server != nil && c.Server.unavailable:
		return errUnavailable
	case c.Server != nil && c.Server.removed, c.context() == InConversation, c.kind == privateThread, !has(ViewChannel):
		return errMissingAccess
	case !has(needed):
		return errMissingPermissions
	}
	return nil
}
