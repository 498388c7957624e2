package vision

import (
	"slices"

	"tictactoe/internal/vision/grid"
	"tictactoe/internal/vision/raster"
)

// couldBeBoard reports whether a grid stands alone, and is about the strongest in its place.
func couldBeBoard(g grid.Grid, all []grid.Grid) bool {
	return !g.IsPartOfLarger() && !slices.ContainsFunc(all, func(other grid.Grid) bool {
		return outshines(other, g) || holdsInSquare(other, g, all) || isDiagonalNeighbour(other, g)
	})
}

// outshines reports whether a grid is clearly stronger than another in the same
// place, which is then made of ruling, strokes of marks, or the edges of lines.
func outshines(strong, weak grid.Grid) bool {
	return strong.Strength() > 1.4*weak.Strength() && strong.Square(4).Width() > 0.4*weak.Square(4).Width() && overlap(strong, weak)
}

// isCrowded reports whether a grid shares its place with more clear grids than its own lines can make.
func isCrowded(g grid.Grid, all []grid.Grid) bool {
	const most = 15
	count := 0
	for _, other := range all {
		if other.Strength() > 0.2*g.Strength() && overlap(g, other) {
			count++
		}
	}
	return count > most
}

// holdsInSquare reports whether a grid is one of the small boards of Ultimate, in a square of a large one.
func holdsInSquare(outer, inner grid.Grid, all []grid.Grid) bool {
	if !outer.Thin || outer.IsPartOfLarger() || squareFilledBy(outer, inner) < 0 {
		return false
	}
	return outer.Strength() > 0.5*inner.Strength() || outer.Evidence > 0.5 && countFilled(outer, all, 0.25*inner.Strength()) >= 4
}

// holdsSmallGrids reports whether a grid is the large one of Ultimate or of a
// sudoku. Squared paper puts small grids in a board too, but also around it.
func holdsSmallGrids(g grid.Grid, all []grid.Grid) bool {
	around := g.Outline().Part(-0.05, -0.05, 1.05, 1.05)
	onSquaredPaper := slices.ContainsFunc(all, func(small grid.Grid) bool {
		return small.IsPartOfLarger() && !around.Contains(small.Square(4).Centre())
	})
	return !onSquaredPaper && countFilled(g, all, 0.05*g.Strength()) >= 5
}

// countFilled counts the squares of a grid that a grid of some strength fills.
func countFilled(g grid.Grid, all []grid.Grid, strength float64) int {
	filled := map[int]bool{}
	for _, small := range all {
		if n := squareFilledBy(g, small); n >= 0 && small.Strength() >= strength {
			filled[n] = true
		}
	}
	return len(filled)
}

// squareFilledBy returns the square of the outer grid that the inner one fills, or -1.
func squareFilledBy(outer, inner grid.Grid) int {
	outline := inner.Outline()
	if top(outer).Dot(top(inner)) < 0.83 {
		return -1 // The edges of a thick X make a small grid too, but one that stands on a corner.
	}
	for n := range 9 {
		around := outer.Square(n)
		share := max(outline.Width()/around.Width(), outline.Height()/around.Height())
		if share > 0.55 && share < 1.25 && around.Part(0.25, 0.25, 0.75, 0.75).Contains(outline.Centre()) {
			return n
		}
	}
	return -1
}

// top returns the direction of a grid's rows.
func top(g grid.Grid) raster.Point { return g.Square(4)[1].Sub(g.Square(4)[0]).Unit() }

// isDiagonalNeighbour reports whether a grid about as strong has its centre in a
// corner square of another, so that both are parts of a grid of four by four.
func isDiagonalNeighbour(neighbour, g grid.Grid) bool {
	if neighbour.Strength() < 0.6*g.Strength() {
		return false
	}
	centre := neighbour.Square(4)
	near := 0.3 * centre.Width()
	for _, n := range [...]int{0, 2, 6, 8} {
		if corner := g.Square(n); corner[0].Distance(centre[0]) < near && corner[2].Distance(centre[2]) < near {
			return true
		}
	}
	return false
}

// overlap reports whether two grids share squares, so that only one can be a board.
func overlap(a, b grid.Grid) bool {
	return squaresWithin(a, b)+squaresWithin(b, a) >= 2
}

func squaresWithin(g, other grid.Grid) (count int) {
	outline := other.Outline()
	for n := range 9 {
		if outline.Contains(g.Square(n).Centre()) {
			count++
		}
	}
	return count
}
