package game

import "time"

// A Series is the running score over a game and its rematches.
type Series struct {
	X, O  int // Games won by the players who now have these sides.
	Draws int
}

// Score returns the series with this match's own result, once it has one.
func (m Match) Score() Series {
	s := m.Series
	switch {
	case m.Winner == X:
		s.X++
	case m.Winner == O:
		s.O++
	case m.Ending == Drawn:
		s.Draws++
	}
	return s
}

// Rematch follows a decided casual match with another, sides swapped. It fails
// with [ErrNotAPlayer], [ErrOfficial] or [ErrUnfinished].
func (m Match) Rematch(by PlayerID, now time.Time) (Match, error) {
	switch {
	case m.Side(by) == Empty:
		return Match{}, ErrNotAPlayer
	case m.IsOfficial():
		return Match{}, ErrOfficial
	case !m.Decided():
		return Match{}, ErrUnfinished
	}
	s := m.Score()
	return Match{
		X: m.O, O: m.X, Challenger: m.Side(by).Opponent(),
		Computer: m.Computer.Opponent(), Level: m.Level, Clock: m.Clock, Variant: m.Variant,
		Series: Series{X: s.O, O: s.X, Draws: s.Draws},
	}.start(now)
}
