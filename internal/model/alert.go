package model

import (
	"slices"

	"tictactoe/game/tournament"
)

// HeldFor returns the pairings that await the organizer for one cause.
func (e Event) HeldFor(cause tournament.Hold) []tournament.Pairing {
	return slices.DeleteFunc(slices.Clone(e.Pairings), func(p tournament.Pairing) bool {
		return p.Phase != tournament.Held || p.Hold != cause
	})
}
