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
)

// A Ruling is an organizer's word on a pairing. The latest one stands, above
// any games or forfeit.
type Ruling struct {
	Pairing  int
	Decision Decision
	By       game.PlayerID
	Reason   string
	At       time.Time
	Round    int // The latest round when it was made, which [Event.Rule] fills in. Only later ones were paired by it.
}

// Rule sets, corrects or voids a result, in a finished event too. Rounds that
// are already paired stay as they are, except in a knockout: there, if the
// ruling changes who goes on, the pairing that follows is [Replaced] by a new
// one, or, once play in it has begun, the ruling fails with [ErrPlayedOn], and
// once the round after it is paired, with [ErrTooFarBack]. A no-show who is
// ruled the winner plays on, which can resume an event that had run out of players.
//
// It also fails with [ErrOver] in a cancelled event, and with [ErrNoPairing],
// [ErrBye], [ErrDecision], [ErrNeedsWinner] or [ErrNoReason].
func (e Event) Rule(r Ruling) (Event, error) {
	if e.Stage == Cancelled {
		return e, ErrOver
	}
	if err := e.allows(r); err != nil {
		return e, err
	}
	if e.Format.HasRounds() {
		e.mustBeWhole()
	}
	r.Round = e.Round()
	p, _ := e.Pairing(r.Pairing)
	ruled := e.with(p.enter(Closed))
	ruled.Rulings = append(ruled.Rulings, r)

	winner, _ := ruled.Entrant(ruled.Outcome(p.Number).Winner)
	if winner.Missed == p.Number {
		ruled.reinstate(winner.Player)
		ruled.Stage = Running // If nothing is left to play, it finishes again below.
	}
	if e.Format.Eliminates() && winner.Player != e.Outcome(p.Number).Winner {
		var err error
		if ruled, err = ruled.mendBracket(p); err != nil {
			return e, err
		}
	}
	return ruled.advance(), nil
}

func (e Event) allows(r Ruling) error {
	switch p, ok := e.Pairing(r.Pairing); {
	case !ok, p.Phase == Replaced:
		return ErrNoPairing
	case p.Second == game.Nobody:
		return ErrBye
	case !slices.Contains([]Decision{FirstWins, SecondWins, Drawn, Void}, r.Decision):
		return ErrDecision
	case r.Decision == Drawn && e.Format.Eliminates():
		return ErrNeedsWinner
	case strings.TrimSpace(r.Reason) == "":
		return ErrNoReason
	}
	return nil
}

// ruling returns the ruling that stands on a pairing.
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
