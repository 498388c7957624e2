package bot

import (
	"context"

	"tictactoe/internal/guard"
	"tictactoe/internal/outbox"
	"tictactoe/internal/wait"
)

// maxSenders is divided among the shards, so that a busy one cannot crowd out the rest.
const maxSenders = 32

// sendDue starts as many of the shard's jobs as there is room for.
func (s *shard) sendDue(ctx context.Context) error {
	room := cap(s.senders) - len(s.senders)
	return s.bot.outbox.StartDue(ctx, s.id, room, func(task outbox.Task) {
		s.senders <- struct{}{}
		s.bot.inFlight.start(func() { s.runJob(context.WithoutCancel(ctx), task) })
	})
}

func (s *shard) runJob(ctx context.Context, task outbox.Task) {
	err := guard.Run(func() error {
		result, err := task(ctx)
		s.bot.metrics.posts.WithLabelValues(string(result)).Inc()
		return err
	})
	<-s.senders
	if err != nil {
		s.log.Error("cannot store what came of a job; it will be tried again", "error", err)
		return
	}
	wait.Signal(s.woken) // The channel's next job may have its turn now.
}
