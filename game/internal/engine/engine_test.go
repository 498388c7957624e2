package engine

import (
	"math"
	"math/rand/v2"
	"slices"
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

// randomGame returns the positions of a game, until its result is obvious.
func randomGame(random *rand.Rand) (states []State) {
	for s := start(); ; {
		if _, obvious := s.outcome(); obvious {
			return states
		}
		states = append(states, s)
		legal := slices.Collect(s.moves)
		s.play(legal[random.IntN(len(legal))])
	}
}

// exhaust finds the result under perfect play, with none of the search's short cuts.
func exhaust(s State) score {
	if value, obvious := s.outcome(); obvious {
		return value
	}
	best := loss
	for m := range s.moves {
		next := s
		next.play(m)
		if best = max(best, -exhaust(next)); best == win {
			break
		}
	}
	return best
}

func freePlaces(s State) (n int) {
	for board, free := range s.free {
		n += free.when(s.open&only(uint8(board)) != 0).size()
	}
	return n
}

func TestProofsAreRightWhateverTheNoiseAndTheBudget(t *testing.T) {
	random, results := rand.New(rand.NewPCG(1, 2)), map[score]bool{}
	for range 200 {
		for _, s := range randomGame(random) {
			if freePlaces(s) > 12 {
				continue
			}
			want := exhaust(s)
			results[want] = true
			for _, options := range []Options{{Positions: 50}, {Positions: 300, Noise: 0.4}, {Positions: 100_000}} {
				answer, next := Search(s, options), s
				next.play(answer.Move)
				if answer.Proven && (answer.Score != want.share() || -exhaust(next) != want) {
					t.Fatalf("%+v with %+v gives %+v, want %v", s, options, answer, want.share())
				}
				if !answer.Proven && options.Positions == 100_000 {
					t.Fatalf("%+v is not proven", s)
				}
			}
		}
	}
	if len(results) != 3 {
		t.Errorf("the games showed only %v", results)
	}
}

func TestEachPatternHasARow(t *testing.T) {
	if last := slices.Max(newPatternTable().patterns[:]); last != patternCount-1 {
		t.Errorf("the last pattern is %d of %d", last, patternCount)
	}
}

func TestATurnedPositionHasTheSameEstimate(t *testing.T) {
	turn := func(s Set) Set { return s.upsideDown().transposed() }
	for _, s := range randomGame(rand.New(rand.NewPCG(1, 2))) {
		var mine, theirs [9]Set
		for board := range uint8(9) {
			to := turn(only(board)).first()
			mine[to], theirs[to] = turn(s.mover().marks[board]), turn(s.waiting().marks[board])
		}
		turned := NewState(mine, theirs, turn(s.playable))
		if a, b := trained().estimate(&s), trained().estimate(&turned); max(a-b, b-a) > 1 { // Rounding may differ.
			t.Errorf("%+v is estimated at %d, and turned at %d", s, a, b)
		}
	}
}

// pointsAgainst returns the share of the points that a takes from b, over paired random openings.
func pointsAgainst(a, b *estimator) float64 {
	const games = 100
	var points float64
	for game := range games {
		s := randomGame(rand.New(rand.NewPCG(uint64(game/2), 0)))[4]
		players := [2]*estimator{a, b}
		turn := game % 2
		result, over := s.outcome()
		for ; !over; result, over = s.outcome() {
			s.play(players[turn].search(s, Options{Positions: 100}).Move)
			turn = 1 - turn
		}
		if turn == 1 {
			result = -result
		}
		points += result.share()
	}
	return points / games
}

func TestLearningMakesTheEngineStronger(t *testing.T) {
	beginner := &estimator{newPatternTable(), *Learn(1, 100)}
	if share := pointsAgainst(beginner, untrained()); share < 0.6 {
		t.Errorf("after 100 games, it scores %.2f against no learning", share)
	}
	if share := pointsAgainst(trained(), beginner); share < 0.6 {
		t.Errorf("the stored weights score %.2f against those of 100 games", share)
	}
}

func TestLearningDependsOnlyOnTheSeed(t *testing.T) {
	first, again, other := Learn(1, 3), Learn(1, 3), Learn(2, 3)
	if *first != *again || *first == *other {
		t.Error("the weights do not follow the seed")
	}
}

func TestASearchAllocatesOnlyItsTable(t *testing.T) {
	if n := testing.AllocsPerRun(3, func() { Search(start(), Options{Positions: 10_000}) }); n > 1 {
		t.Errorf("%v allocations", n)
	}
	if n := len(newTable(math.MaxInt)); n != maxEntries {
		t.Errorf("a search without a limit has a table of %d entries", n)
	}
}

func BenchmarkSearch(b *testing.B) {
	const positions = 200_000
	b.ReportAllocs()
	for b.Loop() {
		Search(start(), Options{Positions: positions})
	}
	b.ReportMetric(positions*float64(b.N)/b.Elapsed().Seconds(), "positions/s")
}
