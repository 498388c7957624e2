package game

import "time"

const (
	// Day is the slowest clock. A challenge at that pace stays open for a day too.
	Day = 24 * time.Hour
	// LongestGrace is the most time that [Match.CreditOutage] guarantees.
	LongestGrace = 5 * time.Minute
	// ChallengeWindow is how long a challenge stands without a move.
	ChallengeWindow = 15 * time.Minute

	// timeToReturn is the least time for a player who has been called back.
	timeToReturn = 2 * time.Minute
)

// timeToMove is how long the side to move has, from the start of their turn.
func (m Match) timeToMove() time.Duration {
	switch {
	case !m.Begun():
		return max(m.Clock, ChallengeWindow)
	case m.Called:
		return max(m.Clock, timeToReturn)
	}
	return m.Clock
}

// Overdue reports whether the match is still on, though its deadline has come.
func (m Match) Overdue(now time.Time) bool { return !m.Over() && !now.Before(m.Deadline) }

// Expire ends an overdue match: the side to move loses. It lapses instead if it
// had not begun, or began while they were away. If the board may not have
// reached the players, call [Match.EnforceDeadline] instead.
func (m Match) Expire(now time.Time) Match {
	switch {
	case !m.Overdue(now):
		return m
	case m.Begun() && !m.playerMayBeAway():
		return m.end(TimedOut, m.Turn().Opponent())
	}
	return m.end(Lapsed, Empty)
}

// CreditOutage makes up for a time in which the players could not move. It
// leaves at least the time for one move, or [LongestGrace] if that is less.
func (m Match) CreditOutage(now time.Time) Match {
	return m.extendTo(now.Add(min(m.timeToMove(), LongestGrace)))
}

// RestartClock gives the whole time for a move to a player who sees the board only now.
func (m Match) RestartClock(now time.Time) Match {
	next := m.extendTo(now.Add(m.timeToMove()))
	next.ExtraTime += next.Deadline.Sub(m.Deadline).Truncate(time.Millisecond)
	return next
}

// extendTo never brings a deadline forward.
func (m Match) extendTo(deadline time.Time) Match {
	if !m.Over() && deadline.After(m.Deadline) {
		m.Deadline = deadline
	}
	return m
}
