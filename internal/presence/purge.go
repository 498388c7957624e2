package presence

import (
	"context"
	"time"

	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

const (
	// removalGrace lets a server that removed the bot by mistake have everything back.
	removalGrace = 30 * 24 * time.Hour
	// idleLife is how long a place without the bot is kept after its last game. It cannot say that it has left.
	idleLife = 180 * 24 * time.Hour
)

// Purge deletes the shard's places whose time is up. A large one goes in
// several transactions, so that moves elsewhere get their turn.
func Purge(ctx context.Context, h *host.Host, shard id.Shard) error {
	expired, err := host.Read(ctx, h, func(tx *store.Tx) ([]model.Guild, error) {
		return tx.LeftBefore(shard, h.Now().Add(-removalGrace), h.Now().Add(-idleLife))
	})
	for len(expired) > 0 && err == nil {
		err = h.Write(ctx, expired[0].ID, func(w *host.Work) error {
			more, err := w.PurgeSome(expired[0])
			if !more {
				expired = expired[1:]
			}
			return err
		})
	}
	return err
}
