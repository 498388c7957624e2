package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

const (
	// sendLease outlasts an attempt to send, and ends well within a nonce's few minutes.
	sendLease    = 25 * time.Second
	longestRetry = time.Minute
	postLife     = 24 * time.Hour
)

// ErrTaken reports a post that another process is sending, or that has become pointless.
var ErrTaken = errors.New("the post is no longer due")

// BoardPost shows a match in its channel.
func BoardPost(m store.Match) store.Post {
	return store.Post{Guild: m.Guild, Channel: m.Channel, Kind: store.PostBoard, Match: m.ID}
}

// EventPost is news for an event's channel.
func EventPost(e store.Event, kind store.PostKind, number int) store.Post {
	return store.Post{Guild: e.Guild, Channel: e.Channel, Kind: kind, Event: e.ID, Number: number}
}

func (w *work) post(p store.Post) error {
	p.Guild, p.Created, w.posted = w.guild, w.now, true
	return w.AddPost(p)
}

// Owe queues a post in place of an answer that did not get through.
func (h *Host) Owe(ctx context.Context, p store.Post) error {
	return h.write(ctx, p.Guild, func(w *work) error { return w.post(p) })
}

// HasPosted reports whether posts were queued since it was last asked.
func (h *Host) HasPosted() bool { return h.posted.Swap(false) }

// DuePosts lists a shard's posts that may be sent now, at most one for each channel.
func (h *Host) DuePosts(ctx context.Context, shard id.Shard, limit int) ([]store.Post, error) {
	return read(ctx, h, func(tx *store.Tx) ([]store.Post, error) { return tx.DuePosts(shard, h.now(), limit) })
}

// WaitingPosts counts the outbox.
func (h *Host) WaitingPosts(ctx context.Context) (int, error) {
	return read(ctx, h, (*store.Tx).CountPosts)
}

// Take reserves a post for the caller, and loads what it is about.
func (h *Host) Take(ctx context.Context, p store.Post) (n News, err error) {
	var taken bool
	err = h.write(ctx, p.Guild, func(w *work) (err error) {
		if taken, err = w.TakePost(p, w.now.Add(sendLease)); err != nil || !taken {
			return err
		}
		if n, err = w.news(p); err == nil && n.pointless() || errors.Is(err, store.ErrNotFound) {
			taken = false
			_, err = w.RemovePost(p.ID)
		}
		return err
	})
	if err == nil && !taken {
		return n, ErrTaken
	}
	return n, err
}

// Delivered settles a post that became the given message, and starts whatever
// waited for that. The channel's next post waits for pause.
func (h *Host) Delivered(ctx context.Context, p store.Post, message id.Message, pause time.Duration) error {
	return h.write(ctx, p.Guild, func(w *work) error {
		if removed, err := w.RemovePost(p.ID); err != nil || !removed {
			return err
		}
		if pause > 0 {
			if err := w.DelayPosts(p.Channel, w.now.Add(pause)); err != nil {
				return err
			}
		}
		switch p.Kind {
		case store.PostStarter:
			return w.moveIn(p, id.Channel(message)) // A thread has the ID of its message.
		case store.PostBoard, store.PostChallenge:
			return w.editMatch(p.Match, func(m *store.Match) { m.Match, m.Message = m.Resume(w.now), message })
		case store.PostPairing:
			return w.advance(p.Event, func(e tournament.Event) tournament.Event { return e.Delivered(p.Number, w.now) })
		}
		return nil
	})
}

// moveIn gives a match or a pairing its thread, and queues the thread and its first post.
func (w *work) moveIn(p store.Post, thread id.Channel) (err error) {
	opening := store.PostPairing
	if p.Match != 0 {
		opening = store.PostChallenge
		err = w.editMatch(p.Match, func(m *store.Match) { m.Channel = thread })
	} else {
		err = w.SetThread(store.Table{Event: p.Event, Pairing: p.Number}, thread)
	}
	for _, kind := range []store.PostKind{store.PostThread, opening} {
		if p.Channel, p.Kind = thread, kind; err == nil {
			err = w.post(p)
		}
	}
	return err
}

func (w *work) editMatch(match id.Match, edit func(*store.Match)) error {
	m, err := w.Match(w.guild, match)
	if err != nil || m.Over() {
		return err
	}
	edit(&m)
	return w.SaveMatch(&m)
}

// Retry schedules a post's next attempt, further off each time and no sooner than after.
func (h *Host) Retry(ctx context.Context, p store.Post, after time.Duration) error {
	if h.now().Sub(p.Created) > postLife && p.Attempts > 10 {
		return h.Undeliverable(ctx, p)
	}
	pause := max(after, min(time.Second<<min(p.Attempts, 10), longestRetry))
	return h.write(ctx, p.Guild, func(w *work) error { return w.DelayPosts(p.Channel, w.now.Add(pause)) })
}

// Undeliverable drops a post that Discord will never take. A match or pairing
// that nobody could then see does not run on to a forfeit.
func (h *Host) Undeliverable(ctx context.Context, p store.Post) error {
	return h.write(ctx, p.Guild, func(w *work) error {
		if removed, err := w.RemovePost(p.ID); err != nil || !removed {
			return err
		}
		n, err := w.news(p)
		if err != nil || !n.opens() {
			return err
		}
		if p.Kind != store.PostStarter {
			if err := w.RemovePosts(p.Channel); err != nil {
				return err
			}
		}
		if p.Event != 0 {
			return w.holdTable(store.Table{Event: p.Event, Pairing: n.pairing().Number})
		}
		if _, err := w.abort(func(m store.Match) bool { return m.ID == p.Match }); err != nil || p.Kind != store.PostThread {
			return err
		}
		return w.post(store.Post{Channel: n.Game.Parent, Kind: store.PostBoard, Match: p.Match})
	})
}
