package tournament

import (
	"slices"
	"strings"
	"time"

	"tictactoe/game"
)

// A Decision is the result that a ruling gives a pairing.
type Decision string

// The decisions.
const (
	FirstWins  Decision = "first"
	SecondWins Decision = "second"
	Drawn      Decision = "draw"
	Void       Decision = "void" // Neither scores, and in a knockout neither goes on.

	// Whoever was absent loses by forfeit.
	FirstAbsent  Decision = "first-absent"
	SecondAbsent Decision = "second-absent"
	BothAbsent   Decision = "both-absent"
)

// IsAbsence reports whether the decision is that somebody was absent.
func (d Decision) IsAbsence() bool { return d == FirstAbsent || d == SecondAbsent || d == BothAbsent }

func (d Decision) valid() bool {
	return d.IsAbsence() || slices.Contains([]Decision{FirstWins, SecondWins, Drawn, Void}, d)
}

// A Ruling is an organizer's decision on a pairing. The latest one counts, and
// overrides any games or forfeit.
type Ruling struct {
	Pairing  int
	Decision Decision
	By       game.PlayerID
	Reason   string
	At       time.Time
	Round    int // The latest round when it was made, set by [Event.Rule]. It affects the pairing of later rounds only.
}

// Rule sets, corrects or voids a result, in a finished event too. A no-show who
// is ruled the winner plays on, which can resume an event that had run out of players.
//
// Rounds that are already paired stay as they are, except in a knockout. There,
// a ruling that changes who goes on has the next pairing [Replaced] by a new
// one. It fails with [ErrPlayedOn] if play in that pairing has begun, and with
// [ErrTooFarBack] if a further round has been paired.
//
// It also fails with [ErrOver] in a cancelled event, and with [ErrNoPairing],
// [ErrBye], [ErrDropped], [ErrDecision], [ErrNeedsWinner] or [ErrNoReason].
func (e Event) Rule(r Ruling) (Event, error) {
	if e.Stage == Cancelled {
		return e, ErrOver
	}
	if err := e.checkRuling(r); err != nil {
		return e, err
	}
	if e.Format.HasRoster() {
		e.mustBeWhole()
	}
	p, _ := e.Pairing(r.Pairing)
	if p.Phase == Dropped {
		return e, ErrDropped
	}
	r.Round = e.Round()
	ruled := e.withPairing(p.withPhase(Closed))
	ruled.Rulings = append(ruled.Rulings, r)

	winner, _ := ruled.Entrant(ruled.Outcome(p.Number).Winner)
	if winner.Missed == p.Number {
		ruled.reinstate(winner.Player)
		if !e.EndedEarly() {
			ruled.Stage = Running // If nothing is left to play, it finishes again below.
		}
	}
	if e.Format.Eliminates() && winner.Player != e.Outcome(p.Number).Winner {
		var err error
		if ruled, err = ruled.repairBracket(p); err != nil {
			return e, err
		}
	}
	return ruled.Recount().advance(), nil
}

func (e Event) checkRuling(r Ruling) error {
	p, ok := e.Pairing(r.Pairing)
	switch {
	case !ok, p.Phase == Replaced:
		return ErrNoPairing
	case p.Second == game.Nobody:
		return ErrBye
	case !r.Decision.valid():
		return ErrDecision
	case r.Decision == Drawn && e.Format.Eliminates():
		return ErrNeedsWinner
	case strings.TrimSpace(r.Reason) == "":
		return ErrNoReason
	}
	return nil
}

// ruling returns the ruling that counts for a pairing.
func (e Event) ruling(number int) (Ruling, bool) {
	for _, r := range slices.Backward(e.Rulings) {
		if r.Pairing == number {
			return r, true
		}
	}
	return Ruling{}, false
}

// RulingsOn returns a pairing's rulings, in order.
func (e Event) RulingsOn(pairing int) []Ruling {
	return slices.DeleteFunc(slices.Clone(e.Rulings), func(r Ruling) bool { return r.Pairing != pairing })
}
