package delivery

import (
	"maps"
	"sync"
	"time"

	"tictactoe/internal/discord"
)

// tokenLife is a little short of Discord's fifteen minutes.
const tokenLife = 14*time.Minute + 30*time.Second

// tokens holds the newest for each key, until it expires. They are never stored.
type tokens[K comparable] struct {
	mu     sync.Mutex
	live   map[K]heldToken
	pruned time.Time
}

type heldToken struct {
	discord.Token
	until    time.Time
	spare    int      // Follow-ups that it may still send.
	audience Audience // Who sees them.
}

func (t *tokens[K]) keep(key K, token heldToken, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.live == nil {
		t.live = map[K]heldToken{}
	}
	t.live[key] = token
	if now.Sub(t.pruned) > time.Minute {
		t.pruned = now
		maps.DeleteFunc(t.live, func(_ K, held heldToken) bool { return now.After(held.until) })
	}
}

func (t *tokens[K]) find(key K, now time.Time) (discord.Token, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	held, found := t.live[key]
	return held.Token, found && now.Before(held.until)
}

func (t *tokens[K]) drop(key K) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.live, key)
}
