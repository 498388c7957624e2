package delivery

import (
	"context"
	"errors"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Missed reserves the oldest board that a channel could not be shown, or
// returns the zero News. Attended must follow.
func (c *Cards) Missed(ctx context.Context, guild id.Guild, channel id.Channel) (n model.Subject, err error) {
	p, err := host.Read(ctx, c.host, func(tx *store.Tx) (model.Job, error) { return tx.ParkedBoard(channel) })
	if err == nil {
		err = c.host.Write(ctx, guild, func(w *host.Work) error {
			taken, err := w.TakePost(p, c.host.Now().Add(sendLease))
			if taken {
				n, err = host.News(w.Tx, guild, p, c.host.Now())
			}
			return err
		})
	}
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return n, err
}

// Tell shows a missed board as an interaction's first answer, which the token can then edit.
func (c *Cards) Tell(ctx context.Context, n model.Subject, token discord.Token, answer func(discord.Message) (id.Message, error)) error {
	var sent model.Receipt
	err := discord.SendWhatIsAllowed(func(omit model.Omissions) (err error) {
		sent, err = show(n.Without(omit), answer)
		return err
	})
	if err != nil {
		return err
	}
	c.keep(sent, token)
	return c.settle(ctx, n.Job, func(w *host.Work) error { return w.Delivered(n.Job, sent) })
}

// An Attendance is an interaction that has been answered where the bot may be shut out.
type Attendance struct {
	Guild id.Guild
	Audience
	Token  discord.Token   // Zero if the answer was lost.
	Shown  model.CardState // What the answer showed in public.
	Missed id.Job
}

// Attended drops the posts that the answer has made needless, and lets its token carry the others.
func (c *Cards) Attended(ctx context.Context, a Attendance) error {
	if a.Token.Secret != "" {
		now := c.host.Now()
		c.followUps.keep(a.Audience, heldToken{Token: a.Token, until: now.Add(tokenLife), spare: spareFollowUps, audience: a.Audience}, now)
	}
	return c.host.Write(ctx, a.Guild, func(w *host.Work) error {
		if a.Shown.Kind == model.CardBoard {
			m, err := w.Match(a.Guild, a.Shown.Match)
			if err == nil && m.CardState().Version == a.Shown.Version {
				err = w.RemoveBoardPosts(m.ID)
			}
			if err != nil && !errors.Is(err, store.ErrNotFound) {
				return err
			}
		}
		return w.Unpark(a.Channel, a.Missed)
	})
}
