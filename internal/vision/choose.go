package vision

import (
	"cmp"
	"math"
	"slices"

	"tictactoe/game"
	"tictactoe/internal/vision/grid"
)

// chooseBoards keeps the best reading in each place, if it looks like a board.
func chooseBoards(readings []reading, grids []grid.Grid) []Board {
	readings = slices.DeleteFunc(readings, func(r reading) bool { return !r.looksLikeBoard() || isInsideAnother(r.Grid, grids) })
	slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(b.score(), a.score()) })
	var boards []Board
	for _, r := range readings {
		if slices.ContainsFunc(boards, func(b Board) bool { return overlap(b.grid, r.Grid) }) {
			continue
		}
		board := Board{Marks: r.marks(), Doubtful: r.doubtful(), Corners: r.Outline(), grid: r.Grid}
		if r.isUnclear() {
			board.Doubtful = game.Board{}.Free()
		}
		boards = append(boards, board)
	}
	return boards[:min(len(boards), MaxBoards)]
}

// looksLikeBoard reports whether most squares are clear. Windows and tables
// make empty grids too, so one without marks must be flawless.
func (r reading) looksLikeBoard() bool {
	if r.hasMark() {
		return len(r.doubtful()) <= 4
	}
	return len(r.doubtful()) == 0 && r.Evidence > 0.6 && r.GoesOn == [4]bool{}
}

// isUnclear reports whether the grid itself is in doubt: it may have a fourth
// row, or it stands on a corner, so that either of two sides may be its top.
func (r reading) isUnclear() bool {
	centre := r.Square(4)
	across, down := centre[1].Sub(centre[0]).Unit(), centre[3].Sub(centre[0]).Unit()
	return r.GoesOn != [4]bool{} || across.X-math.Abs(down.X) < 0.07
}

// isInsideAnother reports whether a grid fills a square of a larger one, as the boards of Ultimate do.
func isInsideAnother(g grid.Grid, grids []grid.Grid) bool {
	outline := g.Outline()
	for _, outer := range grids {
		if outer.Strength() < 0.3*g.Strength() {
			continue
		}
		for n := range 9 {
			around := outer.Square(n)
			if around.Contains(outline.Centre()) && around.Width() > 0.85*outline.Width() && around.Width() < 1.8*outline.Width() {
				return true
			}
		}
	}
	return false
}

// overlap reports whether two grids share a square, so that only one can be a board.
func overlap(a, b grid.Grid) bool {
	for n := range 9 {
		if a.Outline().Contains(b.Square(n).Centre()) && (n == 4 || b.Outline().Part(0.1, 0.1, 0.9, 0.9).Contains(a.Square(8-n).Centre())) {
			return true
		}
	}
	return b.Outline().Contains(a.Square(4).Centre())
}

// inReadingOrder sorts boards into rows from the top, and each row from the left.
func inReadingOrder(boards []Board) []Board {
	slices.SortFunc(boards, func(a, b Board) int { return cmp.Compare(a.Corners.Centre().Y, b.Corners.Centre().Y) })
	for rest := boards; len(rest) > 0; {
		bottom := rest[0].Corners.At(0.5, 1).Y
		count := 1
		for count < len(rest) && rest[count].Corners.Centre().Y < bottom {
			count++
		}
		slices.SortFunc(rest[:count], func(a, b Board) int { return cmp.Compare(a.Corners.Centre().X, b.Corners.Centre().X) })
		rest = rest[count:]
	}
	return boards
}
