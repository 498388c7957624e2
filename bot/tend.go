package bot

import (
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"tictactoe/internal/discord/gateway"
	"tictactoe/internal/guard"
)

const (
	// probeGap keeps our extra heartbeats far below the gateway's 120 frames a minute.
	probeGap  = 4 // In ticks.
	tidyEvery = 10 * time.Minute
)

// tend is the one loop that does what no interaction asks for, while the shard is up.
func (s *shard) tend(ctx context.Context) {
	ticker := time.NewTicker(s.bot.tick)
	defer ticker.Stop()
	chores := chores{probes: rate.NewLimiter(rate.Every(probeGap*s.bot.tick), 20)}
	complaints := rate.Sometimes{Interval: 10 * time.Second}
	for {
		idleSince := time.Now()
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-s.woken:
		}
		s.pauseIfStalled(idleSince)
		if conn := s.live.Load(); conn != nil {
			if err := guard.Run(func() error { return s.round(ctx, conn, &chores) }); err != nil && ctx.Err() == nil {
				complaints.Do(func() { s.log.Error("cannot look after deadlines and posts", "error", err) })
			}
		}
	}
}

// chores remembers when the occasional work was last done.
type chores struct {
	probes    *rate.Limiter
	tidied    time.Time
	reclaimed bool
}

// pauseIfStalled stops the clocks after a wait that should have been short: the
// process was frozen or the gateway lagged, and moves were held up too.
func (s *shard) pauseIfStalled(waitingSince time.Time) bool {
	long := time.Since(waitingSince) > s.bot.stall
	if long {
		s.bot.host.Deadlines.Pause(s.id)
	}
	return long
}

func (s *shard) round(ctx context.Context, conn *gateway.Conn, c *chores) error {
	if err := s.notices.flush(func(n notice) error { return s.take(ctx, n) }); err != nil {
		return err
	}
	if !c.reclaimed {
		if err := s.bot.courier.Reclaim(ctx, s.id); err != nil {
			return err
		}
		c.reclaimed = true
	}
	// A socket can die in silence, and nobody should lose on time to that.
	alive := func() bool {
		asked := time.Now()
		return c.probes.Allow() && conn.Probe() && !s.pauseIfStalled(asked)
	}
	err := errors.Join(s.bot.host.Deadlines.Sweep(ctx, s.id, alive), s.sendDue(ctx))
	if err == nil {
		s.bot.metrics.sweeps.Inc() // The transcripts in cmd/tictactoe wait on this.
	}
	if now := s.bot.host.Now(); err == nil && now.Sub(c.tidied) > tidyEvery {
		c.tidied = now
		return errors.Join(s.bot.host.Servers.Purge(ctx, s.id), s.bot.host.Upkeep.CleanUp(ctx))
	}
	return err
}
