package game

import "time"

// An Ending is the way a match ended. The values are stored and exported, so
// they never change.
type Ending string

// The endings. The first five give a result; the others count against nobody.
const (
	ThreeInARow Ending = "line"
	OwnLine     Ending = "own-line" // The loser made three in a row, in [Misere].
	Drawn       Ending = "draw"
	Resigned    Ending = "resignation"
	TimedOut    Ending = "timeout"

	CalledOff Ending = "called-off" // A player stopped it before it had begun.
	Lapsed    Ending = "lapsed"     // Time ran out, or another challenge took its place, before both knew that it had begun.
	Cancelled Ending = "cancelled"  // A moderator stopped it.
	Aborted   Ending = "aborted"    // It could not go on.
)

// Over reports whether the match has ended.
func (m Match) Over() bool { return m.Ending != "" }

// Decided reports whether the match has ended in a win or a draw.
func (m Match) Decided() bool { return m.Winner != Empty || m.Ending == Drawn }

// Dropped reports whether the match ended before it had begun.
func (m Match) Dropped() bool { return m.Ending == CalledOff || m.Ending == Lapsed }

// Resign gives up a match that has begun, and calls off one that has not.
func (m Match) Resign(by PlayerID) (Match, error) {
	side := m.Side(by)
	switch {
	case m.Over():
		return m, ErrOver
	case side == Empty:
		return m, ErrNotAPlayer
	case m.Begun():
		return m.end(Resigned, side.Opponent()), nil
	}
	return m.end(CalledOff, Empty), nil
}

// Cancel ends a casual match for a moderator. A moderator who is playing
// cannot escape a loss this way: it is their resignation.
func (m Match) Cancel(moderator PlayerID) (Match, error) {
	switch {
	case m.Over(), m.Side(moderator) != Empty:
		return m.Resign(moderator)
	case m.IsOfficial():
		return m, ErrOfficial
	}
	return m.end(Cancelled, Empty), nil
}

// Abort ends any match that is still on, without a result.
func (m Match) Abort() Match {
	if m.Over() {
		return m
	}
	return m.end(Aborted, Empty)
}

func (m Match) end(how Ending, winner Mark) Match {
	m.Ending, m.Winner, m.Deadline = how, winner, time.Time{}
	return m
}
