package host

import (
	"context"

	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// Work is a transaction for package delivery, which has no use cases of its own yet.
type Work struct {
	*work
	*store.Tx
}

// Write runs fn in a transaction that has the server to itself.
func (h *Host) Write(ctx context.Context, guild id.Guild, fn func(*Work) error) error {
	return h.write(ctx, guild, func(w *work) error { return fn(&Work{w, w.tx}) })
}

// Read runs fn on a snapshot.
func Read[T any](ctx context.Context, h *Host, fn func(*store.Tx) (T, error)) (T, error) {
	return read(ctx, h, fn)
}
