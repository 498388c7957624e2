package vision

import (
	"math"

	"tictactoe/game"
	"tictactoe/internal/vision/grid"
	"tictactoe/internal/vision/raster"
	"tictactoe/internal/vision/square"
)

// sure is the probability from which a square is not doubtful.
const sure = 0.85

// A reading is a grid, with what its squares seem to hold.
type reading struct {
	grid.Grid
	odds   [9]square.Odds
	cutOff [9]bool // By the picture's edge.
}

// readGrids classifies the squares of the strongest grids that could be boards.
func readGrids(picture raster.Pyramid, grids []grid.Grid) []reading {
	const mostReadings = 24
	var readings []reading
	for _, g := range grids {
		if g.IsPartOfLarger() || isOutshone(g, readings) {
			continue
		}
		readings = append(readings, readGrid(picture, g))
		if len(readings) == mostReadings {
			break
		}
	}
	return readings
}

// isOutshone reports whether a much stronger grid in the same place has been read as a board.
func isOutshone(g grid.Grid, readings []reading) bool {
	for _, r := range readings {
		if overlap(r.Grid, g) && r.Strength() > 2*g.Strength() && len(r.doubtful()) == 0 {
			return true
		}
	}
	return false
}

// readGrid looks at each square in several ways, and averages the odds. A
// reading that holds by luck in one view seldom holds in the others.
func readGrid(picture raster.Pyramid, g grid.Grid) reading {
	views := [...]struct {
		margin float64 // Added at the board's outer edge, where marks often reach beyond the lines.
		turn   int
	}{{0, 0}, {0.2, 5}, {-0.05, 3}}
	r := reading{Grid: g}
	for n := range r.odds {
		for _, view := range views {
			odds := square.Classify(square.Cut(picture, widen(g.Square(n), n, view.margin)), view.turn)
			for content, probability := range odds {
				r.odds[n][content] += probability / float64(len(views))
			}
		}
		// Somewhat more than the inner half of a square must be in the picture.
		r.cutOff[n] = !raster.Inside(picture[0], g.Square(n).At(0.4+0.1*float64(n%3), 0.4+0.1*float64(n/3)))
	}
	return r
}

// widen moves those sides of a board's nth square that are on its outer edge.
func widen(corners raster.Quad, n int, margin float64) raster.Quad {
	where := func(outer bool) float64 {
		if outer {
			return margin
		}
		return 0
	}
	return corners.Part(-where(n%3 == 0), -where(n < 3), 1+where(n%3 == 2), 1+where(n >= 6))
}

// mark returns the likeliest mark of the nth square, and its probability.
func (r reading) mark(n int) (game.Mark, float64) {
	odds := r.odds[n]
	mark, best := game.Empty, odds[square.Empty]
	if r.hasMark() { // Without any, a grid of numbers is more likely a keypad.
		best += odds[square.Label]
	}
	if odds[square.X] > best {
		mark, best = game.X, odds[square.X]
	}
	if odds[square.O] > best {
		mark, best = game.O, odds[square.O]
	}
	return mark, best
}

func (r reading) hasMark() bool {
	for _, odds := range r.odds {
		if max(odds[square.X], odds[square.O]) >= sure {
			return true
		}
	}
	return false
}

func (r reading) marks() (marks game.Board) {
	for n := range marks {
		marks[n], _ = r.mark(n)
	}
	return marks
}

func (r reading) doubtful() []game.Square {
	var squares []game.Square
	for n := range r.odds {
		if _, probability := r.mark(n); probability < sure || r.cutOff[n] {
			squares = append(squares, game.Square(n))
		}
	}
	return squares
}

// score says how well a board explains the grid and its squares. It is a
// logarithm, so the best is 0.
func (r reading) score() float64 {
	score := math.Log(r.Strength())
	for n := range r.odds {
		_, probability := r.mark(n)
		score += math.Log(max(probability, 0.05))
	}
	return score
}
