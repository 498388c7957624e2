package rest

import (
	"context"
	"sync"
	"time"

	"tictactoe/internal/wait"
)

// requestsPerSecond is just under Discord's global limit.
const requestsPerSecond = 48

// A pacer keeps the requests that carry the bot's token under the global limit.
type pacer struct {
	turns wait.Turns

	mu          sync.Mutex
	pausedUntil time.Time
}

// share gives up the turns of the shards that other processes run.
func (p *pacer) share(ctx context.Context, ours, all int) {
	for range requestsPerSecond - max(1, requestsPerSecond*ours/all) {
		p.turns.Take(ctx)
	}
}

// wait reports whether a request may go, in which case done must follow it.
func (p *pacer) wait(ctx context.Context) bool {
	if !p.turns.Take(ctx) {
		return false
	}
	for p.pauseLeft() > 0 {
		if !wait.Sleep(ctx, p.pauseLeft()) {
			p.done()
			return false
		}
	}
	return true
}

func (p *pacer) done() { p.turns.GiveBack(time.Second) }

func (p *pacer) pause(d time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if until := time.Now().Add(d); until.After(p.pausedUntil) {
		p.pausedUntil = until
	}
}

func (p *pacer) pauseLeft() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return time.Until(p.pausedUntil)
}
