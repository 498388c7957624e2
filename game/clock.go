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
func (m Match) Rewind(now time.Time) Match { return m.extend(now.Add(m.allowance())) }

func (m Match) extend(fair time.Time) Match {
	if !m.Over() && fair.After(m.Deadline) {
		m.Deadline, m.Excused = fair, m.Excused+fair.Sub(m.Deadline).Truncate(time.Millisecond)
	}
	return m
}

// Prolong moves the deadline as [Match.Resume] does, and leaves it to [Match.Excuse]
// to say how much of the turn was not the player's.
func (m Match) Prolong(now time.Time) Match {
	m.Deadline = m.Resume(now).Deadline
	return m
}

// TurnStarted returns the time of the last move, or of the start if there is none.
func (m Match) TurnStarted() time.Time {
	if n := len(m.Moves); n > 0 {
		return m.Moves[n-1].At
	}
	return m.Started
}

// Excuse takes a time in which the side to move could not play out of its thinking
// time. Give the oldest first, by the clock that the moves are timed with.
func (m Match) Excuse(from, to time.Time) Match {
	since := m.TurnStarted().Add(m.Excused)
	if from.After(since) {
		since = from
	}
	if !m.Over() && to.After(since) {
		m.Excused += to.Sub(since).Truncate(time.Millisecond)
	}
	return m
}

// Thinking returns the time that a side took over its moves, less what was excused.
func (m Match) Thinking(side Mark) (total time.Duration) {
	since := m.Started
	for n, move := range m.Moves {
		if mover(n) == side {
			total += max(0, move.At.Sub(since)-move.Excused)
		}
		since = move.At
	}
	return total
}
