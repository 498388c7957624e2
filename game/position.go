package game

const mostSquares = 81

// A Position is a moment in a game of some variant. The zero value is the
// start of a classic game.
type Position struct {
	variant Variant
	marks   [mostSquares]Mark
	recent  [2 * keptMarks]Square // The last moves, the latest first.
	played  uint8
}

func (p Position) rules() rules { return variants[p.variant].rules }

// Variant returns the game being played.
func (p Position) Variant() Variant { return p.variant }

// At returns the mark on a square of the variant's board.
func (p Position) At(s Square) Mark { return p.marks[s] }

// Turn returns the side to move.
func (p Position) Turn() Mark { return SideToMove(int(p.played)) }

// Last returns the square just played, if there is one.
func (p Position) Last() (Square, bool) { return p.recent[0], p.played > 0 }

// Board returns the three by three board on which lines count. In [Ultimate] its
// marks are the winners of the small boards.
func (p Position) Board() Board { return p.rules().board(p) }

// String returns the rows of the variant's board as [Board.String] does.
func (p Position) String() string { return spell(p.marks[:p.variant.squares()], p.variant.Size()) }

// Result says how the game stands. Its line is the one on [Position.Board]
// that ended the game, which in [Misere] is the loser's.
func (p Position) Result() Verdict { return p.rules().result(p) }

// Legal returns the squares that may be played, in reading order: none once
// the game is over.
func (p Position) Legal() []Square {
	if p.Result().Finished {
		return nil
	}
	return p.rules().legal(p)
}

// Play returns the position after a move. A refusal returns it as it was, with
// [ErrOver], a [SquareError], a [TakenError], a [WrongBoardError] or a
// [ClosedBoardError].
func (p Position) Play(s Square) (Position, error) {
	switch {
	case p.Result().Finished:
		return p, ErrOver
	case s >= p.variant.squares():
		return p, SquareError{p.variant.SquareName(s), p.variant}
	case p.marks[s] != Empty:
		return p, TakenError{s, p.marks[s], p.variant}
	}
	if err := p.rules().forbid(p, s); err != nil {
		return p, err
	}
	return p.after(s), nil
}

// after plays a move that is known to be legal.
func (p Position) after(s Square) Position {
	p.marks[s] = p.Turn()
	p = p.rules().settle(p)
	copy(p.recent[1:], p.recent[:])
	p.recent[0] = s
	p.played++
	return p
}

// Ending returns the way the moves have ended the game, or "" if they have not.
func (p Position) Ending() Ending {
	switch v := p.Result(); {
	case !v.Finished:
		return ""
	case v.Winner == Empty:
		return Drawn
	case v.Winner == p.Turn():
		return OwnLine
	}
	return ThreeInARow
}
