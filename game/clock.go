package game

import "time"

const (
	// Day is the slowest clock. A challenge at that pace stays open for a day too.
	Day = 24 * time.Hour
	// LongestGrace is the most time that [Match.Resume] guarantees.
	LongestGrace = 5 * time.Minute

	challengeWindow = 2 * time.Minute
)

// allowance is the length of the period that the deadline closes.
func (m Match) allowance() time.Duration {
	if m.Begun() || m.Clock >= Day {
		return m.Clock
	}
	return challengeWindow
}

// Overdue reports whether the match is still on, though its deadline has come.
func (m Match) Overdue(now time.Time) bool { return !m.Over() && !now.Before(m.Deadline) }

// Expire ends an overdue match: the side to move loses, or, if the match had
// not begun, it lapses.
func (m Match) Expire(now time.Time) Match {
	switch {
	case !m.Overdue(now):
		return m
	case m.Begun():
		return m.end(TimedOut, m.Turn().Opponent())
	}
	return m.end(Lapsed, Empty)
}

// Resume makes up for a time in which the players could not move: it leaves at
// least the current allowance, or five minutes if that is less.
func (m Match) Resume(now time.Time) Match {
	return m.extend(now.Add(min(m.allowance(), LongestGrace)))
}

// Rewind leaves the whole allowance, for a player who is only now shown the board.
func (m Match) Rewind(now time.Time) Match {
	next := m.extend(now.Add(m.allowance()))
	next.Excused += next.Deadline.Sub(m.Deadline).Truncate(time.Millisecond)
	return next
}

func (m Match) extend(deadline time.Time) Match {
	if !m.Over() && deadline.After(m.Deadline) {
		m.Deadline = deadline
	}
	return m
}
