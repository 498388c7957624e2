package puzzle

import (
	"cmp"
	"hash/crc32"
	"slices"
	"sync"

	"tictactoe/game"
)

// Everything here decides which puzzle falls on which day, and attempts are
// stored against that: a change would alter a puzzle under its players' hands.

// A puzzle is the position that some moves lead to.
type puzzle struct {
	variant game.Variant
	setup   []game.Square
}

// fewestChoices keeps a guess from being as good as a thought.
const fewestChoices = 3

// weekday says on which day, Monday being 0, a win is set that takes so many moves of both sides.
func weekday(v game.Variant, moves int) (day int, set bool) {
	if v == game.Vanishing {
		return min(moves/2, 6), moves >= 5
	}
	return moves/2 - 1, moves >= 2 && moves <= 5
}

// book holds each weekday's puzzles, shuffled. Each list lasts more than a year.
var book = sync.OnceValue(func() (week [7][]puzzle) {
	for _, v := range []game.Variant{game.Classic, game.Misere, game.Vanishing} {
		explore(v, func(z puzzle, p game.Position) {
			e := p.Evaluate(nil, game.Budget{})
			day, set := weekday(v, e.Moves)
			if set && e.Winner == p.Turn() && len(e.Best) == 1 && len(p.Legal()) >= fewestChoices {
				week[day] = append(week[day], z)
			}
		})
	}
	for _, puzzles := range week {
		slices.SortStableFunc(puzzles, func(a, b puzzle) int { return cmp.Compare(a.lot(), b.lot()) })
	}
	return week
})

// lot stands in for a random number, and is the same everywhere.
func (z puzzle) lot() uint32 {
	text := []byte(z.variant.String())
	for _, s := range z.setup {
		text = append(text, byte(s))
	}
	return crc32.ChecksumIEEE(text)
}

// puzzleOf takes the weekday's next puzzle, and turns it another way each week.
func puzzleOf(day Day) puzzle {
	const firstMonday = -3
	days := uint32(day - firstMonday) // Unsigned, so that any day has a puzzle.
	week, weekday := int(days/7), int(days%7)
	puzzles := book()[weekday]
	return puzzles[week%len(puzzles)].turned((week + weekday) % symmetries)
}

// explore visits each unfinished position by its shortest way, and only one of those that are alike.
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
			next.position, _ = here.position.Play(s)
			if shape := next.shape(next.position); !seen[shape] && !next.position.Result().Finished {
				seen[shape], queue = true, append(queue, next)
			}
		}
	}
}
