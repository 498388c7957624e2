package bot

import (
	"cmp"
	"context"
	"time"

	"github.com/bwmarrin/discordgo"
)

// loginReserve is how many of the day's logins stay unused: using the
// last one makes Discord reset the bot's token.
const loginReserve = 20

// loginWait is how long it is until the bot may log in.
func loginWait(limit discordgo.SessionInformation) time.Duration {
	if limit.Total > 0 && limit.Remaining <= loginReserve {
		return time.Duration(limit.ResetAfter) * time.Millisecond
	}
	return 0
}

// Login waits for the shard's turn in this process, and then among all processes.
func (s *shard) Login(ctx context.Context) (address string, done func(), err error) {
	b := s.bot
	bucket := s.id.Number % len(b.logins)
	if !b.logins[bucket].take(ctx) {
		return "", nil, ctx.Err()
	}
	// Discord's own count holds across restarts and processes.
	gateway, err := b.gatewayInfo(ctx)
	if wait := loginWait(gateway.SessionStartLimit); wait > 0 {
		s.log.Error("today's logins are nearly used up; waiting for Discord to renew them", "wait", wait)
		sleep(ctx, wait)
	}
	for err == nil && !s.holdLogins(ctx, bucket, b.patience+b.loginGap) {
		sleep(ctx, b.tick)
	}
	if err != nil || ctx.Err() != nil {
		b.logins[bucket].giveBack(0)
		return "", nil, cmp.Or(err, ctx.Err())
	}
	return gateway.URL, func() {
		b.logins[bucket].giveBack(b.loginGap)
		b.inFlight.start(func() { s.holdLogins(context.WithoutCancel(ctx), bucket, b.loginGap) })
	}, nil
}

// holdLogins reports false if another shard has the turn. Without the database
// the shard goes ahead: /judge still works, and Discord only refuses a login that is too soon.
func (s *shard) holdLogins(ctx context.Context, bucket int, hold time.Duration) bool {
	held, err := s.bot.host.HoldLogins(ctx, bucket, s.id.Number, hold)
	if err != nil && ctx.Err() == nil {
		s.log.Warn("cannot pace logins with other processes", "error", err)
	}
	return held || err != nil
}
