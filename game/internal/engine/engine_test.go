package engine

import (
	"math/rand/v2"
	"testing"
)

func start() State { return NewState([9]Set{}, [9]Set{}, All) }

func countGames(s State, depth int) (games int) {
	for m := range s.moves {
		if depth == 1 {
			games++
			continue
		}
		next := s
		next.play(m)
		games += countGames(next, depth-1)
	}
	return games
}

func TestCountsOfGames(t *testing.T) {
	for n, want := range []int{81, 720, 6336, 55080, 473256, 4020960} {
		if got := countGames(start(), n+1); got != want {
			t.Errorf("%d games of %d moves, want %d", got, n+1, want)
		}
	}
}

func TestASearchAllocatesOnlyItsTree(t *testing.T) {
	if n := testing.AllocsPerRun(3, func() { Search(start(), 1, 2000, nil) }); n > 1 {
		t.Errorf("%v allocations", n)
	}
}

func TestAFullTreeStopsGrowing(t *testing.T) {
	const room = 200
	tr := tree{nodes: make([]node, 1, room)}
	tr.nodes[0].proof = unknown
	for range 5000 {
		s := start()
		tr.visit(&tr.nodes[0], &s)
	}
	if cap(tr.nodes) != room || len(tr.nodes) <= maxMoves || tr.nodes[0].visits != 5000 {
		t.Errorf("%d nodes in room for %d after %v visits", len(tr.nodes), cap(tr.nodes), tr.nodes[0].visits)
	}
}

func BenchmarkPlayout(b *testing.B) {
	random := rand.NewPCG(1, 2)
	b.ReportAllocs()
	for empty := start(); b.Loop(); {
		s := empty
		s.playout(random)
	}
}

func BenchmarkSearch(b *testing.B) {
	const playouts = 30_000
	b.ReportAllocs()
	for b.Loop() {
		Search(start(), 1, playouts, nil)
	}
	b.ReportMetric(playouts*float64(b.N)/b.Elapsed().Seconds(), "playouts/s")
}
