package bot

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"tictactoe/internal/id"
)

const (
	// settled is how long a session must last before the pauses between identifies start afresh.
	settled = time.Minute
	// resumeAttempts is limited because the host that a session lives on may be gone for good.
	resumeAttempts = 3
)

// A shard keeps one gateway connection up, and looks after its servers.
type shard struct {
	bot      *bot
	id       id.Shard
	log      *slog.Logger
	live     atomic.Pointer[socket] // Set while connected.
	sequence atomic.Int64           // Of the latest event.
	woken    chan struct{}
	notices  notices
	senders  chan struct{} // One place for each post being sent.
}

func newShard(b *bot, which id.Shard) *shard {
	return &shard{
		bot: b, id: which, log: b.log.With("shard", which.Number), woken: make(chan struct{}, 1),
		senders: make(chan struct{}, max(2, maxSenders/which.Count)),
	}
}

func (s *shard) stayConnected(ctx context.Context) error {
	for pauses := s.bot.newBackOff(); ; {
		lasted, ending := s.runSession(ctx)
		if err := fatal(ending); err != nil || ctx.Err() != nil {
			return err
		}
		if lasted > settled {
			pauses.Reset()
		}
		pause := pauses.NextBackOff()
		s.log.Warn("starting a new session", "error", ending, "retry_in", pause.Round(time.Millisecond))
		if !sleep(ctx, pause) {
			return nil
		}
	}
}

// runSession identifies, and then resumes for as long as Discord allows.
func (s *shard) runSession(ctx context.Context) (lasted time.Duration, ending error) {
	current, sock, err := s.identify(ctx)
	began := time.Now()
	for err == nil {
		if err = s.serve(ctx, sock); resumable(err) {
			sock, err = s.resume(ctx, current)
		}
	}
	return time.Since(began), err
}

func (s *shard) resume(ctx context.Context, current *session) (*socket, error) {
	for attempt := 1; ; attempt++ {
		sock, err := current.open(ctx)
		if err == nil || !resumable(err) || attempt == resumeAttempts || !sleep(ctx, s.bot.firstRetry) {
			return sock, err
		}
	}
}

// serve counts the shard as up until its connection ends, and returns why it did.
func (s *shard) serve(ctx context.Context, sock *socket) error {
	s.bot.host.Pause(s.id) // In case a sweep was under way when the last connection ended.
	s.live.Store(sock)
	s.log.Info("connected")
	signal(s.woken)
	select {
	case <-sock.life.Done():
	case <-ctx.Done():
		sock.leave()
	}
	s.live.Store(nil)
	s.bot.host.Pause(s.id)
	ending := context.Cause(sock.life)
	if ctx.Err() == nil {
		s.bot.metrics.disconnects.Inc()
		s.log.Warn("disconnected", "error", ending)
	}
	return ending
}
