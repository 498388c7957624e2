package bot

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"tictactoe/internal/store"
)

const scrubGap = 20 // In ticks.

// scrubErasures removes the last traces of erased rows from the database's files.
func (b *bot) scrubErasures(ctx context.Context) {
	ticks := time.Tick(scrubGap * b.tick)
	complaints := rate.Sometimes{Interval: time.Minute}
	scrub := func(when store.Urgency) {
		if err := b.host.Upkeep.Scrub(context.WithoutCancel(ctx), when); err != nil {
			complaints.Do(func() { b.log.Warn("erased rows may still be in the database's files; will try again", "error", err) })
		}
	}
	for {
		select {
		case <-ticks:
			scrub(store.Soon)
		case <-ctx.Done():
			scrub(store.Now)
			return
		}
	}
}
