package bot

import (
	"sync"

	"tictactoe/internal/id"
)

// membership holds the servers that the gateway says a shard's bot is in. An
// interaction cannot tell: a server may install the commands without the bot.
type membership struct {
	mu      sync.Mutex
	servers map[id.Guild]bool
}

func (m *membership) note(e serverEvent) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case e.kind == "READY":
		clear(m.servers)
		for _, g := range e.Guilds {
			m.servers[g.ID] = true
		}
	case e.kind == "GUILD_CREATE":
		m.servers[id.Guild(e.ID)] = true
	case e.kind == "GUILD_DELETE" && !e.Unavailable:
		delete(m.servers, id.Guild(e.ID))
	}
}

func (m *membership) has(guild id.Guild) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.servers[guild]
}
