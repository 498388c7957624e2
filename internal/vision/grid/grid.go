// Package grid finds what may be the grids of boards in a picture. It traces
// long lines, proposes each four that enclose a square, and verifies that they
// go on to make a #.
package grid

import (
	"cmp"
	"image"
	"slices"

	"tictactoe/internal/vision/raster"
)

type (
	point = raster.Point
	quad  = raster.Quad
)

// A Grid is two lines crossed by two others, with the nine squares that they make.
type Grid struct {
	Contrast float64 // Of its lines, out of 255.
	Evidence float64 // From 0 to 1: how complete and how alike its lines are.
	GoesOn   [4]bool // Whether more squares follow beyond each edge, clockwise from the top.

	mesh [4][4]point // The corners of the squares, row by row.
}

// Square returns the corners of the nth square, in reading order.
func (g Grid) Square(n int) raster.Quad {
	row, column := n/3, n%3
	return quad{g.mesh[row][column], g.mesh[row][column+1], g.mesh[row+1][column+1], g.mesh[row+1][column]}
}

// Outline returns the corners of the whole grid.
func (g Grid) Outline() raster.Quad {
	return quad{g.mesh[0][0], g.mesh[0][3], g.mesh[3][3], g.mesh[3][0]}
}

// Strength ranks grids: a pen's grid is stronger than one of the paper's ruling.
func (g Grid) Strength() float64 { return g.Contrast * g.Evidence }

// IsPartOfLarger reports whether the grid goes on both across and down, as in a
// sudoku or on squared paper.
func (g Grid) IsPartOfLarger() bool {
	return (g.GoesOn[0] || g.GoesOn[2]) && (g.GoesOn[1] || g.GoesOn[3])
}

// Find returns the grids in a picture, strongest first. They may overlap, and
// only their squares can tell which are boards.
func Find(picture raster.Pyramid) []Grid {
	var found []Grid
	for scale, img := range searchedSizes(picture) {
		for _, s := range [...]shade{dark, light} {
			lines := traceLines(img, s)
			all := findCrossings(lines)
			for _, f := range proposeFrames(lines, all) {
				if g, ok := verify(f, all); ok {
					found = append(found, g.times(scale))
				}
			}
		}
	}
	return merge(found)
}

// Lines returns the lines that [Find] traces, for a person to look at.
func Lines(picture raster.Pyramid) [][]raster.Point {
	var paths [][]point
	for scale, img := range searchedSizes(picture) {
		for _, l := range append(traceLines(img, dark), traceLines(img, light)...) {
			for i, p := range l.points {
				l.points[i] = p.Times(scale)
			}
			paths = append(paths, l.points)
		}
	}
	return paths
}

// searchedSizes yields the sizes of a picture that are small enough to search
// quickly, with their noise smoothed, and the scale from each to the largest.
func searchedSizes(picture raster.Pyramid) func(func(float64, *image.RGBA) bool) {
	const mostPixels = 1_400_000
	return func(yield func(float64, *image.RGBA) bool) {
		for halvings, img := range picture {
			if img.Rect.Dx()*img.Rect.Dy() <= mostPixels && !yield(float64(int(1)<<halvings), raster.Blur(img)) {
				return
			}
		}
	}
}

func (g Grid) times(scale float64) Grid {
	for row := range g.mesh {
		for column, p := range g.mesh[row] {
			g.mesh[row][column] = p.Times(scale)
		}
	}
	return g
}

// merge keeps the strongest of the grids that share a centre square, as most
// are found in several sizes of the picture. A line may break off in one size,
// so the grid goes on wherever any clear finding of it does.
func merge(found []Grid) []Grid {
	const mostGrids = 400
	slices.SortStableFunc(found, func(a, b Grid) int { return cmp.Compare(b.Strength(), a.Strength()) })
	var kept []Grid
	for _, g := range found {
		i := slices.IndexFunc(kept, g.sharesCentre)
		if i < 0 && len(kept) < mostGrids {
			kept = append(kept, g)
		}
		if i >= 0 && g.Strength() > kept[i].Strength()/2 {
			for edge, goesOn := range g.GoesOn {
				kept[i].GoesOn[edge] = kept[i].GoesOn[edge] || goesOn
			}
		}
	}
	return kept
}

func (g Grid) sharesCentre(other Grid) bool {
	mine, theirs := g.Square(4), other.Square(4)
	near := 0.22 * mine[0].Distance(mine[2]) / 1.41
	for i := range mine {
		if mine[i].Distance(theirs[i]) > near {
			return false
		}
	}
	return true
}
