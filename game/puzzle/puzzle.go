// Package puzzle sets the daily puzzle: a forced win with exactly one right
// first move, to be played out against the longest defence.
package puzzle

import (
	"slices"
	"time"

	"tictactoe/game"
)

// A Day is a day in UTC, counted from 1 January 1970.
type Day int

const secondsInADay = 24 * 60 * 60

// DayOf returns the day on which a moment falls.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsInADay) }

// Start returns the midnight with which the day begins.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsInADay, 0).UTC() }

// An Attempt is how far one person has come with a day's puzzle, and their
// streak. The zero value, moved to a day by [Attempt.On], is a newcomer's.
type Attempt struct {
	Day      Day
	Moves    []game.Square // The right moves so far, each with the defence's answer.
	Wrong    []game.Square // The wrong moves tried since the last right one.
	Mistakes int           // All of the day's wrong moves.
	Streak   int           // Days solved in a row, counting this day only once it is solved.
	Solved   bool

	Extra     int // The number of an extra puzzle, or 0 for the day's. An extra one has no day and no streak.
	LastExtra int // The number of the last extra puzzle that the person was given.
}

// On returns a fresh attempt if the day is a later one, and else this one.
func (a Attempt) On(day Day) Attempt {
	switch {
	case day <= a.Day:
		return a
	case day == a.Day+1 && a.Solved:
		return Attempt{Day: day, Streak: a.Streak, LastExtra: a.LastExtra}
	}
	return Attempt{Day: day, LastExtra: a.LastExtra}
}

func (a Attempt) puzzle() puzzle {
	if a.Extra != 0 {
		return extraPuzzle(a.Extra).puzzle
	}
	return puzzleOf(a.Day)
}

// Position returns the board as it stands.
func (a Attempt) Position() game.Position {
	p := a.puzzle().variant.Start()
	for _, s := range a.History() {
		p, _ = p.Play(s) // Each was legal when it was made.
	}
	return p
}

// MovesToWin returns how many more moves of both sides the win takes. After the
// first move it needs the variant solved, which takes a moment once in a process.
func (a Attempt) MovesToWin() int {
	if len(a.Moves) == 0 {
		return a.puzzle().movesToWin
	}
	return a.Position().Evaluate(game.Budget{}).Moves
}

// History returns every move from the empty board: those that set the puzzle, then Moves.
func (a Attempt) History() []game.Square { return slices.Concat(a.puzzle().setup, a.Moves) }

// Play tries a move. One that keeps the win is made and answered. One that does
// not is counted, once, and not made. An illegal one fails as [game.Position.Play] does.
func (a Attempt) Play(s game.Square) (Attempt, error) {
	p := a.Position()
	next, err := p.Play(s)
	if err != nil || slices.Contains(a.Wrong, s) {
		return a, err
	}
	evaluation := next.Evaluate(game.Budget{})
	if evaluation.Winner != p.Turn() {
		a.Wrong = append(slices.Clip(a.Wrong), s)
		a.Mistakes++
		return a, nil
	}
	a.Moves = append(slices.Clip(a.Moves), s)
	a.Wrong = nil
	if !next.Result().Finished {
		a.Moves = append(a.Moves, evaluation.Move)
	}
	a.Solved = a.Position().Result().Finished
	if a.Solved && a.Extra == 0 {
		a.Streak++
	}
	return a, nil
}

// Refutation returns the defence's best reply to a wrong move, and who then wins
// with best play. It reports false if the wrong move itself ends the game.
func (a Attempt) Refutation(wrong game.Square) (reply game.Square, winner game.Mark, exists bool) {
	next, err := a.Position().Play(wrong)
	if err != nil || next.Result().Finished {
		return 0, game.Empty, false
	}
	evaluation := next.Evaluate(game.Budget{})
	return evaluation.Move, evaluation.Winner, true
}
