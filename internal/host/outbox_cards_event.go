package host

import (
	"slices"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// queueEventRedraws has those of an event's cards redrawn that a change has made untrue.
func (w *work) queueEventRedraws(before model.Event, next tournament.Event) error {
	if !before.Format.HasRoster() { // It has no cards.
		return nil
	}
	after := before
	after.Event = next
	for _, card := range cardsConcerned(before, next) {
		state := after.CardState(card)
		if state == before.CardState(card) && !deadlineMoved(card, before.Event, next) {
			continue
		}
		var err error
		switch card.Kind {
		case model.CardStatus, model.CardRound, model.CardAlert:
			err = w.queueRedrawOfWhole(state.Card)
		default:
			err = w.queueRedraw(state)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// cardsConcerned lists the cards that a change to an event may have made untrue.
func cardsConcerned(before model.Event, next tournament.Event) []model.Card {
	cards := []model.Card{{Kind: model.CardSignUp}, {Kind: model.CardStatus}}
	for n := range before.Reminders() {
		cards = append(cards, model.Card{Kind: model.CardReminder, Number: n})
	}
	for _, round := range roundsTouched(before.Event, next) {
		cards = append(cards, model.Card{Kind: model.CardRound, Number: round})
	}
	for _, cause := range holdCauses(before.Event, next) {
		cards = append(cards, model.Card{Kind: model.CardAlert, Cause: cause})
	}
	if before.IsArena() { // Its pairings have no cards.
		return cards
	}
	for _, p := range before.Pairings { // A new one has no message yet.
		cards = append(cards, model.Card{Kind: model.CardPairing, Number: p.Number})
	}
	return cards
}

// deadlineMoved reports a pairing's card whose deadline, which its version leaves out, has been put off.
func deadlineMoved(card model.Card, before, next tournament.Event) bool {
	if card.Kind != model.CardPairing {
		return false
	}
	old, _ := before.Pairing(card.Number)
	p, _ := next.Pairing(card.Number)
	return p.Deadline.Sub(old.Deadline) > deadlineSlack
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

// holdCauses lists why pairings are held, before or after a change.
func holdCauses(events ...tournament.Event) (holds []tournament.Hold) {
	for _, e := range events {
		for _, p := range e.Pairings {
			if p.Phase == tournament.Held && !slices.Contains(holds, p.Hold) {
				holds = append(holds, p.Hold)
			}
		}
	}
	return holds
}

// queueRedrawOfWhole is queueRedraw for a card of many pairings. Part of an event
// can tell that such a card has changed, but its version takes the whole.
func (w *work) queueRedrawOfWhole(c model.Card) error {
	if posted, err := w.tx.HasCardMessage(c); err != nil || !posted {
		return err
	}
	e, err := w.tx.Event(w.guild, c.Event)
	if err != nil {
		return err
	}
	return w.queueRedraw(e.CardState(c))
}
