package game

import "time"

// Rematch follows a decided casual match with another, sides swapped, and a
// best-of series with a new one. A rematch that was [Match.Dropped] is offered
// again as it was. It fails with [ErrNotAPlayer], [ErrOfficial] or [ErrUnfinished].
func (m Match) Rematch(by PlayerID, now time.Time) (Match, error) {
	next := m.swapped()
	switch _, goesOn := m.Next(now); {
	case m.Side(by) == Empty:
		return Match{}, ErrNotAPlayer
	case m.IsOfficial():
		return Match{}, ErrOfficial
	case m.Dropped() && m.O != Nobody && (m.Series.Games() > 0 || m.BestOf > 0):
		next = next.swapped()
	case !m.Decided() || goesOn:
		return Match{}, ErrUnfinished
	case m.BestOf > 0:
		next.Series = Series{}
	}
	next.Challenger = next.Side(by)
	return next.start(now)
}
