package bot

import (
	"context"
	"log/slog"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/guard"
)

// Interaction answers a command or a click, off the gateway's read loop.
func (s *shard) Interaction(i *discord.Interaction) {
	if i.Token == "" {
		return
	}
	i.BotAbsent = !s.membership.has(i.Guild)
	age := s.bot.rest.Age(i.ID)
	made := time.Now().Add(-age) // Discord's three seconds run from here.
	s.bot.inFlight.start(func() {
		err := guard.Run(func() error {
			s.interact(i, made, age)
			return nil
		})
		if err != nil {
			s.log.Error("cannot answer an interaction", "error", err)
		}
	})
}

func (s *shard) interact(i *discord.Interaction, made time.Time, age time.Duration) {
	i.ServersOnly = s.bot.serversOnly()
	i.PrivateBot = !s.bot.app.Public
	name, outcome, took := s.bot.dispatcher.Handle(i, made)
	s.bot.metrics.interactions.WithLabelValues(name, outcome).Inc()
	s.bot.metrics.answerTime.Observe(took.Seconds())
	s.log.LogAttrs(context.Background(), slog.LevelDebug, "interaction",
		slog.String("command", name),
		slog.String("outcome", outcome),
		slog.Duration("arrived_after", age),
		slog.Duration("took", took),
		slog.Int64("id", int64(i.ID)),
		slog.Int64("server", int64(i.Guild)),
		slog.Int64("channel", int64(i.Channel.ID)))
	// The outbox is woken only now, so that the answer stands above the posts that it caused.
	if s.bot.host.Outbox.HasNewJobs() {
		s.bot.wake(i.Guild)
	}
}
