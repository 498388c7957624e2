package host

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/model"
)

const (
	// answerGrace is how long an answer has to show its change, before the card is redrawn without it.
	answerGrace = 3 * time.Second
	// deadlineSlack is how far a deadline may move before the one on the screen counts as untrue.
	deadlineSlack = 2 * time.Second
	// turnPing is how long a player of a one-day game has to move unprompted.
	turnPing = 45 * time.Second
)

// saveAndRedraw stores a match and has its board redrawn.
func (w *work) saveAndRedraw(m *model.Match) error {
	if err := w.tx.SaveMatch(m); err != nil {
		return err
	}
	if !w.answerShowsBoard {
		return w.queueRedraw(m.CardState())
	}
	if err := w.tx.QueueRedraws(m.CardState(), w.now, w.now.Add(answerGrace)); err != nil {
		return err
	}
	return w.queueTurnPing(*m)
}

// saveDeadline stores a match of which only the deadline has changed. Its board
// is redrawn if the deadline that it shows is now clearly wrong.
func (w *work) saveDeadline(m *model.Match, shown time.Time) error {
	if err := w.tx.SaveMatch(m); err != nil {
		return err
	}
	if m.Deadline.Sub(shown) <= deadlineSlack {
		return nil
	}
	return w.queueRedraw(m.CardState())
}

// queueRedraw has a card's messages redrawn as soon as can be.
func (w *work) queueRedraw(c model.CardState) error {
	if c.EditGap > 0 {
		return w.tx.GatherRedraws(c, w.now, w.now.Add(c.EditGap))
	}
	w.queuedJobs = true
	return w.tx.QueueRedraws(c, w.now, w.now)
}

// queueCardClosing has a card's messages closed, though no newer one has replaced them yet.
func (w *work) queueCardClosing(c model.Card) error {
	w.queuedJobs = true
	return w.tx.CloseCard(c, w.now)
}

// queueTurnPing follows a move in a one-day game, since an edit notifies nobody.
func (w *work) queueTurnPing(m model.Match) error {
	if m.Over() || m.Clock < game.Day || len(m.Moves) == 0 || !betweenPeople(m) {
		return nil
	}
	if m.Unanswered() { // Or calling off and challenging again would be a way to ping without end.
		if dropped, err := w.tx.DroppedBetween(w.guild, m.X, m.O, w.now.Add(-quietPeriod)); err != nil || dropped {
			return err
		}
	}
	return w.queue(model.Job{Kind: model.PostTurn, Channel: m.Channel, Match: m.ID, Number: len(m.Moves), Due: w.now.Add(turnPing)})
}

// ForgetMessage stops keeping the job's message true.
var ForgetMessage = Effect{func(w *work, edit model.Job) error {
	return w.tx.RemoveCardMessage(edit.Message)
}}

// ReplaceDeletedMessage forgets a message that somebody has deleted. If it was a live board, a new one is posted.
var ReplaceDeletedMessage = Effect{func(w *work, redraw model.Job) error {
	return w.replaceBoard(redraw, func(m model.Match) bool { return !m.Over() })
}}

// ReplaceUnreachableMessage forgets a message that the bot has no way to edit. If
// it is a board with something to tell, that is queued as a new message.
var ReplaceUnreachableMessage = Effect{func(w *work, redraw model.Job) error {
	return w.replaceBoard(redraw, func(m model.Match) bool { return m.Over() || m.Unseen() })
}}

// replaceBoard takes a job whose subject was loaded, since only that fills in a redraw's match.
func (w *work) replaceBoard(redraw model.Job, wanted func(model.Match) bool) error {
	if err := ForgetMessage.apply(w, redraw); err != nil || redraw.Match == 0 {
		return err
	}
	m, err := w.tx.Match(w.guild, redraw.Match)
	if err != nil || !wanted(m) {
		return ignoreNotFound(err)
	}
	if _, queued, err := w.queuedPost(m.ID); err != nil || queued {
		return err
	}
	return w.queue(model.BoardPost(m))
}
