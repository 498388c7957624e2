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
	return b.position(toMove).Evaluate(Budget{}).Analysis
}

func (s solution) evaluate(p Position, _ Budget) Evaluation {
	winner, moves := s.predict(p)
	e := provenResult(winner)
	e.Move = s.quickestMoves(p)[0]
	e.Moves = moves
	for _, square := range p.Legal() {
		if after, _ := s.predict(p.after(square)); after == winner {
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

// quickestMoves returns the moves that win soonest, or else those that draw, or else those that lose latest.
func (s solution) quickestMoves(p Position) []Square {
	return bestMoves(p, func(next Position) int {
		winner, moves := s.predict(next)
		switch winner {
		case p.Turn():
			return math.MaxInt - moves
		case Empty:
			return 0
		default:
			return math.MinInt + moves
		}
	})
}

// obviousMoves returns the moves that win at once, or else those that leave the fewest replies that do.
func obviousMoves(p Position) []Square {
	return bestMoves(p, func(next Position) (score int) {
		switch next.Result().Winner {
		case p.Turn():
			return math.MaxInt
		case next.Turn():
			return math.MinInt
		}
		for _, reply := range next.Legal() {
			if next.after(reply).Result().Winner == next.Turn() {
				score--
			}
		}
		return score
	})
}

// bestMoves returns the moves that lead to the positions of the highest score.
func bestMoves(p Position, score func(next Position) int) (best []Square) {
	highest := math.MinInt
	for _, s := range p.Legal() {
		switch w := score(p.after(s)); {
		case w > highest:
			highest = w
			best = append(best[:0], s)
		case w == highest:
			best = append(best, s)
		}
	}
	return best
}
