package bot

import (
	"context"
	"time"

	"tictactoe/internal/id"
)

// identifyReserve is how many of the day's identifies stay unused: using the
// last one makes Discord reset the bot's token.
const identifyReserve = 20

// An identifyPacer lets each of Discord's concurrency buckets identify once per gap.
type identifyPacer struct {
	buckets []chan struct{}
	gap     time.Duration
}

func newIdentifyPacer(concurrency int, gap time.Duration) *identifyPacer {
	p := &identifyPacer{buckets: make([]chan struct{}, max(1, concurrency)), gap: gap}
	for n := range p.buckets {
		p.buckets[n] = make(chan struct{}, 1)
	}
	return p
}

func (p *identifyPacer) inTurn(ctx context.Context, shard id.Shard, identify func() error) error {
	bucket := p.buckets[shard.Number%len(p.buckets)]
	select {
	case bucket <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { time.AfterFunc(p.gap, func() { <-bucket }) }()
	return identify()
}

// awaitIdentifyBudget asks Discord for the count, so it holds across restarts and processes.
func (b *bot) awaitIdentifyBudget(ctx context.Context) error {
	info, err := b.gatewayInfo(ctx)
	if limit := info.SessionStartLimit; err == nil && limit.Total > 0 && limit.Remaining <= identifyReserve {
		wait := time.Duration(limit.ResetAfter) * time.Millisecond
		b.log.Error("today's logins are nearly used up; waiting for Discord to renew them", "wait", wait)
		return sleep(ctx, wait)
	}
	return err
}
