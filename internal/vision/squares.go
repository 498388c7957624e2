package vision

import (
	"slices"

	"tictactoe/game"
	"tictactoe/internal/vision/grid"
	"tictactoe/internal/vision/raster"
	"tictactoe/internal/vision/square"
)

// A square is certain if one mark has at least the first of these
// probabilities, and the other marks together have at most the second. An empty
// square counts as a mark. What is left is the chance that it is no mark at all.
const (
	leastForMark  = 0.7
	mostForRivals = 0.08

	// A reading that is empty, or that taking turns cannot lead to, is more often a mistake.
	leastIfUnlikely = 0.85
)

// A reading is a grid, with what its squares seem to hold.
type reading struct {
	grid.Grid
	odds    [9]square.Odds
	cutOff  [9]bool // By the picture's edge.
	goesOn  bool    // Whether the grid seems to have a fourth row or column.
	crowded bool    // Whether many other grids share its place, or fill its squares.
}

// readGrids classifies the squares of the most prominent grids that could be boards.
func readGrids(picture raster.Pyramid, grids []grid.Grid) []reading {
	const mostTries = 16
	var readings []reading
	tries := 0
	for _, g := range grids {
		if slices.ContainsFunc(readings, func(r reading) bool { return r.dwarfs(g) }) || !couldBeBoard(g, grids) {
			continue
		}
		if r, ok := readGrid(picture, g); ok {
			r.crowded = isCrowded(g, grids) || holdsSmallGrids(g, grids)
			readings = append(readings, r)
		}
		if tries++; tries == mostTries {
			break
		}
	}
	return readings
}

// dwarfs reports whether a grid is tiny beside this certain board: an app's logo, or a chance pattern in text.
func (r reading) dwarfs(g grid.Grid) bool {
	return g.Outline().Width() < 0.3*r.Outline().Width() && r.hasMark() && len(r.doubtful()) == 0
}

// A view is one way to look at a square.
type view struct {
	margin float64 // Added at the board's outer edge, where marks often reach beyond the lines.
	turn   int
}

var views = []view{{0, 0}, {0.25, 5}, {0.1, 3}, {-0.05, 6}, {0.2, 2}, {0.35, 7}}

// readGrid classifies a grid's squares. It gives up if, at a glance, most hold no mark and are not empty.
func readGrid(picture raster.Pyramid, g grid.Grid) (reading, bool) {
	r, strange := reading{Grid: g}, 0
	for n := range r.odds {
		r.odds[n] = views[0].classify(picture, g, n)
		if r.odds[n][square.Other] > 0.5 {
			strange++
		}
		if strange > 3 {
			return reading{}, false
		}
	}
	// Something like noise is not worth a second look.
	if g.Evidence < 0.8 && len(r.doubtful()) > 5 {
		return reading{}, false
	}
	for n := range r.odds {
		r.odds[n] = lookAgain(picture, g, n, r.odds[n])
		r.odds[n] = lookClosely(picture, g, n, r.odds[n])
		// About half of an outer square must be in the picture.
		r.cutOff[n] = !raster.Inside(picture[0], g.Square(n).At(0.5, 0.5))
	}
	r.goesOn = slices.Contains(g.Endings[:], grid.GoesOn) || g.EndingBothWays() == grid.MayGoOn && hasMarkBeyond(picture, g)
	return r, true
}

// hasMarkBeyond reports whether there is a mark where the grid may go on.
func hasMarkBeyond(picture raster.Pyramid, g grid.Grid) bool {
	for edge, ending := range g.Endings {
		if ending != grid.MayGoOn {
			continue
		}
		for _, corners := range g.Beyond(edge) {
			if odds := square.Classify(square.Cut(picture, corners), 0); max(odds[square.X], odds[square.O]) > 0.85 {
				return true
			}
		}
	}
	return false
}

// lookAgain averages the odds of further views with those of the first. What
// holds by luck in one view seldom holds in others. Two are enough if they leave no doubt.
func lookAgain(picture raster.Pyramid, g grid.Grid, n int, first square.Odds) square.Odds {
	// A view that cuts a mark in two sees something else, and counts for less.
	weigh := func(odds square.Odds) float64 { return 1.3 - odds[square.Other] }
	mean, total := first, weigh(first)
	for _, v := range views[1:] {
		odds := v.classify(picture, g, n)
		total += weigh(odds)
		for content, probability := range odds {
			mean[content] += (probability - mean[content]) * weigh(odds) / total
		}
		if slices.Max(mean[:]) > 0.99 {
			break
		}
	}
	return mean
}

// lookClosely looks at the middle of a square that seems empty or may hold a
// label, since a small mark is easily missed or mistaken there. A clear mark
// confirms what was seen before, or else makes the square doubtful.
func lookClosely(picture raster.Pyramid, g grid.Grid, n int, odds square.Odds) square.Odds {
	if odds[square.Empty] < 0.5 && odds[square.Label] < 0.05 {
		return odds
	}
	middle := square.Classify(square.Cut(picture, g.Square(n).Part(0.22, 0.22, 0.78, 0.78)), 0)
	if max(middle[square.X], middle[square.O]) < 0.9 {
		return odds
	}
	for content := range odds {
		odds[content] = (odds[content] + 2*middle[content]) / 3
	}
	return odds
}

// classify straightens and classifies a grid's nth square.
func (v view) classify(picture raster.Pyramid, g grid.Grid, n int) square.Odds {
	var margins [4]float64
	for edge, outer := range [...]bool{n < 3, n%3 == 2, n >= 6, n%3 == 0} {
		if outer && g.Endings[edge] != grid.Open {
			margins[edge] = v.margin / 3
		} else if outer {
			margins[edge] = v.margin
		}
	}
	corners := g.Square(n).Part(-margins[3], -margins[0], 1+margins[1], 1+margins[2])
	return square.Classify(square.Cut(picture, corners), v.turn)
}

// mark returns the likeliest mark of the nth square, its probability, and that of the other marks.
func (r reading) mark(n int) (mark game.Mark, probability, rivals float64) {
	odds := [...]float64{game.Empty: r.odds[n][square.Empty], game.X: r.odds[n][square.X], game.O: r.odds[n][square.O]}
	if r.isLabelled() {
		odds[game.Empty] += r.odds[n][square.Label]
	}
	probability = slices.Max(odds[:])
	return game.Mark(slices.Index(odds[:], probability)), probability, odds[0] + odds[1] + odds[2] - probability
}

// isLabelled reports whether the board names its free squares. Then it names
// all of them. Without any mark, a grid of numbers is more likely a keypad.
func (r reading) isLabelled() bool {
	return r.has(square.Label) && !r.has(square.Empty) && r.hasMark()
}

func (r reading) hasMark() bool { return r.has(square.X) || r.has(square.O) }

// has reports whether some square clearly holds a content.
func (r reading) has(content square.Content) bool {
	return slices.ContainsFunc(r.odds[:], func(odds square.Odds) bool { return odds[content] > 0.85 })
}

func (r reading) marks() (marks game.Board) {
	for n := range marks {
		marks[n], _, _ = r.mark(n)
	}
	return marks
}

func (r reading) doubtful() []game.Square {
	least := leastForMark
	if !r.hasMark() || isLopsided(r.marks()) {
		least = leastIfUnlikely
	}
	var squares []game.Square
	for n := range r.odds {
		if _, probability, rivals := r.mark(n); probability < least || rivals > mostForRivals || r.cutOff[n] {
			squares = append(squares, game.Square(n))
		}
	}
	return squares
}

// isLopsided reports whether one side has two or more marks more than the other, on some boards together.
func isLopsided(boards ...game.Board) bool {
	counts := countMarks(boards...)
	return counts[game.X] > counts[game.O]+1 || counts[game.O] > counts[game.X]+1
}

// countMarks returns how many squares are empty, X and O.
func countMarks(boards ...game.Board) (counts [3]int) {
	for _, b := range boards {
		for _, mark := range b {
			counts[mark]++
		}
	}
	return counts
}
