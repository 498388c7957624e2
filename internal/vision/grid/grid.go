// Package grid finds what may be the grids of boards in a picture. It traces
// long lines, proposes each four that enclose a square, and verifies that they
// go on to make a #.
package grid

import (
	"image"
	"math"

	"tictactoe/internal/vision/raster"
)

type (
	point = raster.Point
	quad  = raster.Quad
)

// A Grid is two lines crossed by two others, with the nine squares that they make.
type Grid struct {
	Contrast float64   // Of its lines, out of 255.
	Evidence float64   // From 0 to 1: how complete, how alike and how evenly spaced its lines are.
	Thin     bool      // Whether its lines are thin for its squares, unlike the wide spaces between boards on a page.
	Endings  [4]Ending // Of its edges, clockwise from the top.

	mesh mesh
}

// An Ending is what follows the outer squares at one edge of a grid.
type Ending int

// The endings, from least to most.
const (
	Open    Ending = iota // Nothing, as in a #.
	Boxed                 // A line.
	MayGoOn               // A line, with some ink beyond it.
	GoesOn                // A further row of squares.
)

// A mesh is the corners of nine squares, row by row.
type mesh [4][4]point

// Square returns the corners of the nth square, in reading order.
func (g Grid) Square(n int) raster.Quad {
	row, column := n/3, n%3
	return quad{g.mesh[row][column], g.mesh[row][column+1], g.mesh[row+1][column+1], g.mesh[row+1][column]}
}

// Beyond returns the three squares that would follow an edge.
func (g Grid) Beyond(edge int) (squares [3]raster.Quad) {
	step := [...]point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}[edge]
	for i, n := range [...][3]int{{0, 1, 2}, {2, 5, 8}, {6, 7, 8}, {0, 3, 6}}[edge] {
		squares[i] = g.Square(n).Part(step.X, step.Y, step.X+1, step.Y+1)
	}
	return squares
}

// Outline returns the corners of the whole grid.
func (g Grid) Outline() raster.Quad {
	return quad{g.mesh[0][0], g.mesh[0][3], g.mesh[3][3], g.mesh[3][0]}
}

// Strength ranks grids: a pen's grid is stronger than one of the paper's ruling.
func (g Grid) Strength() float64 { return g.Contrast * g.Evidence * g.Evidence * g.Evidence }

// prominence ranks grids by how soon a person would see them. A large faint
// grid of tiles comes before the small strong ones that occur by chance in text.
func (g Grid) prominence() float64 {
	centre := g.Square(4)
	return math.Sqrt(g.Contrast*min(centre.Width(), centre.Height())) * g.Evidence * g.Evidence
}

// EndingBothWays returns how far the grid goes on both across and down.
func (g Grid) EndingBothWays() Ending {
	return min(max(g.Endings[0], g.Endings[2]), max(g.Endings[1], g.Endings[3]))
}

// IsPartOfLarger reports whether the grid goes on both ways, as in a sudoku or on squared paper.
func (g Grid) IsPartOfLarger() bool { return g.EndingBothWays() == GoesOn }

// Find returns the grids in a picture, the most prominent first. They may overlap, and
// only their squares can tell which are boards.
func Find(picture raster.Pyramid) []Grid {
	var found []Grid
	for _, search := range searches(picture) {
		lines := traceLines(search.img, search.shade)
		all := findCrossings(lines)
		for _, f := range proposeFrames(lines, all) {
			if g, ok := verify(f, all); ok {
				g.Thin = min(f[0].length(), f[1].length()) > 12*lineReach
				g.mesh = g.mesh.times(search.scale)
				found = append(found, g)
			}
		}
	}
	return merge(found)
}

// Lines returns the lines that [Find] traces, for a person to look at.
func Lines(picture raster.Pyramid) [][]raster.Point {
	var paths [][]point
	for _, search := range searches(picture) {
		for _, l := range traceLines(search.img, search.shade) {
			for i, p := range l.points {
				l.points[i] = p.Times(search.scale)
			}
			paths = append(paths, l.points)
		}
	}
	return paths
}

// A search is one size of a picture, and the shade of the lines to look for in it.
type search struct {
	img   *image.RGBA // With its noise smoothed.
	scale float64     // From this size to the largest.
	shade shade
}

// searches lists the sizes that are small enough to be searched quickly.
func searches(picture raster.Pyramid) []search {
	const mostPixels = 950_000
	var list []search
	add := func(sizes raster.Pyramid, shades ...shade) {
		for halvings, img := range sizes {
			if img.Rect.Dx()*img.Rect.Dy() > mostPixels {
				continue
			}
			smooth := raster.Blur(img)
			for _, s := range shades {
				list = append(list, search{smooth, float64(int(1) << halvings), s})
			}
		}
	}
	add(picture, dark, light)
	if isScreenshot(picture[0]) {
		add(raster.NewPyramid(outlines(picture[0])), light)
	}
	return list
}

func (m mesh) times(scale float64) mesh {
	for row := range m {
		for column, p := range m[row] {
			m[row][column] = p.Times(scale)
		}
	}
	return m
}
