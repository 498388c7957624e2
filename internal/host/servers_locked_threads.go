package host

import (
	"context"
	"errors"
	"slices"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// ThreadLocked ends the games of a thread in which nobody can move any more.
// They count against nobody, and a tournament's pairing waits for the organizer.
func (svc ServerService) ThreadLocked(ctx context.Context, guild id.Guild, thread id.Channel) error {
	return svc.host.write(ctx, guild, func(w *work) error { return w.threadLocked(thread) })
}

func (w *work) threadLocked(thread id.Channel) error {
	if _, err := w.tx.PairingThread(thread); err == nil {
		return w.closeChannel(thread)
	} else if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	aborted, err := w.abortMatches(func(m model.Match) bool { return m.Channel == thread })
	if err != nil || len(aborted) == 0 {
		return err
	}
	return w.forgetChannel(thread)
}

// CheckThreads finds the threads that were locked while the bot was away. It
// takes the server's active threads, and whether each is locked. Discord does
// not list an archived one, so its board is redrawn: that either brings the
// thread back, or is refused because of the lock.
func (svc ServerService) CheckThreads(ctx context.Context, guild id.Guild, active map[id.Channel]bool) error {
	inDoubt := func(tx *store.Tx) ([]model.Match, error) {
		live, err := tx.LiveMatches(guild)
		return slices.DeleteFunc(live, func(m model.Match) bool {
			locked, listed := active[m.Channel]
			return m.Parent == 0 || listed && !locked
		}), err
	}
	if matches, err := read(ctx, svc.host, inDoubt); err != nil || len(matches) == 0 { // Most servers need no write.
		return err
	}
	return svc.host.write(ctx, guild, func(w *work) error {
		matches, err := inDoubt(w.tx)
		if err != nil {
			return err
		}
		for _, m := range matches {
			if active[m.Channel] {
				err = w.threadLocked(m.Channel)
			} else {
				err = w.queueRedraw(m.CardState())
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
