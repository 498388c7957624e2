package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"tictactoe/config"
	"tictactoe/internal/id"
)

const (
	closeBadSequence = 4007
	closeTimedOut    = 4009

	// settled is how long a new session must last before the pauses between attempts start afresh.
	settled = time.Minute
)

// cures holds the close codes after which no reconnect can succeed.
var cures = map[int]error{
	4004: errBadToken,
	4010: fmt.Errorf("%w: Discord refused the shard: check SHARD_COUNT and SHARD_IDS", config.ErrInvalid),
	4011: errors.New("the bot is in too many servers for its shards: raise SHARD_COUNT, or leave it empty, and start again"),
	4012: errors.New("this version of Discord's API is no longer served: upgrade tictactoe"),
	4013: errors.New("the intents that the bot asks for are not valid any more: upgrade tictactoe"),
	4014: errors.New("the bot may not use the Guilds intent: check its Bot page in the Developer Portal, or upgrade tictactoe"),
}

// A shard keeps one gateway connection up, and looks after its servers.
type shard struct {
	bot     *bot
	id      id.Shard
	log     *slog.Logger
	live    atomic.Pointer[session] // Set while connected.
	woken   chan struct{}
	notices notices
}

func newShard(b *bot, which id.Shard) *shard {
	return &shard{bot: b, id: which, log: b.log.With("shard", which.Number), woken: make(chan struct{}, 1)}
}

func (s *shard) stayConnected(ctx context.Context) error {
	var current *session
	for pauses := s.bot.newBackOff(); ; {
		if current == nil || current.spoiled || !current.resumable() {
			current = newSession(s.bot.rest, s.id, s.bot.patience, s.receive)
		}
		resuming, began := current.resumable(), time.Now()
		err := s.connect(ctx, current)
		if err == nil {
			s.serve(ctx, current)
		}
		code := current.hangUp()
		switch {
		case ctx.Err() != nil:
			return nil
		case errors.Is(err, errBadToken):
			return err
		case cures[code] != nil:
			return fmt.Errorf("the gateway closed with code %d: %w", code, cures[code])
		}

		var pause time.Duration
		if err == nil && (resuming || !current.spoiled || time.Since(began) > settled) {
			pauses.Reset()
		} else {
			pause = pauses.NextBackOff()
		}
		s.log.Warn("disconnected", "close_code", code, "error", err, "retry_in", pause.Round(time.Millisecond))
		s.bot.metrics.disconnects.Inc()
		if sleep(ctx, pause) != nil {
			return nil
		}
	}
}

func (s *shard) connect(ctx context.Context, current *session) error {
	if current.resumable() {
		return current.open(ctx)
	}
	return s.bot.identifies.inTurn(ctx, s.id, func() error {
		if err := s.bot.awaitIdentifyBudget(ctx); err != nil {
			return err
		}
		return current.open(ctx)
	})
}

// serve counts the shard as up until its socket closes.
func (s *shard) serve(ctx context.Context, current *session) {
	sock := current.socket.Load()
	s.log.Info("connected")
	s.bot.host.Pause(s.id) // In case a sweep was under way when the last connection ended.
	s.live.Store(current)
	signal(s.woken)
	select {
	case <-sock.closed:
	case <-ctx.Done():
		sock.sayGoodbye()
	}
	s.live.Store(nil)
	s.bot.host.Pause(s.id)
	current.release(ctx)
}
