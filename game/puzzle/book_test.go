package puzzle

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictactoe/game"
)

var update = flag.Bool("update", false, "write book.txt anew")

func TestTheBookHoldsEveryPuzzle(t *testing.T) {
	week := findPuzzles()
	if *update {
		if err := os.WriteFile("book.txt", []byte(writeBook(week)), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	for day, lines := range bookByWeekday() {
		var read []puzzle
		for _, line := range lines {
			read = append(read, readPuzzle(line))
		}
		if !reflect.DeepEqual(read, week[day]) {
			t.Errorf("weekday %d of book.txt differs from the puzzles that the rules give", day)
		}
	}
}

func writeBook(week [7][]puzzle) string {
	var paragraphs []string
	for _, puzzles := range week {
		var text strings.Builder
		for _, z := range puzzles {
			fmt.Fprintln(&text, z.variant, z.movesToWin, strings.Trim(fmt.Sprintf("%v", z.setup), "[]"))
		}
		paragraphs = append(paragraphs, text.String())
	}
	return strings.Join(paragraphs, "\n")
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

// findPuzzles returns each weekday's puzzles, shuffled.
func findPuzzles() (week [7][]puzzle) {
	for _, v := range []game.Variant{game.Classic, game.Misere, game.Vanishing} {
		explore(v, func(z puzzle, p game.Position) {
			e := p.Evaluate(game.Budget{})
			z.movesToWin = e.Moves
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
			next := step{puzzle: puzzle{variant: v, setup: append(slices.Clip(here.setup), s)}}
			next.position, _ = here.position.Play(s) // It is a legal move.
			if shape := next.shape(next.position); !seen[shape] && !next.position.Result().Finished {
				seen[shape] = true
				queue = append(queue, next)
			}
		}
	}
}

// A shape is the same for positions that differ only by rotation, mirroring or swapped sides.
type shape [9]byte

// shape notes whose each mark is, as the side to move sees it, and in a vanishing game how old it is.
// Of the eight symmetric forms it returns the least.
func (z puzzle) shape(p game.Position) (least shape) {
	var plain shape
	for n, s := range z.setup {
		age := byte(len(z.setup) - n)
		if z.variant != game.Vanishing {
			age = 1 + age%2 // Only the side matters.
		}
		if p.At(s) != game.Empty {
			plain[s] = age
		}
	}
	for symmetry := range symmetries {
		var turned shape
		for s, age := range plain {
			turned[transform(game.Square(s), symmetry)] = age
		}
		if symmetry == 0 || slices.Compare(turned[:], least[:]) < 0 {
			least = turned
		}
	}
	return least
}
