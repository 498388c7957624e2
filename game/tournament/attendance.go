package tournament

import (
	"time"

	"tictactoe/game"
)

// Delivered notes that a pairing's players have been told, which gives them the
// event's ReadyWithin to show up or, by [Event.Correspondence], starts their
// games. Once past [Posting], it changes nothing.
func (e Event) Delivered(number int, now time.Time) Event {
	p, _ := e.Pairing(number)
	if p.Phase != Posting {
		return e
	}
	if e.Correspondence() {
		p.FirstChoice, p.SecondChoice = Ready, Ready
		return e.with(p.enter(PlayingHere))
	}
	p.Phase, p.Deadline = Waiting, now.Add(e.window(Waiting))
	return e.with(p)
}

// Undeliverable holds an open pairing whose players have no place to play, or
// have lost it, so that neither forfeits.
func (e Event) Undeliverable(number int) Event {
	p, ok := e.Pairing(number)
	if !ok || !p.Open() {
		return e
	}
	return e.with(p.hold(NoThread))
}

// Reopen has a pairing that is held for [NoThread] posted anew, with the games
// that stand. It fails with [ErrNoPairing] or [ErrNotHeld].
func (e Event) Reopen(number int) (Event, error) {
	p, ok := e.Pairing(number)
	switch {
	case !ok:
		return e, ErrNoPairing
	case p.Hold != NoThread:
		return e, ErrNotHeld
	}
	p.FirstChoice, p.SecondChoice = "", ""
	return e.with(p.enter(Posting)), nil
}

// Choose notes that a player has shown up, and where they want to play. Play
// begins when both agree. Either may change their mind until then, and two who
// are playing elsewhere may still agree to play the rest here.
//
// Only a league needs the time, as its [Ready] runs out unless it is chosen again.
//
// It fails with [ErrNoPairing], [ErrNotInPairing], [ErrClosed], [ErrHeld],
// [ErrPlayingHere], [ErrReportPending], [ErrOnlyHere] or [ErrNoTime].
func (e Event) Choose(number int, player game.PlayerID, choice Choice, now ...time.Time) (Event, error) {
	p, err := e.pairingFor(number, player)
	if err != nil {
		return e, err
	}
	if err := p.busy(); err != nil {
		return e, err
	}
	if choice == Elsewhere && e.upcoming(p).OnlyHere() {
		return e, ErrOnlyHere
	}
	if e.League() {
		if len(now) != 1 {
			return e, ErrNoTime
		}
		if due(p.ReadyUntil, now[0]) {
			p = p.lapse()
		}
		if choice == Ready {
			p.ReadyUntil = now[0].Add(readyHold)
		}
	}
	return e.with(p.withChoice(player, choice)), nil
}

// withChoice notes a player's choice, and starts play if the two now agree.
func (p Pairing) withChoice(player game.PlayerID, choice Choice) Pairing {
	if player == p.First {
		p.FirstChoice = choice
	} else {
		p.SecondChoice = choice
	}
	switch {
	case p.FirstChoice == Ready && p.SecondChoice == Ready:
		return p.enter(PlayingHere)
	case p.FirstChoice == Elsewhere && p.SecondChoice == Elsewhere && p.Phase != PlayingElsewhere:
		return p.enter(PlayingElsewhere)
	}
	return p
}

// pairingFor finds a pairing in which the player wants to act.
func (e Event) pairingFor(number int, player game.PlayerID) (Pairing, error) {
	p, ok := e.Pairing(number)
	switch {
	case !ok:
		return p, ErrNoPairing
	case !p.Has(player):
		return p, ErrNotInPairing
	}
	return p, nil
}

// attended reports whether both players have shown up.
func (p Pairing) attended() bool { return p.FirstChoice != "" && p.SecondChoice != "" }

// busy says why the players can neither choose nor report at present.
func (p Pairing) busy() error {
	switch p.Phase {
	case Closed, Replaced:
		return ErrClosed
	case Held:
		if p.Hold != Unmet { // Two who meet after all spare the organizer a ruling.
			return ErrHeld
		}
	case PlayingHere:
		return ErrPlayingHere
	case Reported:
		return ErrReportPending
	}
	return nil
}

// Expire acts on the deadlines that have come. A player who has not shown up
// forfeits and is withdrawn; two who have, but disagree, play here, or in a
// league are held as [Unmet]; and an unanswered report is held.
func (e Event) Expire(now time.Time) Event {
	e = e.clone()
	for i, p := range e.Pairings {
		if due(p.ReadyUntil, now) {
			p = p.lapse()
		}
		switch {
		case !due(p.Deadline, now):
			e.Pairings[i] = p
		case p.Phase == Reported:
			e.Pairings[i] = p.hold(Silence)
		case p.attended() && e.League():
			e.Pairings[i] = p.hold(Unmet)
		case p.attended():
			e.Pairings[i] = p.enter(PlayingHere)
		default:
			e.callRoll(p, p.First, p.FirstChoice)
			e.callRoll(p, p.Second, p.SecondChoice)
			e.Pairings[i] = e.forfeitWithdrawn(p)
		}
	}
	return e.advance()
}

// callRoll withdraws a player who has made no choice. It writes to the event's slices.
func (e Event) callRoll(p Pairing, player game.PlayerID, choice Choice) {
	if choice != "" {
		return
	}
	en := &e.Entrants[e.place(player)]
	if en.Withdrawn = true; e.Edition >= SecondEdition {
		en.Missed = p.Number
	}
}

// CreditOutage makes up for a time in which the players could not answer: it leaves
// each deadline its whole window, or [AnswerWindow] if that is less. A league's
// Ready is not put off, as its player may have gone.
func (e Event) CreditOutage(now time.Time) Event {
	e = e.clone()
	for i, p := range e.Pairings {
		if fair := now.Add(min(e.window(p.Phase), AnswerWindow)); !p.Deadline.IsZero() && fair.After(p.Deadline) {
			e.Pairings[i].Deadline = fair
		}
	}
	return e
}
