package host

import (
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// An Effect is what [OutboxService.FinishJob] stores once a job has been sent or dropped.
type Effect func(*work, model.Job) error

// An AfterPost starts what waited for a post.
type AfterPost func(*work, model.Job, model.Receipt) error

// Posted is the effect of a post that has been sent. Most kinds have no after.
func Posted(r model.Receipt, after AfterPost) Effect {
	return func(w *work, job model.Job) error {
		if after != nil {
			if err := after(w, job, r); err != nil {
				return err
			}
		}
		if r.Kind == "" { // It is no card.
			return nil
		}
		return w.saveNewMessage(r)
	}
}

// MoveIntoThread gives a match the thread of its starter, and queues the thread and its first board.
func MoveIntoThread(w *work, starter model.Job, r model.Receipt) error {
	thread := id.Channel(r.Message) // A thread has the ID of its message.
	m, err := w.tx.Match(w.guild, starter.Match)
	if err != nil {
		return err
	}
	if !m.Over() {
		m.Channel = thread
		if err := w.saveAndRedraw(&m); err != nil {
			return err
		}
	}
	if err := w.Queue(model.Job{Kind: model.JobOpenThread, Channel: thread, Match: m.ID}); err != nil {
		return err
	}
	return w.Queue(model.Job{Kind: model.PostChallenge, Channel: thread, Match: m.ID, Quiet: starter.Quiet})
}

// StartPairingClock starts the time in which a pairing's players must get ready.
func StartPairingClock(w *work, job model.Job, _ model.Receipt) error {
	return w.advanceEvent(job.Event, onePairing(job.Pairing), func(e tournament.Event) tournament.Event { return e.Delivered(job.Pairing, w.now) })
}

// QueueNextReminder follows a league's reminder.
func QueueNextReminder(w *work, job model.Job, _ model.Receipt) error {
	return w.remindLater(job)
}

// AbortMatch ends a match that cannot be shown, so that it does not run on to a forfeit.
func AbortMatch(w *work, job model.Job) error {
	_, err := w.abortMatches(func(m model.Match) bool { return m.ID == job.Match })
	return err
}

// AbortUnplayedMatch is AbortMatch, unless somebody has moved and so has seen a board.
func AbortUnplayedMatch(w *work, job model.Job) error {
	_, err := w.abortMatches(func(m model.Match) bool { return m.ID == job.Match && m.Untouched() })
	return err
}

// AbortThreadMatch ends a match whose thread cannot be opened, and says so in the channel above.
func AbortThreadMatch(w *work, job model.Job) error {
	m, err := w.tx.Match(w.guild, job.Match)
	if err != nil {
		return err
	}
	if err := w.tx.RemoveJobs(job.Channel); err != nil {
		return err
	}
	if err := AbortMatch(w, job); err != nil {
		return err
	}
	return w.Queue(model.Job{Kind: model.PostBoard, Channel: m.Parent, Match: m.ID})
}

// HoldPairingIn holds a pairing whose post cannot be sent, if it is in that
// phase. So nobody forfeits over a post that they could not see.
func HoldPairingIn(phase tournament.Phase) Effect {
	return func(w *work, job model.Job) error {
		e, err := onePairing(job.Pairing)(w.tx, w.guild, job.Event)
		if err != nil {
			return err
		}
		if p, _ := e.Pairing(job.Pairing); p.Phase != phase {
			return nil
		}
		return w.holdIfAssigned(job)
	}
}

// HoldPairingOfGame holds a pairing whose live game cannot be shown.
func HoldPairingOfGame(w *work, job model.Job) error {
	m, err := w.tx.Match(w.guild, job.Match)
	if err != nil || m.Over() {
		return err
	}
	return w.holdIfAssigned(job)
}
