package store

import (
	"tictactoe/game"
	"tictactoe/game/puzzle"
	"tictactoe/internal/id"
)

const attemptColumns = "day, moves, wrong, mistakes, streak, solved, last_extra"

func attemptFields(a *puzzle.Attempt) fields {
	return fields{&a.Day, squareNames{&a.Moves}, squareNames{&a.Wrong}, &a.Mistakes, &a.Streak, &a.Solved, &a.LastExtra}
}

// Attempt returns a person's latest attempt at a puzzle, which is zero if they have none.
func (tx *Tx) Attempt(person game.PlayerID) (puzzle.Attempt, error) {
	return queryOrZero(tx, attemptFields, "SELECT "+attemptColumns+" FROM puzzle_attempts WHERE person = $1", person)
}

// AddAttempt stores a person's first attempt.
func (tx *Tx) AddAttempt(person game.PlayerID, a puzzle.Attempt) error {
	return tx.exec(insert("puzzle_attempts", attemptColumns+", person"), append(attemptFields(&a), person)...)
}

// SaveAttempt replaces a person's attempt. It does not bring back one that a server's /forget has erased meanwhile.
func (tx *Tx) SaveAttempt(person game.PlayerID, a puzzle.Attempt) error {
	return tx.exec("UPDATE puzzle_attempts SET ("+attemptColumns+") = ("+placeholders(attemptColumns)+") WHERE person = $8",
		append(attemptFields(&a), person)...)
}

// EraseAttempt deletes a person's attempt and streak, and reports whether they had one.
func (tx *Tx) EraseAttempt(person game.PlayerID) (bool, error) {
	n, err := tx.execCount("DELETE FROM puzzle_attempts WHERE person = $1", person)
	if n > 0 {
		tx.raw.noteErasure()
	}
	return n > 0, err
}

// AddShare notes that a person shares a day's result in a channel, and reports whether it is the first time.
func (tx *Tx) AddShare(person game.PlayerID, day puzzle.Day, channel id.Channel) (bool, error) {
	n, err := tx.execCount(insert("puzzle_shares", "person, day, channel_id")+" ON CONFLICT DO NOTHING", person, day, channel)
	return n == 1, err
}

// RemoveShare undoes AddShare.
func (tx *Tx) RemoveShare(person game.PlayerID, day puzzle.Day, channel id.Channel) error {
	return tx.exec("DELETE FROM puzzle_shares WHERE person = $1 AND day = $2 AND channel_id = $3", person, day, channel)
}

// DropAttempts deletes the attempts at puzzles before the given day, and where they were shared.
func (tx *Tx) DropAttempts(before puzzle.Day) error {
	if err := tx.exec("DELETE FROM puzzle_shares WHERE day < $1", before); err != nil {
		return err
	}
	return tx.exec("DELETE FROM puzzle_attempts WHERE day < $1", before)
}
