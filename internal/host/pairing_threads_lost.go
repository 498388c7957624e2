package host

import (
	"context"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// ThreadArchived brings back an open pairing's table, where buttons and commands may otherwise fail.
func (svc ServerService) ThreadArchived(ctx context.Context, guild id.Guild, thread id.Channel) error {
	return svc.host.write(ctx, guild, func(w *work) error {
		t, err := w.tx.PairingThread(thread)
		if !t.InPlay {
			return ignoreNotFound(err)
		}
		return w.queueOnce(model.Job{Channel: thread, Kind: model.JobUnarchive, Event: t.Event, Pairing: t.Pairing})
	})
}

// loseTable holds the pairing that sat there. One that only found an old table
// gone gets another; a new table that fails would fail again.
func (w *work) loseTable(t model.PairingThread) error {
	used, err := w.tx.IsReused(t)
	if err == nil {
		err = w.tx.RemovePairingThread(t.Thread)
	}
	switch {
	case err != nil, !t.InPlay:
		return err
	case !used:
		return w.holdTable(t)
	}
	e, err := eventOutline(w.tx, w.guild, t.Event)
	if err == nil {
		err = w.unseat(t)
	}
	if err != nil {
		return err
	}
	return w.seatAll(e.ID, e.Channel)
}

// noPlace follows a post without which pairings have nowhere to play.
func (w *work) noPlace(p model.Job) error {
	if p.Kind == model.JobMakeThread {
		return w.holdUnseated(p.Event)
	}
	switch t, err := w.tx.PairingThread(p.Channel); {
	case err != nil:
		return ignoreNotFound(err)
	case p.Kind == model.JobOpenThread: // The first release queued it.
		return w.loseTable(t)
	case t.Pairing == p.Pairing: // The table stays, for when the bot may post again.
		return w.holdTable(t)
	}
	return nil
}

// holdPairingOf follows a game that was stopped because it could not be shown.
func (w *work) holdPairingOf(m model.Match) error {
	t, err := w.tx.PairingThread(m.Channel)
	if err != nil {
		return ignoreNotFound(err)
	}
	return w.holdTable(t)
}

func (w *work) holdTable(t model.PairingThread) error {
	if err := w.unseat(t); err != nil {
		return err
	}
	return w.advanceEvent(t.Event, onePairing(t.Pairing), func(e tournament.Event) tournament.Event { return e.Undeliverable(t.Pairing) })
}

func (w *work) unseat(t model.PairingThread) error {
	if err := w.tx.UnassignThread(t); err != nil {
		return err
	}
	return w.queueRedrawOfWhole(model.Card{Kind: model.CardRound, Event: t.Event, Number: t.Round})
}

// holdUnseated holds all that wait for a table, as Discord would refuse each alike.
func (w *work) holdUnseated(event id.Event) error {
	waiting, err := w.tx.PairingsWithoutThread(event)
	if err != nil {
		return err
	}
	return w.advanceEvent(event, wholeEvent, func(e tournament.Event) tournament.Event {
		for _, s := range waiting {
			e = e.Undeliverable(s.Pairing)
		}
		return e
	})
}
