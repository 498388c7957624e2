package game

import "time"

// How long a match waits for its board to be shown, before it ends without a result.
const (
	longestFailure     = 5 * time.Minute // Counted in [Match.ExtraTime].
	longestUnreachable = time.Hour
)

// A BoardStatus says whether the latest board has reached the players.
type BoardStatus int

// The statuses.
const (
	BoardShown       BoardStatus = iota // They can see it.
	BoardOnItsWay                       // It is about to be sent.
	BoardFailed                         // It was sent, or should have been, and did not arrive.
	BoardUnreachable                    // There is no way to send it at present.
)

// EnforceDeadline decides what becomes of an overdue match. Nobody loses on
// time over a board that they could not see: their clock starts again, and if
// the trouble lasts, the match is aborted. For [BoardUnreachable], since is the
// time from which the board has been waiting.
func (m Match) EnforceDeadline(board BoardStatus, since, now time.Time) Match {
	if !m.Overdue(now) {
		return m
	}
	switch board {
	case BoardOnItsWay:
		return m.RestartClock(now)
	case BoardFailed:
		if !m.Begun() { // A challenge that lapses costs nobody anything.
			return m.Expire(now)
		}
		if m.ExtraTime >= longestFailure {
			return m.Abort()
		}
		return m.RestartClock(now)
	case BoardUnreachable:
		if now.Sub(since) >= longestUnreachable {
			return m.Abort()
		}
		return m.RestartClock(now)
	default:
		return m.Expire(now)
	}
}
