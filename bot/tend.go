package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"golang.org/x/time/rate"
)

const (
	// stall is a gap between rounds that means the process was frozen or starved.
	stall = 5 * time.Second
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
		if time.Since(idleSince) > stall {
			s.bot.host.Pause(s.id)
		}
		if current := s.live.Load(); current != nil {
			if err := guarded(func() error { return s.round(ctx, current, &chores) }); err != nil && ctx.Err() == nil {
				complaints.Do(func() { s.log.Error("cannot look after deadlines and posts", "error", err) })
			}
		}
	}
}

// chores remembers when the occasional work was last done.
type chores struct {
	probes *rate.Limiter
	tidied time.Time
}

func (s *shard) round(ctx context.Context, current *session, c *chores) error {
	if err := s.notices.flush(func(n notice) error { return s.apply(ctx, n) }); err != nil {
		return err
	}
	// A socket can die in silence, and nobody should lose on time to that.
	alive := func() bool {
		sock := current.socket.Load()
		return sock != nil && c.probes.Allow() && sock.probe(current.sequence.Load()) && s.live.Load() == current
	}
	err := errors.Join(s.bot.host.Sweep(ctx, s.id, alive), s.sendDue(ctx))
	if err == nil {
		s.bot.metrics.sweeps.Inc() // The transcripts in cmd/tictactoe wait on this.
	}
	if now := s.bot.host.Now(); err == nil && now.Sub(c.tidied) > tidyEvery {
		c.tidied = now
		return s.bot.host.Tidy(ctx, s.id)
	}
	return err
}

// guarded turns a panic into an error, so that one bad row cannot end every game.
func guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
