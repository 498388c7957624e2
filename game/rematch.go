package game

import "time"

// Rematch follows a decided casual match with another, with the sides swapped.
// After a best-of series it starts a new series. If this match is a rematch or a
// series that was [Match.Dropped], it is offered again with the same sides.
//
// It fails with [ErrNotAPlayer], [ErrOfficial] or [ErrUnfinished].
func (m Match) Rematch(by PlayerID, now time.Time) (Match, error) {
	next := m.swapped()
	_, seriesGoesOn := m.Next(now)
	switch {
	case m.Side(by) == Empty:
		return Match{}, ErrNotAPlayer
	case m.IsOfficial():
		return Match{}, ErrOfficial
	case m.Practice: // It is repeated by [Match.TryFrom].
		return Match{}, ErrUnfinished
	case m.Dropped() && m.O != Nobody && (m.Series.Games() > 0 || m.BestOf > 0):
		next = next.swapped() // Swapping twice gives back the same sides.
	case !m.Decided() || seriesGoesOn:
		return Match{}, ErrUnfinished
	case m.BestOf > 0:
		next.Series = Series{}
	}
	next.Challenger = next.Side(by)
	return next.start(now)
}
