package host

import (
	"context"
	"errors"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// CloseChannel ends, without a result, what depended on a channel or thread that is gone.
func (svc ServerService) CloseChannel(ctx context.Context, guild id.Guild, channel id.Channel) error {
	return svc.host.write(ctx, guild, func(w *work) error { return w.closeChannel(channel) })
}

func (w *work) closeChannel(channel id.Channel) error {
	if _, err := w.abortMatches(func(m model.Match) bool { return m.Channel == channel || m.Parent == channel }); err != nil {
		return err
	}
	if err := w.closeEventsIn(channel); err != nil {
		return err
	}
	return w.forgetChannel(channel)
}

// forgetChannel drops a channel's card messages and jobs.
func (w *work) forgetChannel(channel id.Channel) error {
	if err := w.tx.RemoveCardMessages(channel); err != nil {
		return err
	}
	return w.tx.RemoveJobs(channel)
}

// closeEventsIn cancels a tournament that has lost its channel, and gives up
// a pairing thread that is gone.
func (w *work) closeEventsIn(channel id.Channel) error {
	thread, err := w.tx.PairingThread(channel)
	if err == nil {
		return w.loseThread(thread)
	}
	if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	event, err := w.tx.TournamentIn(channel)
	if err != nil {
		return ignoreNotFound(err)
	}
	err = w.advanceEvent(event, wholeEvent, func(e tournament.Event) tournament.Event {
		e, _ = e.Cancel() // It is unfinished, so it cannot refuse.
		return e
	})
	if err != nil {
		return err
	}
	return w.tx.RemoveEventJobs(event, model.JobArchive) // Its threads went with the channel.
}
