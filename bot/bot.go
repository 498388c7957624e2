// Package bot is the line to Discord: it registers the commands, keeps the
// shards connected, hands interactions to package commands, and sends the posts
// that nobody asked for.
package bot

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"tictactoe/commands"
	"tictactoe/config"
	"tictactoe/internal/delivery"
	"tictactoe/internal/discord/rest"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/wait"
)

// timing holds the waits that are measured in real time.
type timing struct {
	tick       time.Duration // Between looks at deadlines and the outbox.
	patience   time.Duration // For an answer from the gateway.
	stall      time.Duration // Of the process or the gateway, beyond which it counts as an outage.
	loginGap   time.Duration
	firstRetry time.Duration
}

var realTiming = timing{
	tick: 250 * time.Millisecond, patience: 15 * time.Second, stall: 5 * time.Second,
	firstRetry: 500 * time.Millisecond,
	loginGap:   5250 * time.Millisecond, // Discord counts its five seconds between arrivals, and the first may be the slower.
}

type bot struct {
	timing
	config     config.Config
	app        rest.Application
	host       *host.Host
	log        *slog.Logger
	rest       *rest.Client
	dispatcher *commands.Dispatcher
	courier    *delivery.Courier
	metrics    *metrics
	logins     []*semaphore.Weighted // One for each of Discord's concurrency buckets.
	shards     []*shard
	inFlight   tasks
}

// Run serves until ctx ends, and then finishes what is in flight. It returns
// early only for what no retry can cure, with the cure.
func Run(ctx context.Context, c config.Config, h *host.Host, log *slog.Logger) error {
	return run(ctx, c, h, log, realTiming)
}

func run(ctx context.Context, c config.Config, h *host.Host, log *slog.Logger, t timing) error {
	b := &bot{timing: t, config: c, host: h, log: log, rest: rest.New(c.APIURL, c.Token, h.Now), metrics: newMetrics()}
	b.dispatcher = commands.New(h, b.rest, log)
	b.courier = delivery.NewCourier(b.dispatcher.Cards(), b.rest, log)
	defer b.rest.Close()
	if err := b.prepare(ctx); ctx.Err() != nil {
		return nil
	} else if err != nil {
		return err
	}

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { b.scrubErasures(ctx); return nil })
	if c.HTTPAddr != "" {
		group.Go(func() error { return b.serveHealth(ctx) })
	}
	for _, s := range b.shards {
		group.Go(func() error { return s.stayConnected(ctx) })
		group.Go(func() error { s.tend(ctx); return nil })
		group.Go(func() error { s.countReviews(ctx); return nil })
	}
	err := group.Wait()
	b.inFlight.closeAndWait()
	return err
}

// wake has the shard that owns the server look at the outbox now.
func (b *bot) wake(guild id.Guild) {
	for _, s := range b.shards {
		if s.id.Owns(guild) {
			wait.Signal(s.woken)
		}
	}
}
