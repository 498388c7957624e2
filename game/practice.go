package game

import "time"

// practiceClock is unhurried, whatever the pace of the game that is being studied.
const practiceClock = 5 * time.Minute

// TryFrom starts a practice game from the position after the first moves of a
// finished match. The player has the side to move, and the computer plays the
// other as well as it can. It fails with [ErrUnfinished], or with [ErrOver] if
// there is no such position to play from.
func (m Match) TryFrom(moves int, player, computer PlayerID, now time.Time) (Match, error) {
	if !m.Over() {
		return Match{}, ErrUnfinished
	}
	if moves < 0 || moves > len(m.Moves) {
		return Match{}, ErrOver
	}
	side := SideToMove(moves)
	practice := Match{
		X: player, O: computer, Challenger: side, Computer: side.Opponent(),
		Level: Perfect, Clock: practiceClock, Variant: m.Variant, Practice: true, Given: moves,
	}
	if side == O {
		practice.X, practice.O = computer, player
	}
	for _, move := range m.Moves[:moves] {
		practice.Moves = append(practice.Moves, Move{Square: move.Square, At: now})
	}
	if practice.Position().Result().Finished {
		return Match{}, ErrOver
	}
	return practice.start(now)
}

// MovesPlayed counts the moves that the match's own players have made.
func (m Match) MovesPlayed() int { return len(m.Moves) - m.Given }
