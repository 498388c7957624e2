package fakediscord

import "strconv"

// A Server is a guild. The bot is in it until it is removed.
type Server struct {
	ID, Name string

	discord     *Discord
	stamp       uint64 // the timestamp part of ID, which decides the shard
	locale      string
	ownerID     string
	roles       []*Role // @everyone first
	left        map[*Member]bool
	scheduled   []*scheduledEvent
	mostThreads int
	removed     bool
	hasCommands bool // even while removed
	unavailable bool

	uploadsLimited bool
	blockedWords   []string
}

// Server returns the server of that name. A new one is placed on shard 0.
func (d *Discord) Server(name string) *Server { return d.ServerOnShard(name, 0) }

// ServerOnShard returns the server of that name. A new one is placed on the
// given shard, out of Options.Shards, and adds the bot.
func (d *Discord) ServerOnShard(name string, shard int) *Server {
	return d.namedServer(name, shard, true)
}

// ServerWithoutBot is like ServerOnShard, but a new one has never invited the bot. Restore does so.
func (d *Discord) ServerWithoutBot(name string, shard int) *Server {
	return d.namedServer(name, shard, false)
}

// namedServer takes the lock.
func (d *Discord) namedServer(name string, shard int, withBot bool) *Server {
	defer d.change()()
	if s := newest(d.servers, func(s *Server) bool { return s.Name == name }); s != nil {
		return s
	}
	// The stamp is unique, and leaves the remainder shard when divided by the number of shards.
	stamp := (1<<32+uint64(len(d.servers)))*uint64(d.options.Shards) + uint64(shard)
	id := strconv.FormatUint(stamp<<timestampShift, 10)
	s := &Server{
		ID:          id,
		Name:        name,
		discord:     d,
		stamp:       stamp,
		locale:      "en-US",
		ownerID:     d.newID(),
		left:        map[*Member]bool{},
		mostThreads: 1000,
		removed:     !withBot,
	}
	s.roles = []*Role{
		{ID: id, Name: "@everyone", Permissions: Ordinary},
		{ID: d.newID(), Name: BotName, Position: BotRolePosition, Managed: true, holders: []*Member{d.bot}},
	}
	d.servers = append(d.servers, s)
	if withBot {
		d.announce(s, "GUILD_CREATE", s.payload())
	}
	return s
}

// SetOwner hands the server to a member, who then has every permission there and outranks every role.
func (s *Server) SetOwner(m *Member) {
	defer s.discord.change()()
	s.ownerID = m.ID
	s.discord.announce(s, "GUILD_UPDATE", s.payload())
}

// RemoveMember has a member leave the server.
func (s *Server) RemoveMember(m *Member) {
	defer s.discord.change()()
	s.left[m] = true
	for _, r := range s.roles {
		r.setHeld(m, false)
	}
}

// SetLocale sets the server's language, such as "de".
func (s *Server) SetLocale(locale string) {
	defer s.discord.change()()
	s.locale = locale
}

// Locale is the server's language.
func (s *Server) Locale() string {
	defer s.discord.read()()
	return s.locale
}

// AddCommands installs the application without the "bot" scope. The gateway says nothing of that.
func (s *Server) AddCommands() {
	defer s.discord.change()()
	s.hasCommands = true
}

// RemoveBot kicks the bot out of the server.
func (s *Server) RemoveBot() {
	defer s.discord.change()()
	s.removed = true
	s.discord.announce(s, "GUILD_DELETE", guildPayload{ID: s.ID})
}

// BeginOutage makes the server unavailable, with the bot still in it.
func (s *Server) BeginOutage() {
	defer s.discord.change()()
	s.unavailable = true
	s.discord.announce(s, "GUILD_DELETE", guildPayload{ID: s.ID, Unavailable: true})
}

// Restore ends an outage, or invites the bot.
func (s *Server) Restore() {
	defer s.discord.change()()
	s.removed = false
	s.unavailable = false
	s.discord.announce(s, "GUILD_CREATE", s.payload())
}

// inServer makes an endpoint of something done in a server that the bot is in.
func (d *Discord) inServer(act func(*Server, call) ([]byte, error)) endpoint {
	return authorized(func(c call) ([]byte, error) {
		s := newest(d.servers, func(s *Server) bool { return s.ID == c.PathValue("guild") })
		switch {
		case s == nil || s.removed:
			return nil, errUnknownServer
		case s.unavailable:
			return nil, errUnavailable
		default:
			return act(s, c)
		}
	})
}

func (d *Discord) getServer(s *Server, _ call) ([]byte, error) {
	p := s.payload()
	// Only the gateway lists them.
	p.Channels = nil
	p.Threads = nil
	return encode(p), nil
}
