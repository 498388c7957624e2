package game

import (
	"cmp"
	"math/rand/v2"

	"tictactoe/game/internal/engine"
)

// How many positions are looked at for one answer.
const (
	mediumPositions     = 100
	hardPositions       = 600
	strongestPositions  = 200_000
	evaluationPositions = 30_000
)

// By how much each level may misjudge a position, where a win is worth 1. The
// strongest has just enough noise to vary its games.
const (
	mediumNoise    = 0.4
	hardNoise      = 0.13
	strongestNoise = 0.005
)

// search is the strategy for [Ultimate], which is too large to solve.
type search struct{}

func (search) choose(p Position, level Level, random *rand.Rand, budget Budget) Square {
	positions, noise := cmp.Or(budget.Positions, strongestPositions), strongestNoise
	switch level {
	case Medium:
		positions, noise = min(positions, mediumPositions), mediumNoise
	case Hard:
		positions, noise = min(positions, hardPositions), hardNoise
	}
	options := engine.Options{Positions: positions, Stop: budget.Stop, Noise: noise, Seed: random.Uint64()}
	return squareOf(engine.Search(engineState(p), options).Move)
}

func (search) evaluate(p Position, budget Budget) Evaluation {
	options := engine.Options{Positions: cmp.Or(budget.Positions, evaluationPositions), Stop: budget.Stop}
	found := engine.Search(engineState(p), options)
	e := Evaluation{Score: found.Score, Estimated: !found.Proven}
	if p.Turn() == O {
		e.Score = 1 - e.Score
	}
	switch {
	case found.Proven && e.Score == 1:
		e.Winner = X
	case found.Proven && e.Score == 0:
		e.Winner = O
	}
	e.Move = squareOf(found.Move)
	e.Best = []Square{e.Move}
	return e
}

func squareOf(m engine.Move) Square { return joinSquare(Square(m.Board), Square(m.Place)) }

func engineState(p Position) engine.State {
	var mine, theirs [9]engine.Set
	for s := firstLargeSquare; s < squareCount; s++ {
		board, place := splitSquare(s)
		switch p.marks[s] {
		case p.Turn():
			mine[board] |= 1 << place
		case p.Turn().Opponent():
			theirs[board] |= 1 << place
		}
	}
	playable := engine.All
	if board, ok := p.sentTo(); ok {
		playable = 1 << board
	}
	return engine.NewState(mine, theirs, playable)
}
