package host

import (
	"context"

	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// SaveNewMessage stores the receipt of an answer that has made a new message of a card.
func (svc OutboxService) SaveNewMessage(ctx context.Context, r model.Receipt) error {
	return svc.host.write(ctx, r.Guild, func(w *work) error { return w.saveNewMessage(r) })
}

func (w *work) saveNewMessage(r model.Receipt) error {
	if r.Message != 0 {
		if err := w.checkMessage(r); err != nil {
			return err
		}
	}
	return w.noteBoardShown(r)
}

// SaveEditedMessage stores the receipt of an answer that has edited the clicked message.
func (svc OutboxService) SaveEditedMessage(ctx context.Context, r model.Receipt) error {
	if saved, err := svc.saveRoutineEdit(ctx, r); err != nil || saved {
		return err
	}
	return svc.host.write(ctx, r.Guild, func(w *work) error {
		expected, err := w.saveEdit(r)
		if err != nil || expected && r.Final { // A finished game has no clock to start.
			return err
		}
		return w.noteBoardShown(r)
	})
}

// saveRoutineEdit stores the receipt of a board that showed its move in time, and
// reports false for any other. It does not wait for the disk: if a power cut
// undoes it, the move's redraw is still queued, and the board is shown once more.
func (svc OutboxService) saveRoutineEdit(ctx context.Context, r model.Receipt) (saved bool, err error) {
	if r.Kind != model.CardBoard || r.Unsure || r.Late {
		return false, nil
	}
	err = svc.host.store.InUnsyncedTx(ctx, r.Guild, func(tx *store.Tx) (err error) {
		saved, err = tx.RemoveRedraw(r.Message, r.Version)
		if err != nil || !saved {
			return err
		}
		if r.Final {
			return tx.RemoveCardMessage(r.Message)
		}
		return tx.NoteShown(r.Match, r.Moves, r.Message)
	})
	svc.host.pauseIfDatabaseFailed(err)
	return saved, err
}

// FinishRedraw stores the receipt of a redraw. If the card has changed meanwhile,
// the job stays, and is due again.
//
// A redraw does not count as showing a board to its player: an edit notifies
// nobody, and the message may have scrolled away.
func (svc OutboxService) FinishRedraw(ctx context.Context, job model.Job, r model.Receipt) error {
	return svc.host.write(ctx, job.Guild, func(w *work) error {
		expected, err := w.saveEdit(r)
		if err != nil || expected {
			return err
		}
		again := model.NextAttempt{State: model.Scheduled}
		if r.EditGap > 0 {
			again.Due = w.now.Add(r.EditGap)
		}
		return w.tx.ReleaseJob(job, again)
	})
}

// saveEdit reports whether the edit showed just what a queued redraw was to show.
// That is so after nearly every move, and then the card need not be loaded.
func (w *work) saveEdit(r model.Receipt) (expected bool, err error) {
	if !r.Unsure {
		expected, err = w.tx.RemoveRedraw(r.Message, r.Version)
		if err != nil {
			return false, err
		}
	}
	if !expected {
		return false, w.checkMessage(r)
	}
	return true, w.forgetIfFinal(r)
}

// checkMessage compares a message with its card as that stands now, and queues
// what is needed to make it true. The card's newest message replaces the others.
func (w *work) checkMessage(r model.Receipt) error {
	s := model.Subject{Job: model.Job{Guild: w.guild}}
	if err := loadCardState(w.tx, &s, r.Card); err != nil {
		return ignoreNotFound(err)
	}
	added, err := w.tx.AddCardMessage(model.CardMessage{Card: r.Card, Guild: w.guild, Channel: r.Channel, Message: r.Message})
	if err != nil {
		return err
	}
	if added {
		closed, err := w.tx.CloseOlderMessages(r.Card, r.Channel, w.now)
		if err != nil {
			return err
		}
		w.queuedJobs = w.queuedJobs || closed
	}

	current := s.CardState()
	switch {
	case current.Withdrawn:
		return w.queueCardClosing(r.Card)
	case r.Unsure || r.Version != current.Version:
		w.queuedJobs = true
		return w.tx.QueueRedrawOf(r.Message, current, w.now)
	case !added:
		if err := w.tx.RemoveAnyRedraw(r.Message); err != nil {
			return err
		}
	}
	return w.forgetIfFinal(r)
}

func (w *work) forgetIfFinal(r model.Receipt) error {
	if !r.Final {
		return nil
	}
	return w.tx.RemoveCardMessage(r.Message)
}

// noteBoardShown stores that the players have been shown a board. If the first
// board after a move came late, the player to move gets their whole time from now.
func (w *work) noteBoardShown(r model.Receipt) error {
	if r.Kind != model.CardBoard {
		return nil
	}
	if r.Late && !r.Final {
		if err := w.restartClock(r); err != nil {
			return err
		}
	}
	return w.tx.NoteShown(r.Match, r.Moves, r.Message)
}

func (w *work) restartClock(r model.Receipt) error {
	m, err := w.tx.Match(w.guild, r.Match)
	if err != nil {
		return ignoreNotFound(err)
	}
	if m.Over() || len(m.Moves) != r.Moves || !m.Unseen() {
		return nil
	}
	m.Match = m.RestartClock(w.now)
	return w.saveDeadline(&m, r.Deadline)
}
