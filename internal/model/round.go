package model

import (
	"fmt"
	"io"

	"tictactoe/game/tournament"
)

// roundFacts writes what a round's card follows from. The leaders count by
// what can change them, as an excerpt has no standings.
func (e Event) roundFacts(facts io.Writer, round int) {
	latest := e.Round() == round
	fmt.Fprint(facts, latest, latest && e.TakesLatecomers())
	if latest && e.EndedEarly() {
		fmt.Fprint(facts, tournament.Dropped)
	}
	for _, p := range e.Pairings {
		if p.Round == round {
			fmt.Fprint(facts, p.Number, e.Threads[p.Number], p.Phase == tournament.Replaced)
		}
		if p.Round == round-1 || p.Round == round && !p.Open() && e.Threads[p.Number] == 0 {
			fmt.Fprint(facts, p.Number, p.Open(), e.Outcome(p.Number))
		}
	}
	if !latest || round == 1 {
		return
	}
	for _, r := range e.Rulings {
		if p, _ := e.Pairing(r.Pairing); p.Round < round {
			fmt.Fprint(facts, r.Pairing)
		}
	}
	for _, en := range e.Entrants {
		if en.Withdrawn && e.AnnulsLeavers() {
			fmt.Fprint(facts, en.Player)
		}
	}
}
