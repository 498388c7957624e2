package vision

import (
	"slices"

	"tictactoe/internal/vision/grid"
)

// couldBeBoard reports whether a grid stands alone, and is about the strongest in its place.
func couldBeBoard(g grid.Grid, all []grid.Grid) bool {
	return !g.IsPartOfLarger() && !holdsSmallGrids(g, all) && !slices.ContainsFunc(all, func(other grid.Grid) bool {
		return outshines(other, g) || holdsInSquare(other, g) || isDiagonalNeighbour(other, g)
	})
}

// outshines reports whether a grid is clearly stronger than another in the same
// place, which is then made of ruling, strokes of marks, or the edges of lines.
func outshines(strong, weak grid.Grid) bool {
	return strong.Strength() > 1.4*weak.Strength() && strong.Square(4).Width() > 0.4*weak.Square(4).Width() && overlap(strong, weak)
}

// holdsInSquare reports whether a grid is one of the small boards of Ultimate, in a square of a large one.
func holdsInSquare(outer, inner grid.Grid) bool {
	return outer.Strength() > 0.25*inner.Strength() && squareFilledBy(outer, inner) >= 0
}

// holdsSmallGrids reports whether a grid is the large one of Ultimate or of a
// sudoku. Squared paper puts small grids in a board too, but also around it.
func holdsSmallGrids(g grid.Grid, all []grid.Grid) bool {
	filled := map[int]bool{}
	for _, small := range all {
		if small.Strength() < 0.05*g.Strength() {
			continue
		}
		if n := squareFilledBy(g, small); n >= 0 {
			filled[n] = true
		}
		outside := !g.Outline().Contains(small.Square(4).Centre())
		if outside && small.IsPartOfLarger() {
			return false
		}
	}
	return len(filled) >= 6
}

// squareFilledBy returns the square of the outer grid that the inner one fills, or -1.
func squareFilledBy(outer, inner grid.Grid) int {
	outline := inner.Outline()
	for n := range 9 {
		around := outer.Square(n)
		if around.Part(0.25, 0.25, 0.75, 0.75).Contains(outline.Centre()) && around.Width() > 0.85*outline.Width() && around.Width() < 1.8*outline.Width() {
			return n
		}
	}
	return -1
}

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
