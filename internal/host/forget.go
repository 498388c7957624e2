package host

import (
	"context"
	"math"
	"math/rand/v2"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// Erased reports whether a player is the nameless stand-in for a forgotten member.
func Erased(p game.PlayerID) bool { return p < 0 }

// CanForget returns the reason, if any, why a member cannot be forgotten now.
func (h *Host) CanForget(ctx context.Context, guild id.Guild, member game.PlayerID) error {
	_, err := read(ctx, h, func(tx *store.Tx) (struct{}, error) { return struct{}{}, checkIdle(tx, guild, member) })
	return err
}

// Forget erases the caller from the server. Their games stay, under a random
// stand-in, so that their opponents' records still add up.
func (h *Host) Forget(ctx context.Context, call Call) error {
	_, err := change(ctx, h, call, func(w *work) (struct{}, error) {
		if err := checkIdle(w.Tx, call.Guild, call.By.ID); err != nil {
			return struct{}{}, err
		}
		return struct{}{}, w.Erase(call.Guild, call.By.ID, -1-rand.N[game.PlayerID](math.MaxInt64))
	})
	return err
}

func checkIdle(tx *store.Tx, guild id.Guild, member game.PlayerID) error {
	live, err := tx.LiveMatches(guild)
	if err != nil {
		return err
	}
	for _, m := range live {
		if m.Side(member) != game.Empty {
			return MatchError{m, ErrPlaying}
		}
	}
	name, err := tx.TournamentOf(guild, member)
	if err == nil {
		return EventError{name, ErrInEvent}
	}
	return orElse(err, nil)
}
