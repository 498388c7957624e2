package bot

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"tictactoe/internal/guard"
)

const reviewGap = 4 // In ticks.

// countReviews has a loop of its own, so that no deadline or post waits for a search.
func (s *shard) countReviews(ctx context.Context) {
	ticks := time.Tick(reviewGap * s.bot.tick)
	complaints := rate.Sometimes{Interval: time.Minute}
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		err := guard.Run(func() error { return s.bot.host.Matches.CountReviews(ctx, s.id) })
		if err != nil && ctx.Err() == nil {
			complaints.Do(func() { s.log.Warn("cannot review finished games", "error", err) })
		}
	}
}
