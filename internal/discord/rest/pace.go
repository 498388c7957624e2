package rest

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"tictactoe/internal/wait"
)

// requestsPerSecond is just under Discord's global limit.
const requestsPerSecond = 48

// A pacer keeps the requests that carry the bot's token under the global limit.
type pacer struct {
	turns *semaphore.Weighted // One for each request in a second.

	mu          sync.Mutex
	pausedUntil time.Time
}

func newPacer() *pacer { return &pacer{turns: semaphore.NewWeighted(requestsPerSecond)} }

// share gives up the turns of the shards that other processes run.
func (p *pacer) share(ctx context.Context, ours, all int) {
	kept := max(1, requestsPerSecond*ours/all)
	_ = p.turns.Acquire(ctx, int64(requestsPerSecond-kept)) // It fails only at shutdown.
}

// wait reports whether a request may go, in which case done must follow it.
func (p *pacer) wait(ctx context.Context) bool {
	if p.turns.Acquire(ctx, 1) != nil {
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

// done frees the turn a second after its request is over, so that no delay on
// the way can bunch requests up at Discord's end.
func (p *pacer) done() { time.AfterFunc(time.Second, func() { p.turns.Release(1) }) }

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
