package bot

import (
	"context"
	"time"

	"tictactoe/internal/checkup"
	"tictactoe/internal/wait"
)

// Login waits for the shard's turn in this process, and then among all processes.
func (s *shard) Login(ctx context.Context) (address string, done func(), err error) {
	b := s.bot
	bucket := s.id.Number % len(b.logins)
	turn := b.logins[bucket]
	if err := turn.Acquire(ctx, 1); err != nil {
		return "", nil, err
	}
	address, err = s.awaitSharedTurn(ctx, bucket)
	if err != nil {
		turn.Release(1)
		return "", nil, err
	}
	done = func() {
		time.AfterFunc(b.loginGap, func() { turn.Release(1) })
		b.inFlight.start(func() { s.holdLogins(context.WithoutCancel(ctx), bucket, b.loginGap) })
	}
	return address, done, nil
}

// awaitSharedTurn waits until Discord has logins left and no other process is
// logging in. It returns the gateway's address.
func (s *shard) awaitSharedTurn(ctx context.Context, bucket int) (string, error) {
	b := s.bot
	// We ask Discord how many logins are left, as its count holds across restarts and processes.
	gateway, err := b.gatewayInfo(ctx)
	if err != nil {
		return "", err
	}
	if pause := checkup.LoginWait(gateway.SessionStartLimit); pause > 0 {
		s.log.Error("today's logins are nearly used up; waiting for Discord to renew them", "wait", pause)
		wait.Sleep(ctx, pause)
	}
	for !s.holdLogins(ctx, bucket, b.patience+b.loginGap) {
		wait.Sleep(ctx, b.tick)
	}
	return gateway.URL, ctx.Err()
}

// holdLogins keeps other processes from logging in for a while. It reports false
// if another shard has the turn. If the database is down the shard goes ahead:
// /judge still works, and at worst Discord refuses a login that is too soon.
func (s *shard) holdLogins(ctx context.Context, bucket int, hold time.Duration) bool {
	held, err := s.bot.host.Upkeep.HoldLogins(ctx, bucket, s.id.Number, hold)
	if err != nil && ctx.Err() == nil {
		s.log.Warn("cannot pace logins with other processes", "error", err)
	}
	return held || err != nil
}
