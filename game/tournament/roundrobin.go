package tournament

// roundRobinPairs returns a round of the Berger table. The last seat stays put and
// the others stand in a circle, paired across it from a pivot that moves half
// way round each time. In an odd field the last seat is empty: a free round.
func (e Event) roundRobinPairs(round int, _ []Entrant) []pair {
	seats := len(e.Entrants) + len(e.Entrants)%2
	circle := seats - 1
	pivot := (round - 1) * seats / 2 % circle

	first, second := e.playerWithSeed(pivot+1), e.playerWithSeed(seats)
	if round%2 == 0 {
		first, second = second, first
	}
	pairs := []pair{pairOf(first, second)}
	for step := 1; step < seats/2; step++ {
		pairs = append(pairs, pair{e.playerWithSeed((pivot+step)%circle + 1), e.playerWithSeed((pivot-step+circle)%circle + 1)})
	}
	return pairs
}
