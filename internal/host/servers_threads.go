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
	return svc.host.write(ctx, guild, func(w *work) error { return w.closeLockedThread(thread) })
}

func (w *work) closeLockedThread(thread id.Channel) error {
	_, err := w.tx.PairingThread(thread)
	if err == nil {
		return w.closeChannel(thread)
	}
	if !errors.Is(err, store.ErrNotFound) {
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
	maybeLocked := func(tx *store.Tx) ([]model.Match, error) {
		live, err := tx.LiveMatches(guild)
		return slices.DeleteFunc(live, func(m model.Match) bool {
			locked, listed := active[m.Channel]
			return m.Parent == 0 || listed && !locked
		}), err
	}
	matches, err := read(ctx, svc.host, maybeLocked)
	if err != nil || len(matches) == 0 { // Most servers need no write.
		return err
	}
	return svc.host.write(ctx, guild, func(w *work) error {
		matches, err := maybeLocked(w.tx)
		if err != nil {
			return err
		}
		for _, m := range matches {
			if active[m.Channel] {
				err = w.closeLockedThread(m.Channel)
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

// ThreadArchived brings back an open pairing's thread, where buttons and commands may otherwise fail.
func (svc ServerService) ThreadArchived(ctx context.Context, guild id.Guild, thread id.Channel) error {
	return svc.host.write(ctx, guild, func(w *work) error {
		t, err := w.tx.PairingThread(thread)
		if !t.InPlay {
			return ignoreNotFound(err)
		}
		return w.queueOnce(model.Job{Channel: thread, Kind: model.JobUnarchive, Event: t.Event, Pairing: t.Pairing})
	})
}
