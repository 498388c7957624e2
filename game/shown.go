package game

import "time"

// ShownAt starts the thinking time of the side to move from when it was shown
// the board, by the clock that the moves are timed with.
func (m Match) ShownAt(shown time.Time) Match {
	since := m.Started
	if n := len(m.Moves); n > 0 {
		since = m.Moves[n-1].At
	}
	if !m.Over() {
		m.Excused = max(m.Excused, shown.Sub(since).Truncate(time.Millisecond))
	}
	return m
}
