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

// makeTable makes the thread that a post asks for.
func (c *Courier) makeTable(ctx context.Context, n model.Subject) (model.Receipt, error) {
	thread, err := c.line.MakeThread(ctx, n.Channel, view.PairingThreadName(n))
	return model.Receipt{Channel: thread}, err
}

func (c *Courier) archive(ctx context.Context, thread id.Channel) error {
	if err := c.line.SetArchived(ctx, thread, true); discord.Refusal(err).Code != discord.ThreadArchived {
		return err
	}
	return nil
}

// errStaysArchived stands for a lock, which Discord may report as a missing permission.
var errStaysArchived = errors.New("the bot may not bring the archived thread back")

// editInChannel brings an archived thread back for the edit, without a refusal first if we archived it.
func (c *Courier) editInChannel(ctx context.Context, to commission, m discord.Message) error {
	if !to.archived {
		if err := c.line.Redraw(ctx, to.Channel, to.Message, m); discord.Refusal(err).Code != discord.ThreadArchived {
			return err
		}
	}
	if err := c.line.SetArchived(ctx, to.Channel, false); err != nil {
		if forbidden(err) && to.Kind == model.CardBoard && !to.news.Game.IsOfficial() {
			return errStaysArchived
		}
		return err
	}
	if err := c.host.Write(ctx, to.Guild, func(w *host.Work) error { return w.Unarchived(to.Channel) }); err != nil {
		return err
	}
	return c.line.Redraw(ctx, to.Channel, to.Message, m)
}

func archivedTable(tx *store.Tx, channel id.Channel) (bool, error) {
	t, err := tx.PairingThread(channel)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return t.Archived, err
}

// awaitsRoom reports a table for which the server has no room, in an event that
// has others. Its pairing can wait for one of those.
func awaitsRoom(p model.Job, err error) bool {
	code := discord.Refusal(err).Code
	return p.Kind == model.JobMakeThread && p.Number > 1 && (code == discord.TooManyThreads || code == discord.TooManyAnnouncementThreads)
}
