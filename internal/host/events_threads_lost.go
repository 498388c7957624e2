package host

import (
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// loseThread holds the pairing that was played there. One that has only found an
// old thread gone gets another; if a new thread fails, the next would too.
func (w *work) loseThread(t model.PairingThread) error {
	reused, err := w.tx.IsReused(t)
	if err != nil {
		return err
	}
	if err := w.tx.RemovePairingThread(t.Thread); err != nil || !t.InPlay {
		return err
	}
	if !reused {
		return w.holdPairingAt(t)
	}
	e, err := eventOutline(w.tx, w.guild, t.Event)
	if err != nil {
		return err
	}
	if err := w.takeThreadAway(t); err != nil {
		return err
	}
	return w.provideThreads(e.ID, e.Channel)
}

// holdIfAssigned holds the job's pairing, if the job was for that pairing's own
// thread. The thread stays, for when the bot may post there again.
func (w *work) holdIfAssigned(job model.Job) error {
	t, err := w.tx.PairingThread(job.Channel)
	if err != nil || t.Pairing != job.Pairing {
		return ignoreNotFound(err)
	}
	return w.holdPairingAt(t)
}

// holdPairingOf follows a game that was stopped because it could not be shown.
func (w *work) holdPairingOf(m model.Match) error {
	t, err := w.tx.PairingThread(m.Channel)
	if err != nil {
		return ignoreNotFound(err)
	}
	return w.holdPairingAt(t)
}

func (w *work) holdPairingAt(t model.PairingThread) error {
	if err := w.takeThreadAway(t); err != nil {
		return err
	}
	return w.advanceEvent(t.Event, onePairing(t.Pairing), func(e tournament.Event) tournament.Event {
		return e.Undeliverable(t.Pairing)
	})
}

func (w *work) takeThreadAway(t model.PairingThread) error {
	if err := w.tx.UnassignThread(t); err != nil {
		return err
	}
	return w.queueRedrawOfWhole(model.Card{Kind: model.CardRound, Event: t.Event, Number: t.Round})
}
