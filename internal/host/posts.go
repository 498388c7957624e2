package host

import (
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Queue adds a job, which is sent if the transaction commits.
func (w *work) Queue(p model.Job) error {
	p.Guild, p.Created, w.posted = w.guild, w.now, true
	return w.tx.AddPost(p)
}

// HasPosted reports whether posts or redraws were queued since it was last asked.
func (h *Host) HasPosted() bool { return h.posted.Swap(false) }

// Delivered starts whatever waited for a post, which has become the sighted message.
func (w *work) Delivered(p model.Job, s model.Receipt) (err error) {
	switch p.Kind {
	case model.PostStarter:
		err = w.moveIn(p, id.Channel(s.Message)) // A thread has the ID of its message.
	case model.JobMakeThread:
		err = w.addTable(p, s.Channel)
	case model.JobArchive:
		err = w.tx.NoteArchived(p.Channel, true)
	case model.PostReminder:
		err = w.remindLater(p)
	case model.PostAlert:
		err = w.tx.RemoveAlerts(p.Event, s.Kind.Cause())
	case model.PostPairing:
		err = w.advanceEvent(p.Event, onePairing(p.Pairing), func(e tournament.Event) tournament.Event { return e.Delivered(p.Pairing, w.now) })
	}
	if err != nil || s.Kind == "" {
		return err
	}
	return w.Sighted(s)
}

// moveIn gives a match its thread, and queues the thread and its first post.
func (w *work) moveIn(p model.Job, thread id.Channel) error {
	err := w.editMatch(p.Match, func(m *model.Match) { m.Channel = thread })
	for _, kind := range []model.JobKind{model.JobOpenThread, model.PostChallenge} {
		if p.Channel, p.Kind = thread, kind; err == nil {
			err = w.Queue(p)
		}
	}
	return err
}

func (w *work) editMatch(match id.Match, edit func(*model.Match)) error {
	m, err := w.tx.Match(w.guild, match)
	if err != nil || m.Over() {
		return err
	}
	edit(&m)
	return w.saveAndRedraw(&m)
}

// Undeliverable follows a post that Discord will not take. A match or pairing
// that nobody could then see does not run on to a forfeit.
func (w *work) Undeliverable(p model.Job) error {
	if p.Kind == model.PostTurn { // Only a reminder is lost.
		return nil
	}
	if p.Kind == model.JobArchive { // The others would be refused too, and idle threads archive themselves.
		return w.tx.RemoveEventPosts(p.Event, p.Kind)
	}
	n, err := subject(w.tx, w.guild, p)
	if err != nil {
		return err
	}
	if !n.Opens() { // A board that stays unseen is posted again when its time is up.
		return nil
	}
	if p.Kind == model.JobOpenThread {
		if err := w.tx.RemovePosts(p.Channel); err != nil {
			return err
		}
	}
	if p.Event != 0 {
		return w.noPlace(p)
	}
	if _, err := w.abortMatches(func(m model.Match) bool { return m.ID == p.Match }); err != nil || p.Kind != model.JobOpenThread {
		return err
	}
	return w.Queue(model.Job{Channel: n.Game.Parent, Kind: model.PostBoard, Match: p.Match})
}
