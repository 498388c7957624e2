package game

import "time"

// A Series is the running score over a game and those that follow it.
type Series struct {
	X, O  int // Games won by the players who now have these sides.
	Draws int
}

// SeriesLengths lists the numbers of games that a series can be the best of.
func SeriesLengths() []int { return []int{3, 5, 7} }

// Games counts the games that have a result.
func (s Series) Games() int { return s.X + s.O + s.Draws }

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

// Continues reports whether the match is a later game of a best-of series.
// Such a game needs no accepting, so it counts from its start.
func (m Match) Continues() bool { return m.BestOf > 0 && m.Series.Games() > 0 }

// Absent reports whether the loser ran out of time without having moved.
func (m Match) Absent() bool { return m.Ending == TimedOut && len(m.Moves) < 2 }

// SeriesWinner reports whether this match has settled a best-of series, and
// for which side: Empty if it ends level. A player who is [Match.Absent] from
// a game loses the series.
func (m Match) SeriesWinner() (winner Mark, settled bool) {
	s := m.Score()
	left := m.BestOf - s.Games()
	switch {
	case m.BestOf == 0 || !m.Decided():
		return Empty, false
	case m.Absent():
		return m.Winner, true
	case s.X > s.O+left:
		return X, true
	case s.O > s.X+left:
		return O, true
	default:
		return Empty, left == 0
	}
}

// Next returns the game that follows in a best-of series, if one does.
func (m Match) Next(now time.Time) (Match, bool) {
	if _, settled := m.SeriesWinner(); settled || m.BestOf == 0 || !m.Decided() {
		return Match{}, false
	}
	next, err := m.swapped().start(now)
	return next, err == nil
}

// swapped returns a match with the same settings and the score so far, in which the players have changed sides.
func (m Match) swapped() Match {
	s := m.Score()
	return Match{
		X: m.O, O: m.X, Challenger: m.Challenger.Opponent(), Computer: m.Computer.Opponent(),
		Level: m.Level, Clock: m.Clock, Variant: m.Variant, BestOf: m.BestOf,
		Series: Series{X: s.O, O: s.X, Draws: s.Draws},
	}
}
