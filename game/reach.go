package game

import (
	"fmt"
)

// A CountError reports numbers of marks that taking turns cannot produce.
type CountError struct{ X, O int }

func (e CountError) Error() string {
	return fmt.Sprintf("X has %d marks and O has %d, but the sides take turns", e.X, e.O)
}

// A PlayedOnError reports a board on which the loser moved after the game was won.
type PlayedOnError struct{ Winner Mark }

func (e PlayedOnError) Error() string {
	return fmt.Sprintf("%s moved after %s had won", e.Winner.Opponent(), e.Winner)
}

// ErrUnfinished reports a board that is neither won nor full.
var ErrUnfinished = NewRefusal("unfinished", "the game is not finished")

// ErrUnreachable reports a board on which no game of the variant ends.
var ErrUnreachable = NewRefusal("no-such-ending", "no game of this variant ends on that board")

// Starters lists the sides that may have moved first, X before O. If no game
// reaches the board, the reason is a [TwoWinnersError], a [CountError] or a
// [PlayedOnError].
func (b Board) Starters() ([]Mark, error) {
	v, err := b.Judge()
	if err != nil {
		return nil, err
	}
	xs, os := b.count(X), b.count(O)
	if xs > os+1 || os > xs+1 {
		return nil, CountError{xs, os}
	}
	var starters []Mark
	for _, first := range [...]Mark{X, O} {
		tookTurns := b.count(first) >= b.count(first.Opponent())
		if tookTurns && b.ToMove(first) != v.Winner {
			starters = append(starters, first)
		}
	}
	if starters == nil {
		return nil, PlayedOnError{v.Winner}
	}
	return starters, nil
}

// ToMove returns whose turn it is, given one of the board's [Board.Starters].
func (b Board) ToMove(starter Mark) Mark {
	if b.count(X) == b.count(O) {
		return starter
	}
	return starter.Opponent()
}

// Result gives the verdict on a board that is offered as the end of a real
// game, which either side may have started. It fails as [Board.Starters] does,
// or with [ErrUnfinished].
func (b Board) Result() (Verdict, error) {
	if _, err := b.Starters(); err != nil {
		return Verdict{}, err
	}
	v, err := b.Judge()
	if err == nil && !v.Finished {
		return Verdict{}, ErrUnfinished
	}
	return v, err
}
