package tournament

import (
	"cmp"
	"math"
	"slices"

	"tictactoe/game"
)

// A swissField is the players of a round, who are known by their index in it.
type swissField struct {
	players []Standing // By points, then seed.
	met     [][]bool
}

// swissPairs pairs the next round from the top down. Each player gets the first
// of their preferred opponents that leaves the others no more repeated pairings
// than they must have, so no choice is ever taken back.
func (e Event) swissPairs(present []Entrant) []pair {
	f := e.swissField(present)
	waiting := make([]int, len(f.players))
	for i := range waiting {
		waiting[i] = i
	}

	var pairs, bye []pair
	if len(waiting)%2 == 1 {
		resting := f.bye(waiting)
		bye, waiting = []pair{{first: f.players[resting].Player}}, without(waiting, resting)
	}
	for len(waiting) > 0 {
		top, opponent := waiting[0], f.opponent(waiting)
		pairs = append(pairs, pair{f.players[top].Player, f.players[opponent].Player})
		waiting = without(waiting[1:], opponent)
	}
	return append(pairs, bye...)
}

func (e Event) swissField(present []Entrant) swissField {
	var f swissField
	cards := e.scorecards()
	for _, en := range present {
		f.players = append(f.players, cards[en.Player].Standing)
	}
	slices.SortFunc(f.players, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Seed, b.Seed))
	})

	index := map[game.PlayerID]int{}
	for i, s := range f.players {
		index[s.Player] = i
		f.met = append(f.met, make([]bool, len(f.players)))
	}
	for _, p := range e.Pairings {
		a, firstPresent := index[p.First]
		b, secondPresent := index[p.Second]
		if firstPresent && secondPresent {
			f.met[a][b], f.met[b][a] = true, true
		}
	}
	return f
}

// bye picks the lowest player whose rest means the fewest repeated pairings and
// byes, and if possible one who has not won by forfeit.
func (f swissField) bye(waiting []int) (resting int) {
	least := math.MaxInt
	for _, i := range slices.Backward(waiting) {
		cost := 2*(f.repeats(without(waiting, i))+f.players[i].Byes) + min(f.players[i].ForfeitWins, 1)
		if cost < least {
			resting, least = i, cost
		}
		if least == 0 {
			break
		}
	}
	return resting
}

// opponent picks whom the first of the waiting players meets.
func (f swissField) opponent(waiting []int) int {
	top, unavoidable := waiting[0], f.repeats(waiting)
	candidates := f.preferences(waiting)
	return candidates[slices.IndexFunc(candidates, func(i int) bool {
		allowed := unavoidable
		if f.met[top][i] {
			allowed--
		}
		return allowed >= 0 && f.repeats(without(waiting[1:], i)) <= allowed
	})]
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
// players can all be paired.
func (f swissField) repeats(players []int) int {
	strangers := func(a, b int) bool { return !f.met[players[a]][players[b]] }
	return len(players)/2 - maximumMatching(len(players), strangers)
}

func without(players []int, player int) []int {
	return slices.DeleteFunc(slices.Clone(players), func(i int) bool { return i == player })
}
