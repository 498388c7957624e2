package host

import (
	"context"
	"errors"
	"slices"
	"time"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

const (
	// purgeGrace lets a server that removed the bot by mistake have everything back.
	purgeGrace = 30 * 24 * time.Hour
	// claimLife is far longer than Discord keeps events to replay.
	claimLife = time.Hour
)

// Presence is how a server stands with the bot.
type Presence int

// The presences.
const (
	Present Presence = iota
	Down             // An outage on Discord's side.
	Removed
)

// SetPresence notes a change in a server. Its clocks stand still while it is not present.
func (h *Host) SetPresence(ctx context.Context, guild id.Guild, p Presence) error {
	return h.Write(ctx, guild, func(w *Work) error {
		g, err := w.Guild(guild)
		if err != nil {
			return orElse(err, nil)
		}
		if g.Away && p == Present {
			if err := w.Resume(); err != nil {
				return err
			}
		}
		if g.Away = p != Present; p != Removed {
			g.Removed = time.Time{}
		} else if g.Removed.IsZero() {
			g.Removed = w.now
		}
		return w.SavePresence(g)
	})
}

// RollCall takes the list of all servers that a shard is in, and so finds those
// that removed the bot while it was offline.
func (h *Host) RollCall(ctx context.Context, shard id.Shard, listed []id.Guild) error {
	known, err := Read(ctx, h, func(tx *store.Tx) ([]model.Guild, error) { return tx.Guilds(shard) })
	slices.Sort(listed)
	for n := 0; n < len(known) && err == nil; n++ {
		g := known[n]
		switch _, member := slices.BinarySearch(listed, g.ID); {
		case !member && g.Removed.IsZero():
			err = h.SetPresence(ctx, g.ID, Removed)
		case member && !g.Removed.IsZero():
			err = h.SetPresence(ctx, g.ID, Down) // Until it reports itself.
		}
	}
	return err
}

// CloseChannel ends, without a result, what depended on a channel or thread that is gone.
func (h *Host) CloseChannel(ctx context.Context, guild id.Guild, channel id.Channel) error {
	return h.Write(ctx, guild, func(w *Work) error { return w.closeChannel(channel) })
}

func (w *Work) closeChannel(channel id.Channel) error {
	if _, err := w.abort(func(m model.Match) bool { return m.Channel == channel || m.Parent == channel }); err != nil {
		return err
	}
	if err := w.closeEventsIn(channel); err != nil {
		return err
	}
	if err := w.RemoveCopies(channel); err != nil {
		return err
	}
	return w.RemovePosts(channel)
}

// CleanUp deletes what is no longer needed: old claims and attempts at puzzles,
// and the shard's servers whose grace period is over. A large server goes in
// several transactions, so that other servers' moves get their turn.
func (h *Host) CleanUp(ctx context.Context, shard id.Shard) error {
	expired, err := Read(ctx, h, func(tx *store.Tx) ([]model.Guild, error) {
		return tx.RemovedBefore(shard, h.now().Add(-purgeGrace))
	})
	for len(expired) > 0 && err == nil {
		err = h.Write(ctx, expired[0].ID, func(w *Work) error {
			more, err := w.PurgeSome(expired[0])
			if !more {
				expired = expired[1:]
			}
			return err
		})
	}
	if err != nil {
		return err
	}
	return h.Write(ctx, 0, func(w *Work) error { return errors.Join(w.DropClaims(claimLife), w.dropOldAttempts()) })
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
