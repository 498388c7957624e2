package store

import (
	"cmp"
	"database/sql"
	"database/sql/driver"
	"errors"
	"strings"

	"tictactoe/game"
	"tictactoe/internal/puzzle"
)

const attemptNames = "day, moves, wrong, mistakes, streak, solved"

func attemptColumns(a *puzzle.Attempt) columns {
	return columns{&a.Day, squareNames{&a.Moves}, squareNames{&a.Wrong}, &a.Mistakes, &a.Streak, &a.Solved}
}

// Attempt returns a person's latest attempt at a puzzle, which is zero if they have none.
func (tx *Tx) Attempt(person game.PlayerID) (puzzle.Attempt, error) {
	a, err := first(all(tx, attemptColumns, "SELECT "+attemptNames+" FROM puzzle_attempts WHERE person = $1", person))
	if errors.Is(err, ErrNotFound) {
		return a, nil
	}
	return a, err
}

// AddAttempt stores a person's first attempt.
func (tx *Tx) AddAttempt(person game.PlayerID, a puzzle.Attempt) error {
	return tx.exec(insert("puzzle_attempts", attemptNames+", person"), append(attemptColumns(&a), person)...)
}

// SaveAttempt replaces a person's attempt. It does not bring back one that a server's /forget has erased meanwhile.
func (tx *Tx) SaveAttempt(person game.PlayerID, a puzzle.Attempt) error {
	return tx.exec("UPDATE puzzle_attempts SET ("+attemptNames+") = ("+placeholders(attemptNames)+") WHERE person = $7",
		append(attemptColumns(&a), person)...)
}

// EraseAttempt deletes a person's attempt and streak, and reports whether they had one.
func (tx *Tx) EraseAttempt(person game.PlayerID) (bool, error) {
	n, err := tx.affected("DELETE FROM puzzle_attempts WHERE person = $1", person)
	if n > 0 {
		tx.t.erased()
	}
	return n > 0, err
}

// DropAttempts deletes the attempts at puzzles before the given day.
func (tx *Tx) DropAttempts(before puzzle.Day) error {
	return tx.exec("DELETE FROM puzzle_attempts WHERE day < $1", before)
}

// squareNames stores squares as "A1 B2".
type squareNames struct{ squares *[]game.Square }

func (s squareNames) Value() (driver.Value, error) {
	var names []string
	for _, square := range *s.squares {
		names = append(names, square.String())
	}
	return strings.Join(names, " "), nil
}

func (s squareNames) Scan(stored any) error {
	var text sql.NullString
	err := text.Scan(stored)
	for name := range strings.FieldsSeq(text.String) {
		square, bad := game.ParseSquare(name)
		*s.squares, err = append(*s.squares, square), cmp.Or(err, bad)
	}
	return err
}
