package bot

import (
	"context"
	"time"
)

// identifyReserve is how many of the day's identifies stay unused: using the
// last one makes Discord reset the bot's token.
const identifyReserve = 20

// identify opens a new session when it is the shard's turn.
func (s *shard) identify(ctx context.Context) (*session, *socket, error) {
	bucket := s.bot.identifies[s.id.Number%len(s.bot.identifies)]
	if !bucket.take(ctx) {
		return nil, nil, ctx.Err()
	}
	defer bucket.giveBack(s.bot.identifyGap)

	// Discord's own count holds across restarts and processes.
	gateway, err := s.bot.gatewayInfo(ctx)
	if err != nil {
		return nil, nil, err
	}
	if limit := gateway.SessionStartLimit; limit.Total > 0 && limit.Remaining <= identifyReserve {
		wait := time.Duration(limit.ResetAfter) * time.Millisecond
		s.log.Error("today's logins are nearly used up; waiting for Discord to renew them", "wait", wait)
		if !sleep(ctx, wait) {
			return nil, nil, ctx.Err()
		}
	}
	current := s.newSession(gateway.URL)
	sock, err := current.open(ctx)
	return current, sock, err
}
