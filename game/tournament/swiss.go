package tournament

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"tictactoe/game"
)

// maxAlternatives limits the search for a round that forces no repeated pairing in the next.
const maxAlternatives = 100

// A swissField is the players of a round. A seat is an index in players.
// In an odd field there is one more seat, which stands for the bye.
type swissField struct {
	players []Standing // By points, then seed.
	met     [][]bool   // Whether two seats have been paired before.
}

// swissPairs pairs the next round, with as few repeated pairings and byes as can be.
func (e Event) swissPairs(round int, present []Entrant) []pair {
	f := e.swissField(present)
	chosen := f.choose(round == e.Rounds)

	var pairs, bye []pair
	for seat, s := range f.players {
		opponent := chosen[seat]
		if opponent == len(f.players) {
			bye = []pair{{first: s.Player}}
		} else if opponent > seat { // Each pair is listed once.
			pairs = append(pairs, pair{s.Player, f.players[opponent].Player})
		}
	}
	return append(e.shareStarts(round, pairs), bye...)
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

// choose takes the best round after which the next needs no repeated pairing. It
// has to look ahead, as three rounds can leave six players no way to pair a fourth.
// If it finds no such round, it takes the best.
func (f swissField) choose(lastRound bool) []int {
	var tried [][]int
	for opponents := range f.rounds() {
		if lastRound || !f.forcesRepeat(opponents) {
			return opponents
		}
		tried = append(tried, opponents)
		if len(tried) == maxAlternatives {
			break
		}
	}
	return tried[0]
}

// rounds yields the ways to pair the field with the fewest repeats, the best
// first, each as the opponent of every seat.
func (f swissField) rounds() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		opponents := make([]int, len(f.met))
		waiting := make([]int, len(f.players))
		for seat := range waiting {
			waiting[seat] = seat
		}
		if len(waiting)%2 == 1 {
			resting, byeSeat := f.bye(waiting), len(f.players)
			opponents[resting], opponents[byeSeat] = byeSeat, resting
			waiting = without(waiting, resting)
		}
		f.pairFromTop(waiting, f.fewestRepeats(waiting), opponents, yield)
	}
}

// pairFromTop gives the top player each opponent who leaves the rest a way to be
// paired within the repeats allowed. So it never runs into a dead end.
func (f swissField) pairFromTop(waiting []int, allowed int, opponents []int, yield func([]int) bool) bool {
	if len(waiting) == 0 {
		return yield(slices.Clone(opponents))
	}
	top := waiting[0]
	for _, seat := range f.preferredOpponents(waiting) {
		rest := without(waiting[1:], seat)
		left := allowed - oneIf(f.met[top][seat])
		if left < 0 || f.fewestRepeats(rest) > left {
			continue
		}
		opponents[top], opponents[seat] = seat, top
		if !f.pairFromTop(rest, left, opponents, yield) {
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
		repeats := f.fewestRepeats(without(waiting, seat)) + oneIf(s.Byes > 0)
		cost := 2*repeats + oneIf(s.ForfeitWins > 0) // One repeat outweighs a win by forfeit.
		if cost < least {
			resting, least = seat, cost
		}
		if least == 0 {
			break
		}
	}
	return resting
}

// preferredOpponents orders the opponents for the first of the waiting players: the
// lower half of those on the same points, then the upper half from the bottom up,
// then everyone below.
func (f swissField) preferredOpponents(waiting []int) []int {
	level := 1
	for level < len(waiting) && f.players[waiting[level]].Points == f.players[waiting[0]].Points {
		level++
	}
	half := max(level/2, 1)
	upper := slices.Clone(waiting[1:half])
	slices.Reverse(upper)
	return slices.Concat(waiting[half:level], upper, waiting[level:])
}

// fewestRepeats returns the fewest repeated pairings with which an even number of
// seats can all be paired.
func (f swissField) fewestRepeats(seats []int) int {
	haveNotMet := func(a, b int) bool { return !f.met[seats[a]][seats[b]] }
	return len(seats)/2 - maximumMatching(len(seats), haveNotMet)
}

// forcesRepeat reports whether the round after this one would need a repeat.
func (f swissField) forcesRepeat(opponents []int) bool {
	haveNotMet := func(a, b int) bool { return !f.met[a][b] && opponents[a] != b }
	return maximumMatching(len(f.met), haveNotMet) < len(f.met)/2
}

func without(seats []int, seat int) []int {
	return slices.DeleteFunc(slices.Clone(seats), func(s int) bool { return s == seat })
}

// oneIf counts a condition.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
