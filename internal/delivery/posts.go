package delivery

import (
	"context"
	"errors"
	"strconv"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
	"tictactoe/internal/view"
)

const (
	// sendLease outlasts an attempt to send, and ends well within a nonce's few minutes.
	sendLease = 25 * time.Second
	postLife  = 24 * time.Hour
	// A 403 counts toward a ban, so an event's post or a game's first board meets only
	// a few, and those that the channel cannot do without meet them slowly.
	forbiddenAttempts     = 3
	longestForbiddenRetry = 15 * time.Minute
)

// Owe queues a post in place of an answer that did not get through.
func (c *Cards) Owe(ctx context.Context, p model.Job) error {
	return c.host.Write(ctx, p.Guild, func(w *host.Work) error { return w.Queue(p) })
}

func (c *Courier) startPosts(ctx context.Context, shard id.Shard, room int, start func(Errand)) (started int, _ error) {
	due, failures := host.Read(ctx, c.host, func(tx *store.Tx) ([]model.Job, error) { return tx.DuePosts(shard, c.host.Now(), room) })
	for _, p := range due {
		switch taken, err := c.take(ctx, p); {
		case errors.Is(err, store.ErrUnavailable):
			return started, err
		case err != nil: // One bad post must not hold up other channels.
			failures = errors.Join(failures, err)
		case taken:
			started++
			start(func(ctx context.Context) (Result, error) { return c.post(ctx, p) })
		}
	}
	return started, failures
}

// take reserves a post. Of the processes that listed it, one succeeds.
func (c *Courier) take(ctx context.Context, p model.Job) (taken bool, err error) {
	err = c.host.Write(ctx, p.Guild, func(w *host.Work) (err error) {
		taken, err = w.TakePost(p, c.host.Now().Add(sendLease))
		return err
	})
	return taken, err
}

func (c *Courier) post(ctx context.Context, p model.Job) (Result, error) {
	n, err := host.Read(ctx, c.host, func(tx *store.Tx) (model.Subject, error) { return host.News(tx, p.Guild, p, c.host.Now()) })
	switch {
	case errors.Is(err, store.ErrNotFound), err == nil && n.Pointless():
		return Needless, c.drop(ctx, p)
	case err != nil:
		return Retried, err
	case p.Kind == model.JobPassRole, p.Kind == model.JobUpdateListing:
		return c.extra(ctx, n)
	case n.WithoutBot:
		return c.postByToken(ctx, n)
	}

	var sent model.Receipt
	err = c.attempt(n, func(n model.Subject) (err error) { sent, err = c.send(ctx, n); return err })
	if n.ShowsBoard() && shutOut(n, err) {
		return c.postByToken(ctx, n)
	} else if limit := discord.Refusal(err); limit.Foretold {
		return Retried, c.putBack(ctx, p, limit.RetryAfter)
	} else if err != nil {
		c.log.Warn("cannot post", "kind", p.Kind, "channel", p.Channel, "error", err)
		return c.failed(ctx, p, err)
	}
	return Sent, c.settle(ctx, p, func(w *host.Work) error { return w.Delivered(p, sent) })
}

func (c *Courier) send(ctx context.Context, n model.Subject) (sent model.Receipt, err error) {
	switch n.Kind {
	case model.JobOpenThread:
		return sent, c.line.OpenThread(ctx, n.ThreadParent(), n.Channel, view.ThreadName(n))
	case model.JobMakeThread:
		return c.makeTable(ctx, n)
	case model.JobArchive:
		return sent, c.archive(ctx, n.Channel)
	case model.JobUnarchive:
		return sent, c.line.SetArchived(ctx, n.Channel, false)
	}
	// The time tells apart the posts of two databases that one bot has used.
	nonce := strconv.FormatInt(n.Created.UnixMilli(), 36) + "-" + strconv.FormatInt(int64(n.ID), 36)
	sent, err = show(n, func(m discord.Message) (id.Message, error) { return c.line.Post(ctx, n.Channel, m, nonce) })
	if n.Attempts > 0 { // The nonce may have got us an earlier attempt's message.
		sent.Version = model.Unknown
	}
	return sent, err
}

// show words a post and sends it as a new message.
func show(n model.Subject, send func(discord.Message) (id.Message, error)) (model.Receipt, error) {
	m, err := worded(n, view.Post)
	if err != nil {
		return model.Receipt{}, err
	}
	message, err := send(m)
	return model.Receipt{CardState: m.Shows, Guild: n.Guild, Channel: n.Channel, Message: message, Late: true}, err
}

func (c *Courier) failed(ctx context.Context, p model.Job, err error) (Result, error) {
	longest, expired := longestRetry, c.host.Now().Sub(p.Created) > postLife && p.Attempts > 10
	switch {
	case channelGone(err):
		return Dropped, c.host.Servers.CloseChannel(ctx, p.Guild, p.Channel)
	case discord.Refusal(err).Code == discord.ThreadLocked:
		if err := c.host.Servers.ThreadLocked(ctx, p.Guild, p.Channel); err != nil {
			return Retried, err
		}
		return Dropped, c.settle(ctx, p, func(w *host.Work) error { return w.Undeliverable(p) })
	case awaitsRoom(p, err) && !expired:
	case forbidden(err) && p.Kind == model.PostAlert && !expired: // Nothing else would tell of a stalled event.
		longest = longestForbiddenRetry
	case forbidden(err) && (p.Event != 0 && p.Kind != model.JobArchive || p.Kind == model.PostChallenge) && p.Attempts+1 < forbiddenAttempts:
	case forbidden(err) && standsForEvent(p) && !expired: // Others may need fewer permissions, so they go first.
		next := c.host.Now().Add(backOff(err, p.Attempts, longestForbiddenRetry))
		return Retried, c.host.Write(ctx, p.Guild, func(w *host.Work) error { return w.PutOffPost(p.ID, next) })
	case !passing(err) || expired:
		return Dropped, c.settle(ctx, p, func(w *host.Work) error { return w.Undeliverable(p) })
	}
	return Retried, c.retry(ctx, p, backOff(err, p.Attempts, longest))
}

// standsForEvent reports a post that is all that a channel sees of a stage of an event.
func standsForEvent(p model.Job) bool {
	return p.Kind == model.PostSignUp || p.Kind == model.PostRound || p.Kind == model.PostFinal
}

// settle removes a post and acts on its fate, unless another process has.
func (c *Cards) settle(ctx context.Context, p model.Job, follow func(*host.Work) error) error {
	return c.host.Write(ctx, p.Guild, func(w *host.Work) error {
		if removed, err := w.RemovePost(p.ID); err != nil || !removed {
			return err
		}
		return follow(w)
	})
}

func (c *Courier) drop(ctx context.Context, p model.Job) error {
	return c.settle(ctx, p, func(*host.Work) error { return nil })
}

func (c *Courier) retry(ctx context.Context, p model.Job, after time.Duration) error {
	next := c.host.Now().Add(after)
	return c.host.Write(ctx, p.Guild, func(w *host.Work) error { return w.RetryPost(p.ID, next) })
}

// putBack is retry for a post that has not been tried, so that no attempt is counted.
func (c *Courier) putBack(ctx context.Context, p model.Job, after time.Duration) error {
	return c.host.Write(ctx, p.Guild, func(w *host.Work) error { return w.PutBackPost(p, c.host.Now().Add(after)) })
}
