package game

import "errors"

// misere is classic, except that whoever completes a line loses.
type misere struct{ classic }

func (m misere) result(p Position) Verdict { return m.classic.result(p).reversed() }

func (misere) judgeFinal(b Board) (Verdict, error) {
	v, err := b.Result()
	if _, playedOn := errors.AsType[PlayedOnError](err); playedOn {
		return Verdict{}, ErrUnreachable // A PlayedOnError would name the loser as the winner.
	}
	return v.reversed(), err
}

func (misere) strategy() strategy { return misereSolution }

var misereSolution = newSolution(Misere, allBoards, boardIndex)

func (v Verdict) reversed() Verdict {
	v.Winner = v.Winner.Opponent()
	return v
}
