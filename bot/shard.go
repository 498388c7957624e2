package bot

import (
	"context"
	"log/slog"
	"sync/atomic"

	"tictactoe/internal/discord/gateway"
	"tictactoe/internal/id"
	"tictactoe/internal/wait"
)

// A shard holds one connection to the gateway, and does the background work of its servers.
type shard struct {
	bot        *bot
	id         id.Shard
	log        *slog.Logger
	live       atomic.Pointer[gateway.Conn] // Set while connected.
	woken      chan struct{}
	events     eventQueue
	membership membership
	senders    chan struct{} // One place for each post being sent.
}

func newShard(b *bot, which id.Shard) *shard {
	return &shard{
		bot: b, id: which, log: b.log.With("shard", which.Number), woken: make(chan struct{}, 1),
		membership: membership{servers: map[id.Guild]bool{}}, senders: make(chan struct{}, max(2, maxSenders/which.Count)),
	}
}

func (s *shard) stayConnected(ctx context.Context) error {
	b := s.bot
	client := gateway.Client{
		Owner:      s,
		Shard:      s.id,
		Token:      "Bot " + b.config.Token,
		Transport:  b.rest.Direct(),
		Log:        s.log,
		Patience:   b.patience,
		FirstRetry: b.firstRetry,
	}
	return withAdvice(client.Run(ctx))
}

// Up lets the background loop run.
func (s *shard) Up(conn *gateway.Conn) {
	s.bot.host.Deadlines.Pause(s.id) // In case a sweep was under way when the last connection ended.
	s.live.Store(conn)
	wait.Signal(s.woken)
}

// Down stops the background loop and the games' clocks.
func (s *shard) Down() {
	s.live.Store(nil)
	s.bot.host.Deadlines.Pause(s.id)
	s.bot.metrics.disconnects.Inc()
}
