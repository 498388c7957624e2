package host

import (
	"slices"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// outdateEvent has those of an event's cards redrawn that a change has made untrue.
func (w *Work) outdateEvent(e model.Event, next tournament.Event) (err error) {
	if !e.Format.Paired() { // It has no cards.
		return nil
	}
	now := e
	now.Event = next
	compare := func(kind model.CardKind, number int) {
		if d := now.Drawing(kind, number); err == nil && d != e.Drawing(kind, number) {
			err = w.outdate(d)
		}
	}

	compare(model.CardSignUp, 0)
	rounds := []int{e.Round()}
	for _, r := range next.Rulings[len(e.Rulings):] {
		p, _ := next.Pairing(r.Pairing)
		rounds = append(rounds, p.Round)
	}
	for _, round := range slices.Compact(rounds) {
		if err == nil && round > 0 && now.Drawing(model.CardRound, round) != e.Drawing(model.CardRound, round) {
			err = w.outdateRound(now, round)
		}
	}
	for _, p := range next.Pairings {
		old, existed := e.Pairing(p.Number)
		if !existed { // It has no cards yet.
			continue
		}
		compare(model.CardPairing, p.Number)
		compare(model.CardCall, p.Number)
		if err == nil && p.Phase == old.Phase && p.Deadline.Sub(old.Deadline) > deadlineSlack {
			err = w.smudge(now.Drawing(model.CardPairing, p.Number))
		}
	}
	return err
}

// outdateRound needs the whole round, though an excerpt can tell that it has changed.
func (w *Work) outdateRound(e model.Event, round int) (err error) {
	if e.Partial {
		if e, err = w.Event(w.guild, e.ID); err != nil {
			return err
		}
	}
	return w.outdate(e.Drawing(model.CardRound, round))
}
