package host

import (
	"slices"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// outdateEvent has those of an event's cards redrawn that a change has made untrue.
func (w *Work) outdateEvent(e model.Event, next tournament.Event) (err error) {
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
		if round > 0 {
			compare(model.CardRound, round)
		}
	}
	for _, p := range next.Pairings {
		old, existed := e.Pairing(p.Number)
		if !existed || p.Round == 0 { // It has no cards, or none yet.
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
