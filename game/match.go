package game

import (
	"fmt"
	"slices"
	"time"
)

// A PlayerID tells players apart. The rules ask nothing else of it.
type PlayerID int64

// Nobody stands for an open seat.
const Nobody PlayerID = 0

// What a match refuses.
var (
	ErrSamePlayer  = NewRefusal("same-player", "one player cannot take both sides")
	ErrNotAPlayer  = NewRefusal("not-your-game", "not a player in this match")
	ErrNotYourTurn = NewRefusal("not-your-turn", "not this player's turn")
	ErrOutOfTime   = NewRefusal("out-of-time", "the time for this move has run out")
	ErrOver        = NewRefusal("game-over", "the match is over")
	ErrSeatTaken   = NewRefusal("seat-taken", "the open seat has been taken")
	ErrOfficial    = NewRefusal("official", "not possible in an official match")
)

// A TakenError reports a move to a square that holds a mark.
type TakenError struct {
	Square Square
	By     Mark
}

func (e TakenError) Error() string {
	return fmt.Sprintf("%s is taken by %s", e.Square, e.By)
}

// A Move is a mark being placed. X makes the first, and the sides alternate.
type Move struct {
	Square Square
	At     time.Time // When the player made it. No deadline or result depends on it.
}

// A Match is one game between two players, against a clock.
type Match struct {
	X, O       PlayerID
	Challenger Mark          // The side that asked for the game; Empty in an official one.
	Computer   Mark          // The side that the computer plays, or Empty.
	Level      Level         // How well the computer plays.
	Clock      time.Duration // The time allowed for each move.
	Series     Series        // The score of the games before this one.
	Variant    Variant       // It must be set before the first move.
	BestOf     int           // One of the [SeriesLengths], or 0 for a single game. It too must be set before the first move.
	Practice   bool          // It was started by [Match.TryFrom].
	Given      int           // How many of its moves were taken over from another game.

	Started   time.Time
	Moves     []Move
	Deadline  time.Time     // Zero once the match is over.
	ExtraTime time.Duration // How much time [Match.RestartClock] has added to this turn.
	Ending    Ending
	Winner    Mark

	WaitingSince time.Time // When the match started, or a player last moved or called the other.
	Called       bool      // The player to move may have left, and is called back in this turn.
	AnsweredLate bool      // X may have left before O's first move, so the match counts only from X's second.
}

// Challenge starts a casual match with the challenger as X. The opponent
// accepts by moving; if it is [Nobody], the first other player to move takes O.
func Challenge(challenger, opponent PlayerID, clock time.Duration, now time.Time) (Match, error) {
	return Match{X: challenger, O: opponent, Challenger: X, Clock: clock}.start(now)
}

// ChallengeComputer starts a casual match in which the computer is O.
func ChallengeComputer(challenger, computer PlayerID, level Level, clock time.Duration, now time.Time) (Match, error) {
	return Match{X: challenger, O: computer, Challenger: X, Computer: O, Level: level, Clock: clock}.start(now)
}

// SeatComputer gives an open challenge's seat to the computer, at its
// challenger's wish. It fails with [ErrOver], [ErrNotAPlayer] or [ErrSeatTaken].
func (m Match) SeatComputer(by, computer PlayerID, level Level, now time.Time) (Match, error) {
	switch {
	case m.Over():
		return m, ErrOver
	case m.Side(by) == Empty:
		return m, ErrNotAPlayer
	case m.O != Nobody:
		return m, ErrSeatTaken
	}
	m.O, m.Computer, m.Level = computer, O, level
	return m.RestartClock(now), nil
}

// Official starts a match that counts from its first moment, as in a tournament.
func Official(x, o PlayerID, clock time.Duration, now time.Time) (Match, error) {
	return Match{X: x, O: o, Clock: clock}.start(now)
}

func (m Match) start(now time.Time) (Match, error) {
	if m.X == m.O {
		return Match{}, ErrSamePlayer
	}
	m.Started = now
	m.WaitingSince = now
	m.Deadline = now.Add(m.timeToMove())
	return m, nil
}

// Position returns where the moves have led.
func (m Match) Position() Position {
	p := m.Variant.Start()
	for _, move := range m.Moves {
		p = p.after(move.Square)
	}
	return p
}

// Board returns the current board, as [Position.Board] gives it.
func (m Match) Board() Board { return m.Position().Board() }

// SideToMove returns whose turn it is after so many moves.
func SideToMove(played int) Mark {
	if played%2 == 0 {
		return X
	}
	return O
}

// Turn returns the side to move.
func (m Match) Turn() Mark { return SideToMove(len(m.Moves)) }

// Player returns who plays a side, and Nobody for Empty.
func (m Match) Player(side Mark) PlayerID {
	switch side {
	case X:
		return m.X
	case O:
		return m.O
	}
	return Nobody
}

// Side returns the side that p plays, or Empty.
func (m Match) Side(p PlayerID) Mark {
	switch p {
	case Nobody:
		return Empty
	case m.X:
		return X
	case m.O:
		return O
	}
	return Empty
}

// IsOfficial reports whether the match was started by [Official].
func (m Match) IsOfficial() bool { return m.Challenger == Empty }

// Begun reports whether the match counts: it is official, it continues a
// series, or both sides have moved. After a late answer, the challenger must have moved again.
func (m Match) Begun() bool {
	switch {
	case m.IsOfficial(), m.Continues():
		return true
	case m.AnsweredLate:
		return len(m.Moves) >= 3
	}
	return m.MovesPlayed() >= 2
}

// Unanswered reports whether the challenged side has yet to move.
func (m Match) Unanswered() bool {
	return !m.Begun() && !m.AnsweredLate && (m.Challenger == X || len(m.Moves) == 0)
}

// Unaccepted reports whether the match is a challenge that still waits for its opponent. The computer accepts at once.
func (m Match) Unaccepted() bool { return m.Computer == Empty && m.Unanswered() }

// Invites reports whether the match is a challenge to p that p has not accepted.
func (m Match) Invites(p PlayerID) bool {
	return m.Unaccepted() && m.Side(p) == m.Challenger.Opponent()
}

// Untouched reports whether no person has moved yet.
func (m Match) Untouched() bool {
	return m.MovesPlayed() == 0 || m.MovesPlayed() == 1 && m.Computer == SideToMove(m.Given)
}

// CheckTurn returns nil if it is the player's move. Anyone may take an open
// seat. It fails with [ErrOver], [ErrNotAPlayer] or [ErrNotYourTurn].
func (m Match) CheckTurn(player PlayerID) error {
	side := m.Side(player)
	if side == Empty && m.O == Nobody && player != Nobody {
		side = O
	}
	switch {
	case m.Over():
		return ErrOver
	case side == Empty:
		return ErrNotAPlayer
	case side != m.Turn():
		return ErrNotYourTurn
	}
	return nil
}

// Play makes a move. A refusal returns the match as it was, with [ErrOutOfTime]
// or an error of [Match.CheckTurn] or [Position.Play].
func (m Match) Play(by PlayerID, move Move, now time.Time) (Match, error) {
	if err := m.CheckTurn(by); err != nil {
		return m, err
	}
	if m.Overdue(now) {
		return m, ErrOutOfTime
	}
	next, err := m.Position().Play(move.Square)
	if err != nil {
		return m, err
	}

	if m.Turn() == O {
		m.O = by // The seat may have been open.
	}
	m = m.noteWait(now)
	m.ExtraTime = 0
	m.Moves = append(slices.Clip(m.Moves), move)
	if ending := next.Ending(); ending != "" {
		return m.end(ending, next.Result().Winner), nil
	}
	m.Deadline = now.Add(m.timeToMove())
	return m, nil
}

// ComputerToMove reports whether the match waits for the computer.
func (m Match) ComputerToMove() bool { return !m.Over() && m.Turn() == m.Computer }
