package game

import (
	"cmp"
	"math/rand/v2"

	"tictactoe/game/internal/engine"
)

// How many games are tried out for one answer.
const (
	mediumPlayouts     = 30
	hardPlayouts       = 600
	strongestPlayouts  = 30_000
	evaluationPlayouts = 5_000
)

// search is the strategy for [Ultimate], which is too large to solve.
type search struct{}

func (s search) choose(p Position, level Level, random *rand.Rand, budget Budget) Square {
	budget.Playouts = cmp.Or(budget.Playouts, strongestPlayouts)
	switch level {
	case Medium:
		budget.Playouts = min(budget.Playouts, mediumPlayouts)
	case Hard:
		budget.Playouts = min(budget.Playouts, hardPlayouts)
	}
	return s.evaluate(p, random, budget).Move
}

func (search) evaluate(p Position, random *rand.Rand, budget Budget) Evaluation {
	found := engine.Search(engineState(p), random.Uint64(), cmp.Or(budget.Playouts, evaluationPlayouts), budget.Stop)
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
	e.Move = joinSquare(Square(found.Move.Board), Square(found.Move.Place))
	e.Best = []Square{e.Move}
	return e
}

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
