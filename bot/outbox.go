package bot

import (
	"context"

	"tictactoe/internal/delivery"
	"tictactoe/internal/guard"
	"tictactoe/internal/wait"
)

// maxSenders is divided among the shards, so that a busy one cannot crowd out the rest.
const maxSenders = 32

// sendDue starts as many of the shard's posts and redraws as there is room for.
func (s *shard) sendDue(ctx context.Context) error {
	return s.bot.courier.Errands(ctx, s.id, cap(s.senders)-len(s.senders), func(errand delivery.Errand) {
		s.senders <- struct{}{}
		s.bot.inFlight.start(func() {
			err := guard.Run(func() error {
				result, err := errand(context.WithoutCancel(ctx))
				s.bot.metrics.posts.WithLabelValues(string(result)).Inc()
				return err
			})
			if <-s.senders; err != nil {
				s.log.Error("cannot settle a post; it will be tried again", "error", err)
			} else {
				wait.Signal(s.woken)
			}
		})
	})
}
