package puzzle

import (
	"cmp"
	"hash/crc32"
	"slices"
	"sync"

	"tictactoe/game"
)

// Everything here decides which puzzle falls on which day, and attempts are
// stored against that: a change would swap the puzzle while people are solving it.

// A puzzle is the position that some moves lead to.
type puzzle struct {
	variant game.Variant
	setup   []game.Square
}

// fewestChoices is the least number of legal moves, so that guessing does not pay.
const fewestChoices = 3

// weekdayFor returns the day for a win that takes so many moves of both sides. Monday
// is 0 and has the shortest. A win that is too short or too long is not used.
func weekdayFor(v game.Variant, moves int) (day int, used bool) {
	if v == game.Vanishing {
		return min(moves/2, 6), moves >= 5
	}
	return moves/2 - 1, moves >= 2 && moves <= 5
}

// puzzlesByWeekday holds each weekday's puzzles, shuffled. Each list lasts more than a year.
var puzzlesByWeekday = sync.OnceValue(func() (week [7][]puzzle) {
	for _, v := range []game.Variant{game.Classic, game.Misere, game.Vanishing} {
		explore(v, func(z puzzle, p game.Position) {
			e := p.Evaluate(game.Budget{})
			day, used := weekdayFor(v, e.Moves)
			if used && e.Winner == p.Turn() && len(e.Best) == 1 && len(p.Legal()) >= fewestChoices {
				week[day] = append(week[day], z)
			}
		})
	}
	for _, puzzles := range week {
		slices.SortStableFunc(puzzles, func(a, b puzzle) int { return cmp.Compare(a.shuffleKey(), b.shuffleKey()) })
	}
	return week
})

// shuffleKey stands in for a random number, and is the same everywhere.
func (z puzzle) shuffleKey() uint32 {
	text := []byte(z.variant.String())
	for _, s := range z.setup {
		text = append(text, byte(s))
	}
	return crc32.ChecksumIEEE(text)
}

// puzzleOf takes the weekday's next puzzle, and rotates or mirrors it differently each week.
func puzzleOf(day Day) puzzle {
	const firstMonday = -3            // Day 0 was a Thursday.
	days := uint32(day - firstMonday) // Unsigned, so that any day has a puzzle.
	week, weekday := int(days/7), int(days%7)
	puzzles := puzzlesByWeekday()[weekday]
	return puzzles[week%len(puzzles)].transformed((week + weekday) % symmetries)
}

// explore visits each unfinished position by the fewest moves, and only one position of each shape.
func explore(v game.Variant, visit func(puzzle, game.Position)) {
	type step struct {
		puzzle
		position game.Position
	}
	seen := map[shape]bool{}
	for queue := []step{{puzzle{variant: v}, v.Start()}}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		visit(here.puzzle, here.position)
		for _, s := range here.position.Legal() {
			next := step{puzzle: puzzle{v, append(slices.Clip(here.setup), s)}}
			next.position, _ = here.position.Play(s) // It is a legal move.
			if shape := next.shape(next.position); !seen[shape] && !next.position.Result().Finished {
				seen[shape] = true
				queue = append(queue, next)
			}
		}
	}
}
