package host

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"time"

	"tictactoe/game/rating"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// claimLife is far longer than Discord keeps events to replay.
const claimLife = time.Hour

// CleanUp deletes what is kept only for a while.
func (h *Host) CleanUp(ctx context.Context) error {
	return h.Write(ctx, 0, func(w *Work) error {
		return errors.Join(w.DropClaims(claimLife), w.dropOldAttempts(), w.DropQuestions(w.now), w.DropSheets(w.now), w.DropErasedGames(w.now.Add(-rating.PairWindow)))
	})
}

// Scrub is [store.Store.Scrub].
func (h *Host) Scrub(ctx context.Context, when store.Urgency) error { return h.store.Scrub(ctx, when) }

// Ping reports whether the database can be written to.
func (h *Host) Ping(ctx context.Context) error {
	return h.Write(ctx, 0, func(w *Work) error {
		_, err := w.Claim(id.Interaction(1 + rand.Int64N(math.MaxInt32))) // Older than any real one, so soon tidied away.
		return err
	})
}

// SwapCommandGuild notes which server has its own copy of the commands, 0 for
// none, and returns the one that had it before.
func (h *Host) SwapCommandGuild(ctx context.Context, guild id.Guild) (former id.Guild, err error) {
	err = h.Write(ctx, 0, func(w *Work) (err error) {
		former, err = w.SwapCommandGuild(guild)
		return err
	})
	return former, err
}
