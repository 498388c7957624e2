package puzzle

import (
	"cmp"
	"hash/crc32"
	"slices"
	"sync"

	"tictactoe/game"
)

// Extra puzzles are numbered from 1, and come from the same lists as the daily ones.

// weeksReserved is for how long the coming daily puzzles are kept out of the extra ones.
const weeksReserved = 54

// A listedPuzzle is a puzzle and its place in bookByWeekday.
type listedPuzzle struct {
	puzzle
	weekday, index int
}

// allPuzzles holds the puzzles of all weekdays, shuffled.
var allPuzzles = sync.OnceValue(func() (all []listedPuzzle) {
	for weekday, lines := range bookByWeekday() {
		for index, line := range lines {
			all = append(all, listedPuzzle{readPuzzle(line), weekday, index})
		}
	}
	slices.SortStableFunc(all, func(a, b listedPuzzle) int { return cmp.Compare(a.shuffleKey(), b.shuffleKey()) })
	return all
})

func extraPuzzle(number int) listedPuzzle {
	all := allPuzzles()
	return all[number%len(all)]
}

// reservedOn reports whether this is a daily puzzle in the day's week or in the year after it.
func (z listedPuzzle) reservedOn(day Day) bool {
	week, _ := day.inWeeks()
	listed := len(bookByWeekday()[z.weekday])
	weeksAhead := (z.index - week%listed + listed) % listed
	return weeksAhead < weeksReserved
}

// NextExtra returns the number of the person's next extra puzzle. It skips those that would give a daily one away.
func (a Attempt) NextExtra() int {
	number := a.LastExtra + 1
	for extraPuzzle(number).reservedOn(a.Day) {
		number++
	}
	return number
}

// Tries returns the solver's own moves, and then the wrong ones since the last.
func (a Attempt) Tries() []game.Square {
	var tries []game.Square
	for n := 0; n < len(a.Moves); n += 2 {
		tries = append(tries, a.Moves[n])
	}
	return append(tries, a.Wrong...)
}

// ResumeExtra makes an attempt at an extra puzzle from its [Attempt.Tries] and its
// count of mistakes, so that it need not be stored. It fails as [Attempt.Play] does.
func ResumeExtra(number int, tries []game.Square, mistakes int) (a Attempt, err error) {
	a.Extra = number
	for _, s := range tries {
		a, err = a.Play(s)
		if err != nil {
			return Attempt{}, err
		}
	}
	a.Mistakes = mistakes
	return a, nil
}

// shuffleKey stands in for a random number, and is the same everywhere.
func (z puzzle) shuffleKey() uint32 {
	text := []byte(z.variant.String())
	for _, s := range z.setup {
		text = append(text, byte(s))
	}
	return crc32.ChecksumIEEE(text)
}
