package model

import (
	"slices"

	"tictactoe/game/tournament"
)

// PlayoffField returns whom a playoff can take, the best first: the rules'
// contenders, without anyone who has been erased.
func (e Event) PlayoffField() []tournament.Standing {
	return slices.DeleteFunc(e.Contenders(), func(s tournament.Standing) bool { return AnyErased(s.Player) })
}
