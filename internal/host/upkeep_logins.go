package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/internal/store"
)

// HoldLogins keeps a bucket of logins for a shard for so long, in real time, and
// reports false if another shard has it. A shard does not wait for its own turn,
// so a restart is not held up by the process before it.
func (svc UpkeepService) HoldLogins(ctx context.Context, bucket, shard int, hold time.Duration) (held bool, err error) {
	const longest = time.Minute // A turn that ends later than this is from a clock that was wrong.
	err = svc.host.write(ctx, 0, func(w *work) error {
		last, err := w.tx.LoginTurn(bucket)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		left := time.Until(last.Until)
		if held = last.Shard == shard || left <= 0 || left > longest; !held {
			return nil
		}
		return w.tx.SaveLoginTurn(store.LoginTurn{Bucket: bucket, Shard: shard, Until: time.Now().Add(min(hold, longest))})
	})
	return held, err
}
