package host

import (
	"context"
	"time"

	"tictactoe/internal/store"
)

// longestLoginTurn bounds a turn. One that ends later was stored by a clock that was wrong.
const longestLoginTurn = time.Minute

// HoldLogins reserves one of Discord's login buckets for a shard, for so long
// in real time. It reports false if another shard has the bucket. A shard may
// renew its own turn, so that a restart does not wait for the process before it.
func (svc UpkeepService) HoldLogins(ctx context.Context, bucket, shard int, hold time.Duration) (held bool, err error) {
	err = svc.host.write(ctx, noGuild, func(w *work) error {
		last, err := w.tx.LoginTurn(bucket)
		if ignoreNotFound(err) != nil {
			return err
		}
		left := time.Until(last.Until)
		if last.Shard != shard && left > 0 && left <= longestLoginTurn {
			return nil
		}
		held = true
		until := time.Now().Add(min(hold, longestLoginTurn))
		return w.tx.SaveLoginTurn(store.LoginTurn{Bucket: bucket, Shard: shard, Until: until})
	})
	return held, err
}
