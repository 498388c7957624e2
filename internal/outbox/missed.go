package outbox

import (
	"context"

	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Where the bot cannot post, a board is parked until somebody's next interaction
// there: the channel has missed it. The oldest goes out as that interaction's
// first answer, and the others as follow-ups of its token.

// TakeMissedBoard leases a channel's oldest parked board. It returns nil if there
// is none. Otherwise, NoteAnswer must follow.
func (c *Cards) TakeMissedBoard(ctx context.Context, channel id.Channel) (missed *model.Subject, err error) {
	job, found, err := c.host.Outbox.OldestParkedBoard(ctx, channel)
	if err != nil || !found {
		return nil, err
	}
	if taken, err := c.host.Outbox.TakeJob(ctx, job); err != nil || !taken {
		return nil, err
	}
	s, err := c.host.Outbox.Subject(ctx, job, kinds[job.Kind].load)
	if err != nil {
		return nil, err
	}
	return &s, nil
}

// ShowMissedBoard sends a missed board as an interaction's first answer, which the token can then edit.
func (c *Cards) ShowMissedBoard(ctx context.Context, s model.Subject, token discord.Token, answer func(discord.Message) (id.Message, error)) error {
	k := kinds[s.Kind]
	var message id.Message
	receipt, err := renderAndSend(s, k.render, func(m discord.Message) (err error) {
		message, err = answer(m)
		return err
	})
	if err != nil {
		return err
	}
	receipt.Message = message
	c.keepEditToken(receipt, c.live(token))
	return c.saveReceipt(ctx, func(ctx context.Context) error {
		return c.host.Outbox.FinishJob(ctx, s.Job, host.Posted(receipt, k.afterPost))
	})
}

// An Answer is what became of an interaction in a channel that the bot may be shut out of.
type Answer struct {
	Guild id.Guild
	Audience
	Token  discord.Token   // Zero if the answer was lost.
	Shown  model.CardState // What the answer showed in public.
	Missed id.Job          // The board that was taken for it, or 0.
}

// NoteAnswer drops the posts that an answer has made needless, and lets its token carry the others.
func (c *Cards) NoteAnswer(ctx context.Context, a Answer) error {
	if a.Token.Secret != "" {
		c.keepFollowUpToken(a.Audience, a.Token)
	}
	return c.host.Outbox.UnparkBoards(ctx, a.Guild, a.Channel, a.Shown, a.Missed)
}
