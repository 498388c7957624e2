package host

import (
	"context"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Match finds one of a server's matches, or fails with [model.ErrUnknownMatch].
func (h *Host) Match(ctx context.Context, guild id.Guild, match id.Match) (model.Match, error) {
	return Read(ctx, h, func(tx *store.Tx) (model.Match, error) {
		m, err := tx.Match(guild, match)
		return m, orElse(err, model.ErrUnknownMatch)
	})
}
