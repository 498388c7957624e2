package game

import (
	"math"
	"math/rand/v2"
)

// An Analysis says how a position ends when both sides play perfectly.
type Analysis struct {
	Winner Mark     // Empty for a draw.
	Best   []Square // Every move that keeps that result; none once the game is over.
}

// Analyse solves a reachable board with X or O to move.
func (b Board) Analyse(toMove Mark) Analysis {
	return b.position(toMove).Evaluate(nil, Budget{}).Analysis
}

func (s solution) evaluate(p Position, _ *rand.Rand, _ Budget) Evaluation {
	winner, moves := s.outlook(p)
	e := certain(winner)
	e.Move, e.Moves = s.quickestMoves(p)[0], moves
	for _, square := range p.Legal() {
		if after, _ := s.outlook(p.after(square)); after == winner {
			e.Best = append(e.Best, square)
		}
	}
	return e
}

func (s solution) choose(p Position, level Level, random *rand.Rand, _ Budget) Square {
	if level == Medium || level == Hard && random.IntN(3) == 0 {
		return pick(obviousMoves(p), random)
	}
	return pick(s.quickestMoves(p), random)
}

// quickestMoves win soonest, or else draw, or else lose latest.
func (s solution) quickestMoves(p Position) []Square {
	return bestMoves(p, func(next Position) int {
		switch winner, moves := s.outlook(next); winner {
		case p.Turn():
			return math.MaxInt - moves
		case Empty:
			return 0
		default:
			return math.MinInt + moves
		}
	})
}

// obviousMoves win at once, or else leave the fewest replies that do.
func obviousMoves(p Position) []Square {
	return bestMoves(p, func(next Position) (worth int) {
		switch next.Result().Winner {
		case p.Turn():
			return math.MaxInt
		case next.Turn():
			return math.MinInt
		}
		for _, reply := range next.Legal() {
			if next.after(reply).Result().Winner == next.Turn() {
				worth--
			}
		}
		return worth
	})
}

// bestMoves returns the moves that lead to the positions of the highest worth.
func bestMoves(p Position, worth func(next Position) int) (best []Square) {
	highest := math.MinInt
	for _, s := range p.Legal() {
		switch w := worth(p.after(s)); {
		case w > highest:
			best, highest = append(best[:0], s), w
		case w == highest:
			best = append(best, s)
		}
	}
	return best
}
