// Package presence follows the bot's coming and going in servers, and deletes
// the records of places that it has left or that nobody plays in any more.
package presence

import (
	"context"
	"errors"
	"slices"
	"time"

	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// A Status is how a server stands with the bot.
type Status int

// The statuses.
const (
	Present Status = iota
	Down           // An outage on Discord's side.
	Removed
)

// Set notes a change in a server. Its clocks stand still while it is not
// present, unless its members are known to play without the bot.
func Set(ctx context.Context, h *host.Host, guild id.Guild, status Status) error {
	return h.Write(ctx, guild, func(w *host.Work) error {
		g, err := w.Guild(guild)
		switch {
		case errors.Is(err, store.ErrNotFound):
			return nil
		case err != nil:
			return err
		case status == Present:
			return welcome(w, g)
		case !g.Visited.IsZero():
			return nil
		case status == Down:
			g.Removed = time.Time{}
		case g.Removed.IsZero():
			g.Removed = h.Now()
		}
		g.Away = true
		return w.SavePresence(g)
	})
}

// welcome lets everything go on that waited for the bot.
func welcome(w *host.Work, g model.Guild) error {
	if !g.Away && !g.WithoutBot() {
		return nil
	}
	if err := w.SavePresence(model.Guild{ID: g.ID}); err != nil {
		return err
	}
	if err := w.UnparkAll(g.ID); err != nil {
		return err
	}
	return w.Resume()
}

// RollCall takes the list of all servers that a shard is in, and so finds those
// that removed the bot while it was offline.
func RollCall(ctx context.Context, h *host.Host, shard id.Shard, listed []id.Guild) error {
	known, err := host.Read(ctx, h, func(tx *store.Tx) ([]model.Guild, error) { return tx.Guilds(shard) })
	slices.Sort(listed)
	for n := 0; n < len(known) && err == nil; n++ {
		g := known[n]
		switch _, member := slices.BinarySearch(listed, g.ID); {
		case !member && g.Removed.IsZero():
			err = Set(ctx, h, g.ID, Removed)
		case member && !g.Removed.IsZero():
			err = Set(ctx, h, g.ID, Down) // Until it reports itself.
		}
	}
	return err
}
