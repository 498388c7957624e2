package delivery

import (
	"context"
	"errors"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
	"tictactoe/internal/view"
)

// A redraw is given up after some hours of failures, or a minute of 403s. A press on the card still mends it.
const (
	redrawAttempts          = 200
	forbiddenRedrawAttempts = 6
)

func (c *Courier) startRedraws(ctx context.Context, shard id.Shard, room int, start func(Errand)) error {
	const lookAhead = 64 // Those that an answer is drawing are listed too.
	due, err := host.Read(ctx, c.host, func(tx *store.Tx) ([]model.CardMessage, error) {
		return tx.DueCopies(shard, c.host.Now(), room+lookAhead)
	})
	for _, listed := range due {
		v := c.Visit(listed.Guild, listed.Message)
		if v.crowded || room == 0 { // Whoever is there will probably draw it.
			v.Leave()
			continue
		}
		room--
		start(func(ctx context.Context) (Result, error) {
			defer v.Leave()
			return c.redrawAlone(ctx, v)
		})
	}
	return err
}

// A commission is a message to redraw, and all that it is to show.
type commission struct {
	model.CardMessage
	news     model.Subject
	newest   id.Message // Of a superseded one.
	archived bool       // Its thread.
}

func (c *Courier) commission(tx *store.Tx, message id.Message) (job commission, err error) {
	if job.CardMessage, err = tx.Copy(message); err == nil {
		job.news, err = c.news(tx, job.Guild, job.Card)
	}
	if job.newest = job.news.Game.Message; err == nil && job.Wanted == model.Superseded && job.Kind != model.CardBoard {
		job.newest, err = tx.NewestCopy(job.Card, job.Channel)
	}
	if err == nil && job.Event != 0 {
		job.archived, err = archivedTable(tx, job.Channel)
	}
	return job, err
}

func (job commission) drawing() model.CardState {
	if job.Wanted == model.Superseded {
		return model.CardState{Version: model.Superseded, Final: true}
	}
	return job.news.CardState(job.Card)
}

func (job commission) word(n model.Subject) (discord.Message, error) {
	if job.Wanted == model.Superseded {
		return view.Superseded(n, job.CardMessage, job.newest), nil
	}
	return view.Card(n, job.Card), nil
}

func (c *Courier) redraw(ctx context.Context, v *Visit) (Result, error) {
	v.Await()
	c.desks.draw(v.desk)
	job, err := host.Read(ctx, c.host, func(tx *store.Tx) (commission, error) { return c.commission(tx, v.message) })
	if errors.Is(err, store.ErrNotFound) {
		return Needless, c.host.Write(ctx, v.guild, func(w *host.Work) error { return w.RemoveCopy(v.message) })
	} else if err != nil {
		return Retried, err
	}
	if job.Drawn == job.drawing().Version {
		return Needless, c.redrawn(ctx, job)
	}

	err = c.attempt(job.news, func(n model.Subject) error {
		m, err := worded(n, job.word)
		if err == nil {
			err = c.edit(ctx, job, m)
		}
		return err
	})
	if shutOut(job.news, err) {
		return Dropped, c.host.Write(ctx, job.Guild, func(w *host.Work) error { return w.Unreachable(job.CardMessage) })
	} else if limit := discord.Refusal(err); limit.Foretold {
		return Retried, c.release(ctx, job, func(w *host.Work) error { return w.DelayCopies(job.Channel, c.host.Now().Add(limit.RetryAfter)) })
	} else if err != nil {
		c.log.Warn("cannot redraw", "kind", job.Kind, "channel", job.Channel, "error", err)
		return c.notRedrawn(ctx, job, err)
	}
	return Redrawn, c.redrawn(ctx, job)
}

// edit prefers a token, which needs no permission and is outside the global limit.
func (c *Courier) edit(ctx context.Context, to commission, m discord.Message) error {
	if token, live := c.tokens.find(to.Message, c.host.Now()); live && !to.archived {
		if err := c.line.RedrawByToken(ctx, token, m); err == nil || discord.Refusal(err).Transient() {
			return err
		}
		c.tokens.drop(to.Message)
	}
	if to.news.WithoutBot {
		return errNoWay
	}
	return c.editInChannel(ctx, to, m)
}

func (c *Courier) redrawn(ctx context.Context, job commission) error {
	d := job.drawing()
	if d.Final {
		c.tokens.drop(job.Message)
	}
	return c.release(ctx, job, func(w *host.Work) error {
		switch known, err := w.NoteRedrawn(job.CardMessage, d.Version); {
		case err != nil:
			return err
		case d.Final:
			return w.RetireCopy(job.Message)
		case d.Kind == model.CardBoard, !known: // If it was retired meanwhile, this edit may have landed on its last.
			return w.Sighted(model.Receipt{CardState: d, Guild: job.Guild, Channel: job.Channel, Message: job.Message, Late: true})
		}
		return nil
	})
}

func (c *Courier) notRedrawn(ctx context.Context, job commission, err error) (Result, error) {
	refusal := discord.Refusal(err)
	switch {
	case channelGone(err):
		return Dropped, c.host.Servers.CloseChannel(ctx, job.Guild, job.Channel)
	case refusal.Code == discord.ThreadLocked, errors.Is(err, errStaysArchived):
		if err := c.host.Servers.ThreadLocked(ctx, job.Guild, job.Channel); err != nil {
			return Retried, err
		}
	case passing(err) && job.Attempts < redrawAttempts, forbidden(err) && job.Attempts < forbiddenRedrawAttempts:
		next := c.host.Now().Add(backOff(err, job.Attempts, longestRetry))
		return Retried, c.release(ctx, job, func(w *host.Work) error { return w.DelayCopy(job.Message, next) })
	}
	return Dropped, c.host.Write(ctx, job.Guild, func(w *host.Work) error {
		if err := w.RemoveCopy(job.Message); err != nil || refusal.Code != discord.UnknownMessage || job.Wanted == model.Superseded {
			return err
		}
		return w.Repost(job.Match)
	})
}
