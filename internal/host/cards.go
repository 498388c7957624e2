package host

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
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

// saveAndRedraw stores a match and sees to it that its board follows. It stands in
// front of the store's own method, so that no use case can forget to.
func (w *work) saveAndRedraw(m *model.Match) error {
	if err := w.tx.SaveMatch(m); err != nil {
		return err
	}
	if !w.answerShowsBoard {
		return w.queueRedraw(m.CardState())
	}
	if err := w.tx.Want(m.CardState(), w.now.Add(answerGrace)); err != nil {
		return err
	}
	return w.queueTurnPing(*m)
}

// queueRedraw has a card redrawn as soon as can be, if its revision has changed.
func (w *work) queueRedraw(d model.CardState) error {
	w.posted = true
	return w.tx.Want(d, w.now)
}

// smudge has a card redrawn for what its revision leaves out.
func (w *work) smudge(d model.CardState) error {
	w.posted = true
	return w.tx.Smudge(d)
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
	p := model.BoardPost(m)
	p.Kind, p.Number, p.NotBefore = model.PostTurn, len(m.Moves), w.now.Add(turnPing)
	return w.Queue(p)
}

// Sighted notes what a message shows. One that is not known yet takes its card
// over, if it is the newest.
func (w *work) Sighted(s model.Receipt) error {
	n, err := subject(w.tx, w.guild, s.About())
	if err != nil {
		return ignoreNotFound(err)
	}
	if s.Message != 0 {
		err = w.hang(model.CardMessage{Card: s.Card, Guild: w.guild, Channel: s.Channel, Message: s.Message, Wanted: n.CardState(s.Card).Version, Drawn: s.Version})
	}
	if err != nil || s.Kind != model.CardBoard {
		return err
	}
	if err := w.tx.NoteShown(s.Match, s.Moves, s.Message); err != nil {
		return err
	}
	if s.Final {
		return w.tx.RetireCopy(s.Message)
	}
	return w.startClock(n.Game, s)
}

func (w *work) hang(c model.CardMessage) error {
	superseded, err := w.tx.AddCopy(c)
	w.posted = w.posted || superseded || c.Drawn != c.Wanted
	return err
}

// startClock gives a player their whole time, if the first board after a move came late.
func (w *work) startClock(m model.Match, s model.Receipt) error {
	if m.Over() || len(m.Moves) != s.Moves || !m.Unseen() || !s.Late {
		return nil
	}
	m.Match = m.RestartClock(w.now)
	if err := w.tx.SaveMatch(&m); err != nil {
		return err
	}
	return w.followDeadline(m, s.Deadline)
}

// followDeadline has a board redrawn if it shows a deadline that has since been put off.
func (w *work) followDeadline(m model.Match, shown time.Time) error {
	if m.Deadline.Sub(shown) <= deadlineSlack {
		return nil
	}
	return w.smudge(m.CardState())
}

// Repost shows a live match anew, after its board was deleted.
func (w *work) Repost(match id.Match) error {
	m, err := w.tx.Match(w.guild, match)
	if err != nil || m.Over() {
		return ignoreNotFound(err)
	}
	return w.Queue(model.BoardPost(m))
}
