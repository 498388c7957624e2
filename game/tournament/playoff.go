package tournament

import (
	"slices"
)

// playoffSizes are the numbers of players that a playoff can have.
var playoffSizes = []int{2, 4, 8, 16}

// Contenders returns the players whom a playoff can take, the best first. They
// are those in the final table who have not withdrawn. A knockout has none.
func (e Event) Contenders() []Standing {
	if e.Stage != Finished || e.Format.Eliminates() {
		return nil
	}
	return slices.DeleteFunc(e.Standings(), func(s Standing) bool { return s.Withdrawn })
}

// PlayoffSizes lists the playoffs that so many contenders can fill.
func PlayoffSizes(contenders int) []int {
	return slices.DeleteFunc(slices.Clone(playoffSizes), func(size int) bool { return size > contenders })
}

// StartInOrder is [Event.Start] with the players seeded in the order of entry.
func (e Event) StartInOrder() (Event, error) {
	return e.start(func(Entrant, Entrant) int { return 0 })
}
