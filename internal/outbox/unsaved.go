package outbox

import (
	"context"
	"errors"
	"sync"

	"tictactoe/internal/store"
)

// unsavedWrites holds what Discord has done and the database was down for, such
// as receipts and finished jobs. If the process ends first, a job is sent again.
type unsavedWrites struct {
	retrying sync.Mutex // Held throughout retry.

	mu     sync.Mutex
	writes []func(context.Context) error
}

// save runs a write, and keeps it for later if the database is unavailable.
func (u *unsavedWrites) save(ctx context.Context, write func(context.Context) error) error {
	err := write(ctx)
	if errors.Is(err, store.ErrUnavailable) {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.writes = append(u.writes, write)
	}
	return err
}

// retry runs the kept writes in order, for as long as the database is available.
// It waits for another shard's retry. Otherwise this shard would go on to list
// a job that has been sent and is not yet removed, and send it again.
func (u *unsavedWrites) retry(ctx context.Context) error {
	u.retrying.Lock()
	defer u.retrying.Unlock()

	u.mu.Lock()
	writes := u.writes
	u.writes = nil
	u.mu.Unlock()

	var failures error
	for n, write := range writes {
		err := write(ctx)
		if errors.Is(err, store.ErrUnavailable) {
			u.mu.Lock()
			u.writes = append(writes[n:], u.writes...)
			u.mu.Unlock()
			return err
		}
		failures = errors.Join(failures, err)
	}
	return failures
}
