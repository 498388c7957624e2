package model

import (
	"slices"
	"strings"

	"tictactoe/game/tournament"
)

const callPrefix = "call:"

// CardAlert is the kind of card that brings the organizer all that is held for one cause.
func CardAlert(cause tournament.Hold) CardKind { return CardKind(callPrefix + cause) }

// Cause is empty unless the card is a call.
func (k CardKind) Cause() tournament.Hold {
	if cause, ok := strings.CutPrefix(string(k), callPrefix); ok {
		return tournament.Hold(cause)
	}
	return ""
}

// HeldFor returns the pairings that await the organizer for one cause.
func (e Event) HeldFor(cause tournament.Hold) []tournament.Pairing {
	return slices.DeleteFunc(slices.Clone(e.Pairings), func(p tournament.Pairing) bool { return p.Phase != tournament.Held || p.Hold != cause })
}
