package host

import (
	"context"
	"errors"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// An Erasure is how forgetting someone went in one server.
type Erasure struct {
	Guild   id.Guild
	Refusal error // Nil if they were erased there; else what Forget would have refused with.
}

// ForgetEverywhere erases a person from each server that knows them and where
// they are idle. If the database fails, it returns what was done until then.
func (h *Host) ForgetEverywhere(ctx context.Context, person game.PlayerID) (done []Erasure, err error) {
	guilds, err := Read(ctx, h, func(tx *store.Tx) ([]id.Guild, error) { return tx.GuildsOf(person) })
	if err != nil {
		return nil, err
	}
	for _, guild := range guilds {
		err := h.Write(ctx, guild, func(w *Work) error { return w.forget(person) })
		if _, refused := errors.AsType[model.Refusal](err); err != nil && !refused {
			return done, err
		}
		done = append(done, Erasure{guild, err})
	}
	return done, nil
}
