package delivery

import (
	"maps"
	"sync"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
)

// tokenLife is a little short of Discord's fifteen minutes.
const tokenLife = 14*time.Minute + 30*time.Second

// tokens holds the newest that can edit each card's message. They are never stored.
type tokens struct {
	mu     sync.Mutex
	live   map[id.Message]heldToken
	pruned time.Time
}

type heldToken struct {
	discord.Token
	until time.Time
}

func (t *tokens) keep(message id.Message, token heldToken, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.live[message] = token
	if now.Sub(t.pruned) > time.Minute {
		t.pruned = now
		maps.DeleteFunc(t.live, func(_ id.Message, held heldToken) bool { return now.After(held.until) })
	}
}

func (t *tokens) find(message id.Message, now time.Time) (discord.Token, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	held, found := t.live[message]
	return held.Token, found && now.Before(held.until)
}

func (t *tokens) drop(message id.Message) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.live, message)
}
