package tournament

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"tictactoe/game"
)

func TestSwissPairsHalfAgainstHalfWithinAScore(t *testing.T) {
	r := start(t, Swiss, 9, 0)
	equal(t, r.round(1), "1-5 2-6 3-7 4-8 9-0")
	r.playRound(favourite)
	equal(t, r.round(2), "1-3 2-4 9-5 6-7 8-0")
}

func TestSwissLooksAheadToAvoidARepeat(t *testing.T) {
	r := start(t, Swiss, 6, 3)
	r.playRound(neither)
	equal(t, r.round(1), "1-4 2-5 3-6")
	equal(t, r.round(2), "1-5 2-6 3-4")
	r.playRound(neither)
	equal(t, r.round(3), "1-6 2-4 3-5")
}

func TestASmallSwissDoesNotCornerItself(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 300 {
		r := start(t, Swiss, 3+trial%6, MaxRounds)
		for !r.Over() {
			r.playRound(func(p Pairing) game.PlayerID { return oneOf(random, p.First, p.Second, game.Nobody) })
		}
		met := map[pair]bool{}
		for _, p := range r.Pairings {
			met[pair{max(p.First, p.Second), min(p.First, p.Second)}] = true
		}
		equal(t, len(met), len(r.Pairings))
	}
}

func TestSwissRepeatsAPairingWhenNobodyElseIsLeft(t *testing.T) {
	r := start(t, Swiss, 4, 0)
	r.do(r.Leave(2))
	r.do(r.Leave(4))
	r.playRound(neither)
	equal(t, r.round(2), "1-3")
}

func TestAForfeitWinnerIsSparedTheBye(t *testing.T) {
	r := start(t, Swiss, 4, 0)
	r.do(r.Leave(2))
	r.do(r.Rule(ruling(1, FirstWins)))
	equal(t, r.round(2), "1-4 3-0")

	f := swissField{players: []Standing{{}, {}, {ForfeitWins: 1}}, met: [][]bool{{false, false, false}, {false, false, false}, {false, false, false}}}
	equal(t, f.bye([]int{0, 1, 2}), 1)
	f.met[0][2], f.met[2][0], f.met[1][2], f.met[2][1] = true, true, true, true
	equal(t, f.bye([]int{0, 1, 2}), 2) // A repeat would be worse.
}

func TestMaximumMatchingAgainstExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		n, density := 1+random.IntN(14), 0.1+0.3*random.Float64()
		var edges [14][14]bool
		for a := range n {
			for b := range a {
				edges[a][b] = random.Float64() < density
				edges[b][a] = edges[a][b]
			}
		}
		adjacent := func(a, b int) bool { return edges[a][b] }
		if got, want := maximumMatching(n, adjacent), mostPairs(1<<n-1, adjacent); got != want {
			t.Fatalf("got %d pairs, want %d, in %v", got, want, edges)
		}
	}
}

// mostPairs tries every matching of the vertices whose bits are set.
func mostPairs(set uint, adjacent func(a, b int) bool) int {
	if set == 0 {
		return 0
	}
	a := bits.TrailingZeros(set)
	set &^= 1 << a
	most := mostPairs(set, adjacent)
	for b := range bits.Len(set) {
		if set&(1<<b) != 0 && adjacent(a, b) {
			most = max(most, 1+mostPairs(set&^(1<<b), adjacent))
		}
	}
	return most
}

// BenchmarkSwiss pairs the last round of the largest events.
func BenchmarkSwiss(b *testing.B) {
	for _, c := range []struct {
		name            string
		players, rounds int
		decision        Decision
	}{
		{"256 players, round 8, all drawn", 256, 8, Drawn},
		{"256 players, round 20, all drawn", 256, 20, Drawn},
		{"255 players, round 20, none drawn", 255, 20, FirstWins},
		{"21 players, round 20, all drawn", 21, 20, Drawn},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := start(b, Swiss, c.players, c.rounds)
			for n := 1; r.Round() < c.rounds; n++ {
				if r.Pairings[n-1].Open() {
					r.do(r.Rule(ruling(n, c.decision)))
				}
			}
			before := r.asPairedFor(c.rounds)
			for b.Loop() {
				before.swissPairs(before.Round()+1, before.Entrants)
			}
		})
	}
}
