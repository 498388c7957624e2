package tournament

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"tictactoe/game"
)

// alternatives bounds the search for a round that does not corner the next.
const alternatives = 100

// A swissField is the players of a round, who are known by their seat in it.
// In an odd field there is one more seat, which stands for the bye.
type swissField struct {
	players []Standing // By points, then seed.
	met     [][]bool
}

// swissPairs pairs the next round, with as few repeated pairings and byes as can be.
func (e Event) swissPairs(round int, present []Entrant) []pair {
	f := e.swissField(present)
	chosen := f.choose(round == e.Rounds)

	var pairs, bye []pair
	for seat, s := range f.players {
		if opponent := chosen[seat]; opponent == len(f.players) {
			bye = []pair{{first: s.Player}}
		} else if opponent > seat {
			pairs = append(pairs, pair{s.Player, f.players[opponent].Player})
		}
	}
	return append(pairs, bye...)
}

func (e Event) swissField(present []Entrant) swissField {
	var f swissField
	cards := e.scorecards(nil)
	for _, en := range present {
		f.players = append(f.players, cards[en.Player].Standing)
	}
	slices.SortFunc(f.players, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Seed, b.Seed))
	})

	seats := map[game.PlayerID]int{}
	for seat, s := range f.players {
		seats[s.Player] = seat
	}
	if len(seats)%2 == 1 {
		seats[game.Nobody] = len(f.players)
	}
	for range len(seats) {
		f.met = append(f.met, make([]bool, len(seats)))
	}
	for _, p := range e.Pairings {
		a, firstPresent := seats[p.First]
		b, secondPresent := seats[p.Second]
		if firstPresent && secondPresent {
			f.met[a][b], f.met[b][a] = true, true
		}
	}
	return f
}

// choose takes the best round after which the next needs no repeat, as six
// players can corner themselves in three. Failing that, it takes the best.
func (f swissField) choose(last bool) []int {
	var passedOver [][]int
	for opponents := range f.rounds() {
		if last || !f.cornered(opponents) {
			return opponents
		}
		if passedOver = append(passedOver, opponents); len(passedOver) == alternatives {
			break
		}
	}
	return passedOver[0]
}

// rounds yields the ways to pair the field with the fewest repeats, the best
// first, each as the opponent of every seat.
func (f swissField) rounds() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		waiting, opponents := make([]int, len(f.players)), make([]int, len(f.met))
		for seat := range waiting {
			waiting[seat] = seat
		}
		if empty := len(waiting); empty%2 == 1 {
			resting := f.bye(waiting)
			waiting, opponents[resting], opponents[empty] = without(waiting, resting), empty, resting
		}
		f.pairDown(waiting, f.repeats(waiting), opponents, yield)
	}
}

// pairDown gives the top player each opponent who leaves the rest a way to be
// paired within the repeats allowed. So it never runs into a dead end.
func (f swissField) pairDown(waiting []int, allowed int, opponents []int, yield func([]int) bool) bool {
	if len(waiting) == 0 {
		return yield(slices.Clone(opponents))
	}
	top := waiting[0]
	for _, seat := range f.preferences(waiting) {
		rest, left := without(waiting[1:], seat), allowed-count(f.met[top][seat])
		if left < 0 || f.repeats(rest) > left {
			continue
		}
		opponents[top], opponents[seat] = seat, top
		if !f.pairDown(rest, left, opponents, yield) {
			return false
		}
	}
	return true
}

// bye picks the lowest player whose rest means the fewest repeated pairings and
// byes, and if possible one who has not won by forfeit.
func (f swissField) bye(waiting []int) (resting int) {
	least := math.MaxInt
	for _, seat := range slices.Backward(waiting) {
		s := f.players[seat]
		if cost := 2*(f.repeats(without(waiting, seat))+count(s.Byes > 0)) + count(s.ForfeitWins > 0); cost < least {
			resting, least = seat, cost
		}
		if least == 0 {
			break
		}
	}
	return resting
}

// preferences orders the opponents for the first of the waiting players: the
// lower half of those on the same points, then the upper half from its foot,
// then everyone below.
func (f swissField) preferences(waiting []int) []int {
	level := 1
	for level < len(waiting) && f.players[waiting[level]].Points == f.players[waiting[0]].Points {
		level++
	}
	half := max(level/2, 1)
	upper := slices.Clone(waiting[1:half])
	slices.Reverse(upper)
	return slices.Concat(waiting[half:level], upper, waiting[level:])
}

// repeats returns the fewest repeated pairings with which an even number of
// seats can all be paired.
func (f swissField) repeats(seats []int) int {
	strangers := func(a, b int) bool { return !f.met[seats[a]][seats[b]] }
	return len(seats)/2 - maximumMatching(len(seats), strangers)
}

// cornered reports whether the round after this one would need a repeat.
func (f swissField) cornered(opponents []int) bool {
	strangers := func(a, b int) bool { return !f.met[a][b] && opponents[a] != b }
	return maximumMatching(len(f.met), strangers) < len(f.met)/2
}

func without(seats []int, seat int) []int {
	return slices.DeleteFunc(slices.Clone(seats), func(s int) bool { return s == seat })
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
