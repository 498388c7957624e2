package fakediscord

import "strconv"

// A Server is a guild. The bot is in it until it is removed.
type Server struct {
	ID, Name string

	discord     *Discord
	stamp       uint64 // the timestamp part of ID, which decides the shard
	locale      string
	mostThreads int
	removed     bool
	unavailable bool
}

// Server returns the server of that name. A new one is placed on shard 0.
func (d *Discord) Server(name string) *Server { return d.ServerOnShard(name, 0) }

// ServerOnShard returns the server of that name. A new one is placed on the
// given shard, out of Options.Shards, and adds the bot.
func (d *Discord) ServerOnShard(name string, shard int) *Server {
	defer d.change()()
	s := newest(d.servers, func(s *Server) bool { return s.Name == name })
	if s == nil {
		stamp := (1<<32+uint64(len(d.servers)))*uint64(d.options.Shards) + uint64(shard)
		id := strconv.FormatUint(stamp<<timestampShift, 10)
		s = &Server{ID: id, Name: name, discord: d, stamp: stamp, locale: "en-US", mostThreads: 1000}
		d.servers = append(d.servers, s)
		d.announce(s, "GUILD_CREATE", s.payload())
	}
	return s
}

// SetLocale sets the server's language, such as "de".
func (s *Server) SetLocale(locale string) {
	defer s.discord.change()()
	s.locale = locale
}

// Locale is the server's language.
func (s *Server) Locale() string {
	defer s.discord.look()()
	return s.locale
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

// Restore ends an outage, or adds the bot again after its removal.
func (s *Server) Restore() {
	defer s.discord.change()()
	s.removed, s.unavailable = false, false
	s.discord.announce(s, "GUILD_CREATE", s.payload())
}
