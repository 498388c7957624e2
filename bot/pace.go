package bot

import (
	"context"
	"sync"
	"time"
)

// turns allow so many uses in a period. A turn's period starts only when its
// use is over, so no delay on the way can bunch the uses up at Discord's end.
type turns chan struct{}

func (t turns) take(ctx context.Context) bool {
	select {
	case t <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (t turns) giveBack(period time.Duration) { time.AfterFunc(period, func() { <-t }) }

// requestsPerSecond is just under Discord's global limit.
const requestsPerSecond = 48

// A pacer keeps the requests that carry the bot's token under the global limit.
type pacer struct {
	turns turns

	mu          sync.Mutex
	pausedUntil time.Time
}

// share gives up the turns of the shards that other processes run.
func (p *pacer) share(ctx context.Context, ours, all int) {
	for range requestsPerSecond - max(1, requestsPerSecond*ours/all) {
		p.turns.take(ctx)
	}
}

// wait reports whether a request may go, in which case done must follow it.
func (p *pacer) wait(ctx context.Context) bool {
	if !p.turns.take(ctx) {
		return false
	}
	for p.pauseLeft() > 0 {
		if !sleep(ctx, p.pauseLeft()) {
			p.done()
			return false
		}
	}
	return true
}

func (p *pacer) done() { p.turns.giveBack(time.Second) }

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
