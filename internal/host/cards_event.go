package host

import (
	"slices"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// queueEventRedraws has those of an event's cards redrawn that a change has made untrue.
func (w *work) queueEventRedraws(e model.Event, next tournament.Event) (err error) {
	if !e.Format.HasRoster() { // It has no cards.
		return nil
	}
	now := e
	now.Event = next
	compare := func(kind model.CardKind, number int) {
		if d := now.CardState(kind, number); err == nil && d != e.CardState(kind, number) {
			err = w.queueRedraw(d)
		}
	}
	compareWhole := func(kind model.CardKind, number int) {
		if d := now.CardState(kind, number); err == nil && d != e.CardState(kind, number) {
			err = w.queueRedrawOfWhole(d.Card)
		}
	}

	compare(model.CardSignUp, 0)
	compareWhole(model.CardStatus, 0)
	for n := range e.Reminders() {
		compare(model.CardReminder, n)
	}
	for _, round := range roundsTouched(e.Event, next) {
		compareWhole(model.CardRound, round)
	}
	for _, cause := range causes(e.Event, next) {
		compareWhole(model.CardAlert(cause), 0)
	}
	for _, p := range next.Pairings {
		old, existed := e.Pairing(p.Number)
		if !existed { // It has no cards yet.
			continue
		}
		compare(model.CardPairing, p.Number)
		if err == nil && p.Phase == old.Phase && p.Deadline.Sub(old.Deadline) > deadlineSlack {
			err = w.smudge(now.CardState(model.CardPairing, p.Number))
		}
	}
	return err
}

// roundsTouched lists the rounds whose posts a change may concern. A result also stands in the next round's.
func roundsTouched(e, next tournament.Event) []int {
	rounds := []int{e.Round()}
	for _, r := range next.Rulings[len(e.Rulings):] {
		p, _ := next.Pairing(r.Pairing)
		rounds = append(rounds, p.Round, p.Round+1)
	}
	slices.Sort(rounds)
	return slices.DeleteFunc(slices.Compact(rounds), func(round int) bool { return round == 0 || round > e.Round() })
}

// causes lists why pairings are held, before or after a change.
func causes(events ...tournament.Event) (holds []tournament.Hold) {
	for _, e := range events {
		for _, p := range e.Pairings {
			if p.Phase == tournament.Held && !slices.Contains(holds, p.Hold) {
				holds = append(holds, p.Hold)
			}
		}
	}
	return holds
}

// queueRedrawOfWhole is for a card of many pairings. It needs the whole event, though an excerpt can tell that it has changed.
func (w *work) queueRedrawOfWhole(c model.Card) error {
	if posted, err := w.tx.HasCopy(c); err != nil || !posted {
		return err
	}
	e, err := w.tx.Event(w.guild, c.Event)
	if err != nil {
		return err
	}
	return w.queueRedraw(e.CardState(c.Kind, c.Number))
}
