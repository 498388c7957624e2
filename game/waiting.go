package game

import "time"

// A challenge waits longer than people watch a channel. These rules make sure
// that nobody loses a game that began while they were away.
const (
	// attentionSpan is how long a player is taken to be watching after they have acted.
	attentionSpan = time.Minute
	// channelHold is how long a waiting challenge keeps others out of its channel.
	channelHold = 2 * time.Minute
)

// noteWait is called just before a move is added. If the other player has waited
// long for that move and the match does not count yet, they are called back.
func (m Match) noteWait(now time.Time) Match {
	late := !m.Begun() && m.otherPlayerWaits() && now.Sub(m.WaitingSince) > attentionSpan
	if late && m.Turn() == O && m.Challenger == X {
		m.AnsweredLate = true
	}
	m.Called = late
	m.WaitingSince = now
	return m
}

// playerMayBeAway reports whether the side to move has been called back, and so may
// not know that the match has begun. On the one-day clock, a day is time enough to find out.
func (m Match) playerMayBeAway() bool { return m.Called && m.Clock < Day }

// otherPlayerWaits reports whether the side that is not to move is a person who has shown that they want to play.
func (m Match) otherPlayerWaits() bool {
	if m.Computer != Empty {
		return false
	}
	if len(m.Moves) == 0 && m.Challenger == X {
		return m.Called && m.O != Nobody
	}
	return true
}

// AwaitsChallenger reports whether p could accept the challenge, if only its challenger had made the first move.
func (m Match) AwaitsChallenger(p PlayerID) bool {
	if m.Over() || !m.Unaccepted() || len(m.Moves) > 0 || m.Challenger != X {
		return false
	}
	return p != m.X && (p == m.O || m.O == Nobody)
}

// CallChallenger notes that p wants the challenger to make the first move. It
// reports false, and changes nothing, if p may not ask or somebody already has.
func (m Match) CallChallenger(p PlayerID, now time.Time) (Match, bool) {
	if m.Called || !m.AwaitsChallenger(p) {
		return m, false
	}
	m.Called = true
	m.WaitingSince = now
	return m.extendTo(now.Add(timeToReturn)), true
}

// GiveWay lets a challenge lapse early, so that a new one can have its channel.
// It reports false for a match that counts, one on the one-day clock, and one
// that has waited for less than two minutes.
func (m Match) GiveWay(now time.Time) (Match, bool) {
	if m.Over() || m.Begun() || m.Clock >= Day || now.Sub(m.WaitingSince) < channelHold {
		return m, false
	}
	return m.end(Lapsed, Empty), true
}

// ChallengeAgain follows a lapsed challenge with a new one on the same terms.
// Either player may ask, and is X. It fails with [ErrNotAPlayer] or [ErrUnfinished].
func (m Match) ChallengeAgain(by PlayerID, now time.Time) (Match, error) {
	side := m.Side(by)
	switch {
	case side == Empty:
		return Match{}, ErrNotAPlayer
	case m.Ending != Lapsed, m.Practice:
		return Match{}, ErrUnfinished
	}
	next := Match{
		X: by, O: m.Player(side.Opponent()), Challenger: X,
		Level: m.Level, Clock: m.Clock, Variant: m.Variant, BestOf: m.BestOf,
	}
	if m.Computer != Empty {
		next.Computer = O
	}
	return next.start(now)
}
