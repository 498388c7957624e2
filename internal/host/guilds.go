package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/game/rating"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// claimLife is far longer than Discord keeps events to replay.
const claimLife = time.Hour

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

// CleanUp deletes what is kept only for a while: claims, attempts at puzzles, and the count of erased members' rated games.
func (h *Host) CleanUp(ctx context.Context) error {
	return h.Write(ctx, 0, func(w *Work) error {
		return errors.Join(w.DropClaims(claimLife), w.dropOldAttempts(), w.DropSheets(w.now), w.DropErasedGames(w.now.Add(-rating.PairWindow)))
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
