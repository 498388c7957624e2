package puzzle

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"tictactoe/game"
)

// Everything here decides which puzzle falls on which day, and attempts are
// stored against that: a change would swap the puzzle while people are solving it.

// A puzzle is the position that some moves lead to.
type puzzle struct {
	variant    game.Variant
	setup      []game.Square
	movesToWin int // Of both sides.
}

// book has a paragraph for each weekday, from Monday, and a line for each puzzle: its variant,
// the moves that the win takes, and the moves that set it up. Finding the puzzles is
// too slow to wait for, so book_test.go does that, and checks this file.
//
//go:embed book.txt
var book string

// bookByWeekday holds each weekday's lines. They last more than a year.
var bookByWeekday = sync.OnceValue(func() (week [7][]string) {
	day := 0
	for line := range strings.Lines(book) {
		if strings.TrimSpace(line) == "" {
			day++
			continue
		}
		week[day] = append(week[day], line)
	}
	return week
})

// puzzleOf takes the weekday's next puzzle, and rotates or mirrors it differently each week.
func puzzleOf(day Day) puzzle {
	week, weekday := day.inWeeks()
	lines := bookByWeekday()[weekday]
	return readPuzzle(lines[week%len(lines)]).transformed((week + weekday) % symmetries)
}

func (d Day) inWeeks() (week, weekday int) {
	const firstMonday = -3          // Day 0 was a Thursday.
	days := uint32(d - firstMonday) // Unsigned, so that any day has a puzzle.
	return int(days / 7), int(days % 7)
}

// readPuzzle reads a line of the book. The tests read every line, so none fails.
func readPuzzle(line string) (z puzzle) {
	words := strings.Fields(line)
	_ = z.variant.UnmarshalText([]byte(words[0]))
	z.movesToWin, _ = strconv.Atoi(words[1])
	for _, name := range words[2:] {
		square, _ := z.variant.ParseSquare(name)
		z.setup = append(z.setup, square)
	}
	return z
}
