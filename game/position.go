package game

// A Position is a moment in a game of some variant. The zero value is the
// start of a classic game.
type Position struct {
	variant Variant
	marks   [squareCount]Mark          // By square, so a variant uses only a part.
	recent  [2 * vanishingMarks]Square // The last moves, the latest first.
	played  uint8                      // The number of moves so far.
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

// recentMoves returns the squares of the last few moves, the latest first.
func (p *Position) recentMoves() []Square { return p.recent[:min(int(p.played), len(p.recent))] }

// Board returns the three by three board on which lines count. In [Ultimate] its
// marks are the winners of the small boards.
func (p Position) Board() Board { return p.rules().board(p) }

// String returns the rows of the variant's board as [Board.String] does.
func (p Position) String() string {
	return formatRows(p.marks[p.variant.firstSquare():p.variant.LastSquare()+1], p.variant.Size())
}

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
	case !p.variant.hasSquare(s):
		return p, SquareError{s.String() + " of another board", p.variant}
	case p.marks[s] != Empty:
		return p, TakenError{s, p.marks[s]}
	}
	if err := p.rules().checkMove(p, s); err != nil {
		return p, err
	}
	return p.after(s), nil
}

// after plays a move that is known to be legal.
func (p Position) after(s Square) Position {
	p.marks[s] = p.Turn()
	p = p.rules().afterPlacing(p)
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
