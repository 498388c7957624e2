package game_test

import (
	"math/rand/v2"
	"testing"

	"tictactoe/game"
)

// againstWeaker returns the share of the points that a level, by its index, takes
// from the one below. The sides alternate.
func againstWeaker(v game.Variant, level, games int, random *rand.Rand, budget game.Budget) float64 {
	var points float64
	for round := range games {
		side, p := []game.Mark{game.X, game.O}[round%2], v.Start()
		levels := map[game.Mark]game.Level{side: game.Levels()[level], side.Opponent(): game.Levels()[level-1]}
		for !p.Result().Finished {
			p = after(p, p.Choose(levels[p.Turn()], random, budget))
		}
		points += map[game.Mark]float64{side: 1, game.Empty: 0.5}[p.Result().Winner]
	}
	return points / float64(games)
}

func TestEachLevelBeatsTheOneBelowInEveryVariant(t *testing.T) {
	for _, c := range []struct {
		variant game.Variant
		games   int
		least   float64
	}{{game.Misere, 400, 0.55}, {game.Vanishing, 200, 0.7}, {game.Ultimate, 10, 0.7}} {
		random := seeded()
		for n, level := range game.Levels()[1:] {
			if share := againstWeaker(c.variant, n+1, c.games, random, game.Budget{Positions: 30_000}); share < c.least {
				t.Errorf("%s: %s scores only %.2f against the level below", c.variant, level, share)
			}
		}
	}
}

// BenchmarkUltimateLevels plays as many games as -benchtime asks for, at full strength.
func BenchmarkUltimateLevels(b *testing.B) {
	for n, level := range game.Levels()[1:] {
		b.Run(string(level), func(b *testing.B) {
			b.ReportMetric(100*againstWeaker(game.Ultimate, n+1, b.N, seeded(), game.Budget{}), "%-of-points")
		})
	}
}

func TestTheStrongestLevelVariesItsUltimateGames(t *testing.T) {
	random, openings := seeded(), map[game.Position]bool{}
	for range 10 {
		p := game.Ultimate.Start()
		for range 6 {
			p = after(p, p.Choose(game.Perfect, random, game.Budget{Positions: 5000}))
		}
		openings[p] = true
	}
	if len(openings) < 5 {
		t.Errorf("ten games had only %d openings", len(openings))
	}
}
