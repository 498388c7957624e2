package tournament

import (
	"time"

	"tictactoe/game"
)

// Delivered notes that a pairing's players have been told of it. That starts their
// time to show up or, in an arena or by [Event.Correspondence], their games. It
// changes nothing unless the pairing is in the phase [Posting].
func (e Event) Delivered(number int, now time.Time) Event {
	p, _ := e.Pairing(number)
	if p.Phase != Posting {
		return e
	}
	if e.IsArena() {
		return e.beginInArena(p, now)
	}
	if e.Correspondence() {
		p.FirstChoice, p.SecondChoice = Ready, Ready
		return e.withPairing(p.withPhase(PlayingHere))
	}
	p.Phase = Waiting
	p.Deadline = now.Add(e.timeToAnswer(Waiting))
	return e.withPairing(p)
}

// Undeliverable holds an open pairing whose players have no place to play, or
// have lost it, so that neither forfeits.
func (e Event) Undeliverable(number int) Event {
	p, ok := e.Pairing(number)
	if !ok || !p.Open() || p.Phase == OnPaper {
		return e
	}
	return e.withPairing(p.withHold(NoThread)).advance()
}

// Reopen takes a pairing that is held for [NoThread] back to [Posting]. Its games
// so far still count. It fails with [ErrNoPairing] or [ErrNotHeld].
func (e Event) Reopen(number int) (Event, error) {
	p, ok := e.Pairing(number)
	switch {
	case !ok:
		return e, ErrNoPairing
	case p.Hold != NoThread:
		return e, ErrNotHeld
	}
	p.FirstChoice, p.SecondChoice = "", ""
	return e.withPairing(p.withPhase(Posting)), nil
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
	if err := p.checkCanAct(); err != nil {
		return e, err
	}
	if choice == Elsewhere && e.nextFixture(p).OnlyHere() {
		return e, ErrOnlyHere
	}
	if e.League() {
		if len(now) != 1 {
			return e, ErrNoTime
		}
		if hasPassed(p.ReadyUntil, now[0]) {
			p = p.expireReady()
		}
		if choice == Ready {
			p.ReadyUntil = now[0].Add(readyLasts)
		}
	}
	return e.withPairing(p.withChoice(player, choice)), nil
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
		return p.withPhase(PlayingHere)
	case p.FirstChoice == Elsewhere && p.SecondChoice == Elsewhere && p.Phase != PlayingElsewhere:
		return p.withPhase(PlayingElsewhere)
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

// bothShowedUp reports whether both players have shown up.
func (p Pairing) bothShowedUp() bool { return p.FirstChoice != "" && p.SecondChoice != "" }

// checkCanAct fails if the players can neither choose nor report at present.
func (p Pairing) checkCanAct() error {
	switch p.Phase {
	case Closed, Replaced, Dropped:
		return ErrClosed
	case OnPaper:
		return ErrOnPaper
	case Held:
		if p.Hold != Unmet { // Players who missed each other may still meet, which saves a ruling.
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
// forfeits and is withdrawn. If both have shown up but disagree on where to play,
// they play here; in a league, their pairing is held as [Unmet]. A pairing with an
// unanswered report is held too. An arena closes when its time is up.
func (e Event) Expire(now time.Time) Event {
	if e.IsArena() {
		return e.expireArena(now)
	}
	e = e.clone()
	for i, p := range e.Pairings {
		if hasPassed(p.ReadyUntil, now) {
			p = p.expireReady()
		}
		switch {
		case !hasPassed(p.Deadline, now):
			e.Pairings[i] = p
		case p.Phase == Reported:
			e.Pairings[i] = p.withHold(Silence)
		case p.bothShowedUp() && e.League():
			e.Pairings[i] = p.withHold(Unmet)
		case p.bothShowedUp():
			e.Pairings[i] = p.withPhase(PlayingHere)
		default:
			e.withdrawIfAbsent(p, p.First, p.FirstChoice)
			e.withdrawIfAbsent(p, p.Second, p.SecondChoice)
			e.Pairings[i] = e.forfeitWithdrawn(p)
		}
	}
	return e.advance()
}

// withdrawIfAbsent withdraws a player who has made no choice. It writes to the event's slices.
func (e Event) withdrawIfAbsent(p Pairing, player game.PlayerID, choice Choice) {
	if choice != "" {
		return
	}
	entrant := &e.Entrants[e.entrantIndex(player)]
	entrant.Withdrawn = true
	if e.Edition >= SecondEdition {
		entrant.Missed = p.Number
	}
}

// CreditOutage makes up for a time in which the players could not answer: it leaves
// them their whole time to answer, or [AnswerWindow] if that is less. A league's
// Ready is not extended, as its player may have gone. An arena gets back all the
// time since the latest [Event.Expire].
func (e Event) CreditOutage(now time.Time) Event {
	if e.IsArena() {
		return e.extendArena(now)
	}
	e = e.clone()
	for i, p := range e.Pairings {
		extended := now.Add(min(e.timeToAnswer(p.Phase), AnswerWindow))
		if !p.Deadline.IsZero() && extended.After(p.Deadline) {
			e.Pairings[i].Deadline = extended
		}
	}
	return e
}
