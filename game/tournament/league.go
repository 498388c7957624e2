package tournament

import (
	"cmp"
	"time"

	"tictactoe/game"
)

// readyLasts is how long a league's player is taken to be still there after choosing [Ready].
const readyLasts = 10 * time.Minute

// League reports whether players have a day or more to meet. Nobody waits that
// long at the screen, so [Ready] lasts for ten minutes and then becomes [Tried].
func (e Event) League() bool { return e.ReadyWithin >= game.Day && !e.Correspondence() }

// Correspondence reports whether players have a day or more for each move.
// They need not meet then: the games start when they are posted, and a
// knockout's deciders keep the clock.
func (e Event) Correspondence() bool { return e.Edition >= SecondEdition && e.Clock >= game.Day }

// WithReadyWithin sets the time to show up for a pairing. Zero asks for the default.
// It fails with [ErrStarted] or, where games start without [Ready], with [ErrArenaPace] or [ErrDayClock].
func (e Event) WithReadyWithin(window time.Duration) (Event, error) {
	switch {
	case e.Stage != SignUp:
		return e, ErrStarted
	case window != 0 && e.IsArena():
		return e, ErrArenaPace
	case window != 0 && e.Correspondence():
		return e, ErrDayClock
	}
	e.ReadyWithin = window
	return e, nil
}

// Invited returns the player whom a league's [Ready] is waiting for, or Nobody.
func (p Pairing) Invited() game.PlayerID {
	if p.ReadyUntil.IsZero() || p.Report.EnteredBy != game.Nobody || p.Hold == NoThread {
		return game.Nobody
	}
	switch Ready {
	case p.FirstChoice:
		return p.Second
	case p.SecondChoice:
		return p.First
	}
	return game.Nobody
}

// expireReady turns a league's Ready into Tried, if there is one.
func (p Pairing) expireReady() Pairing {
	if p.ReadyUntil.IsZero() {
		return p
	}
	for _, choice := range []*Choice{&p.FirstChoice, &p.SecondChoice} {
		if *choice == Ready {
			*choice = Tried
		}
	}
	p.ReadyUntil = time.Time{}
	return p
}

// timeToAnswer is the time that players have in a phase with a deadline.
func (e Event) timeToAnswer(phase Phase) time.Duration {
	switch {
	case phase == Waiting:
		return cmp.Or(e.ReadyWithin, AnswerWindow)
	case e.League(), e.Correspondence():
		return game.Day
	}
	return AnswerWindow
}

func hasPassed(deadline, now time.Time) bool { return !deadline.IsZero() && !now.Before(deadline) }
