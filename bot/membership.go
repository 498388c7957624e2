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

func (m *membership) note(n notice) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case n.kind == "READY":
		clear(m.servers)
		for _, g := range n.Guilds {
			m.servers[g.ID] = true
		}
	case n.kind == "GUILD_CREATE":
		m.servers[id.Guild(n.ID)] = true
	case n.kind == "GUILD_DELETE" && !n.Unavailable:
		delete(m.servers, id.Guild(n.ID))
	}
}

func (m *membership) has(guild id.Guild) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.servers[guild]
}
