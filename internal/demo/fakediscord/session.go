package fakediscord

import (
	"encoding/json"
	"strings"
	"time"
)

const (
	guildsIntent      = 1 << 0
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
	knownIntents      = 1<<17 - 1 | 1<<20 | 1<<21 | 1<<24 | 1<<25
)

// A session is one shard's stream of events. It outlives its connections.
type session struct {
	id            string
	shard, shards int
	intents       int
	sent          []frame     // all of them, for replay: frame n has sequence n+1
	connection    *connection // nil while it waits to be resumed
}

// A handshakeBody is the body of an identify or a resume.
type handshakeBody struct {
	Token     string `json:"token"`
	Shard     [2]int `json:"shard"`
	Intents   int    `json:"intents"`
	SessionID string `json:"session_id"`
	Sequence  int    `json:"seq"`
}

func (c *connection) handshake(f frame) {
	g := handshakeBody{Shard: [2]int{0, 1}}
	if json.Unmarshal(f.Data, &g) != nil {
		c.refuse(closeDecodeError, "Decode error")
		return
	}
	log := &c.discord.log
	if f.Op == opIdentify {
		log.Identifies = append(log.Identifies, Identify{time.Now(), g.Shard[0], g.Shard[1], g.Intents})
	} else {
		log.Resumes++
		if c.socket.LocalAddr().String() != c.discord.resumeAddress {
			log.StrayResumes++
		}
	}
	if !c.applyHandshakeFault() {
		return
	}
	switch {
	case strings.TrimPrefix(g.Token, "Bot ") != Token:
		c.refuse(closeAuthenticationFailed, "Authentication failed")
	case f.Op == opIdentify:
		c.identify(g)
	default:
		c.resume(g)
	}
}

func (c *connection) identify(g handshakeBody) {
	d := c.discord
	shard, shards := g.Shard[0], g.Shard[1]
	switch {
	case shard < 0 || shard >= shards:
		c.refuse(closeInvalidShard, "Invalid shard")
	case shards == 1 && d.options.Shards > 1:
		c.refuse(closeShardingRequired, "Sharding required")
	case g.Intents&^knownIntents != 0:
		c.refuse(closeInvalidIntents, "Invalid intent(s)")
	case g.Intents&privilegedIntents != 0:
		c.refuse(closeDisallowedIntents, "Disallowed intent(s)")
	default:
		c.session = &session{id: "session-" + d.newID(), shard: shard, shards: shards, intents: g.Intents, connection: c}
		d.sessions[c.session.id] = c.session
		d.welcome(c.session)
	}
}

type readyPayload struct {
	Version     int                `json:"v"`
	User        userPayload        `json:"user"`
	Application applicationPayload `json:"application"`
	Guilds      []guildPayload     `json:"guilds"`
	SessionID   string             `json:"session_id"`
	ResumeURL   string             `json:"resume_gateway_url"`
	Shard       [2]int             `json:"shard"`
}

// welcome sends READY, and then each of the shard's servers that is available.
func (d *Discord) welcome(s *session) {
	ready := readyPayload{
		Version:     9,
		User:        d.bot.user(),
		Application: applicationPayload{ID: d.bot.ID},
		Guilds:      []guildPayload{},
		SessionID:   s.id,
		ResumeURL:   gatewayURL(d.resumeAddress),
		Shard:       [2]int{s.shard, s.shards},
	}
	for _, server := range d.servers {
		if s.covers(server) && !server.removed {
			ready.Guilds = append(ready.Guilds, guildPayload{ID: server.ID, Unavailable: true})
		}
	}
	s.dispatch("READY", encode(ready))
	for _, server := range d.servers {
		if s.watches(server) && !server.removed && !server.unavailable {
			s.dispatch("GUILD_CREATE", encode(server.payload()))
		}
	}
}

func (c *connection) resume(g handshakeBody) {
	s := c.discord.sessions[g.SessionID]
	switch {
	case s == nil:
		c.send(invalidSession)
	case g.Sequence < 0 || g.Sequence > len(s.sent):
		c.refuse(closeInvalidSequence, "Invalid seq")
	default:
		if s.connection != nil {
			s.connection.drop()
		}
		c.session = s
		s.connection = c
		for _, missed := range s.sent[g.Sequence:] {
			c.send(missed)
		}
		s.dispatch("RESUMED", encode(struct{}{}))
	}
}

// covers reports whether the session's shard has the server. DMs, with nil, go to shard 0.
func (s *session) covers(server *Server) bool {
	if server == nil {
		return s.shard == 0
	}
	return server.stamp%uint64(s.shards) == uint64(s.shard)
}

func (s *session) watches(server *Server) bool {
	return s.covers(server) && s.intents&guildsIntent != 0
}

func (s *session) dispatch(event string, data json.RawMessage) {
	f := frame{Op: opDispatch, Event: event, Data: data, Sequence: len(s.sent) + 1}
	s.sent = append(s.sent, f)
	if s.connection != nil {
		s.connection.send(f)
	}
}

// announce tells of a change to a server or its channels.
func (d *Discord) announce(server *Server, event string, payload any) {
	for _, s := range d.sessions {
		if s.watches(server) {
			s.dispatch(event, encode(payload))
		}
	}
}

// deliver sends an interaction to every session on its shard.
func (d *Discord) deliver(i *Interaction) {
	for _, s := range d.sessions {
		if s.covers(i.client.channel.Server) {
			s.dispatch("INTERACTION_CREATE", encode(i.payload))
		}
	}
}
