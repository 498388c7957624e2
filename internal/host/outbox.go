package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// sendLease outlasts an attempt to send, and ends well within a nonce's few minutes.
const sendLease = 25 * time.Second

// ErrTaken reports a post that another process is sending, or that has become pointless.
var ErrTaken = errors.New("the post is no longer due")

// Post queues a post, which is sent if the transaction commits.
func (w *Work) Post(p model.Post) error {
	p.Guild, p.Created, w.posted = w.guild, w.now, true
	return w.AddPost(p)
}

// Owe queues a post in place of an answer that did not get through.
func (h *Host) Owe(ctx context.Context, p model.Post) error {
	return h.Write(ctx, p.Guild, func(w *Work) error { return w.Post(p) })
}

// HasPosted reports whether posts were queued since it was last asked.
func (h *Host) HasPosted() bool { return h.posted.Swap(false) }

// DuePosts lists a shard's posts that may be sent now, at most one for each channel.
func (h *Host) DuePosts(ctx context.Context, shard id.Shard, limit int) ([]model.Post, error) {
	return Read(ctx, h, func(tx *store.Tx) ([]model.Post, error) { return tx.DuePosts(shard, h.now(), limit) })
}

// WaitingPosts counts the outbox.
func (h *Host) WaitingPosts(ctx context.Context) (int, error) {
	return Read(ctx, h, (*store.Tx).CountPosts)
}

// Take reserves a post for the caller, and loads what it is about.
func (h *Host) Take(ctx context.Context, p model.Post) (n model.News, err error) {
	var taken bool
	err = h.Write(ctx, p.Guild, func(w *Work) (err error) {
		if taken, err = w.TakePost(p, w.now.Add(sendLease)); err != nil || !taken {
			return err
		}
		if n, err = w.news(p); err == nil && pointless(n) || errors.Is(err, store.ErrNotFound) {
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
