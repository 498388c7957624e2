package model

import (
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe/game"
)

// A Kind is what stands behind a player's ID.
type Kind int

// The kinds of player. Only a member is mentioned, pinged, rated or given a role.
const (
	KindNobody   Kind = iota // A side that is not taken.
	KindMember               // Someone on Discord.
	KindComputer             // It plays under the bot's own ID.
	KindGuest                // A name on a sheet of results, known to one event.
	KindErased               // The nameless stand-in for a member or guest who was forgotten.
)

// The range of guests' IDs. Discord's own IDs grow with time, and reach it only in the 2080s.
const (
	FirstGuest game.PlayerID = 9_000_000_000_000_000_001
	lastGuest  game.PlayerID = 9_000_000_999_999_999_999
)

// NewStandIn returns a random ID for someone who is being erased.
func NewStandIn() game.PlayerID { return -1 - rand.N[game.PlayerID](math.MaxInt64) }

// KindAmong tells players apart, where the computer may be one of them.
// Nothing else reads a meaning into an ID.
func KindAmong(p, computer game.PlayerID) Kind {
	switch {
	case p == game.Nobody:
		return KindNobody
	case p == computer:
		return KindComputer
	case p < 0:
		return KindErased
	case p >= FirstGuest && p <= lastGuest:
		return KindGuest
	}
	return KindMember
}

// KindOf is [KindAmong] where the computer takes no part, as in an event.
func KindOf(p game.PlayerID) Kind { return KindAmong(p, game.Nobody) }

// AnyErased reports whether one of the players is a stand-in.
func AnyErased(players ...game.PlayerID) bool {
	return slices.ContainsFunc(players, func(p game.PlayerID) bool { return KindOf(p) == KindErased })
}

// Kind says who has a side.
func (m Match) Kind(side game.Mark) Kind { return KindAmong(m.Player(side), m.Player(m.Computer)) }
