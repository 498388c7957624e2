package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// longestRefused is how much time a player gets back while Discord refuses their
// board, before the game ends without a result.
const longestRefused = 5 * time.Minute

// Sweep enforces the deadlines of a connected shard. Before it ends anything it
// asks alive, which must prove that a move made until now would have arrived.
func (h *Host) Sweep(ctx context.Context, shard id.Shard, alive func() bool) error {
	err := h.clocks.Start(shard, func() error {
		guilds, err := h.dueGuilds(ctx, shard, h.now().Add(game.LongestGrace))
		for n := 0; n < len(guilds) && err == nil; n++ {
			err = h.Write(ctx, guilds[n], (*Work).Resume)
		}
		return err
	})
	if err != nil {
		return err
	}

	now := h.now()
	guilds, err := h.dueGuilds(ctx, shard, now)
	if len(guilds) == 0 || !alive() {
		return err
	}
	expire := func(w *Work) error {
		if !h.clocks.Running(w.guild) { // A move ahead in the queue may have failed.
			return nil
		}
		return w.expire(now)
	}
	for _, guild := range guilds {
		if h.clocks.Running(guild) { // Or each server would wait its turn at a database that has just failed.
			err = errors.Join(err, h.Write(ctx, guild, expire)) // One server's fault must not hold up the others.
		}
	}
	return err
}

func (h *Host) dueGuilds(ctx context.Context, shard id.Shard, limit time.Time) ([]id.Guild, error) {
	return Read(ctx, h, func(tx *store.Tx) ([]id.Guild, error) { return tx.DueGuilds(shard, limit) })
}

func (w *Work) expire(limit time.Time) error {
	g, err := w.Guild(w.guild)
	if err != nil {
		return orElse(err, nil)
	}
	matches, err := w.DueMatches(w.guild, limit)
	for n := 0; n < len(matches) && err == nil; n++ {
		if !g.WithoutBot() || !matches[n].IsOfficial() {
			err = w.expireMatch(&matches[n])
		}
	}
	if err != nil || g.WithoutBot() { // Its events wait for the bot.
		return err
	}
	if err := w.startDue(limit); err != nil {
		return err
	}
	return w.advanceDue(limit, func(e tournament.Event) tournament.Event { return e.Expire(limit) })
}

func (w *Work) expireMatch(m *model.Match) error {
	if w.awaitsReply(*m) {
		return nil
	}
	owed, err := w.OwedPost(m.ID)
	refused := errors.Is(err, store.ErrNotFound) && m.Begun() && m.Shown < len(m.Moves) && m.Excused >= longestRefused
	if errors.Is(err, store.ErrNotFound) {
		err = w.Queue(model.BoardPost(*m)) // Ahead of whatever an ending sets off.
	}
	if err != nil {
		return err
	}
	// Nobody loses on time over a board that is still in the outbox, that Discord
	// refused, or that we saved and were killed before we could show.
	switch stuck := owed.Parked() && m.Unseen(); {
	case refused, stuck && w.now.Sub(owed.Created) >= longestUnseen:
		m.Match = m.Abort()
	case stuck, owed.ID != 0 && !owed.Parked(), m.Begun() && m.Shown < len(m.Moves):
		m.Match = m.Rewind(w.now)
	default:
		m.Match = m.Expire(w.now)
	}
	if owed.Parked() && m.Over() { // The way may be open by now.
		if err := w.Unpark(m.Channel, 0); err != nil {
			return err
		}
	}
	if err := w.save(m); err != nil || !refused || !m.IsOfficial() {
		return err
	}
	return w.holdPairingOf(*m)
}
