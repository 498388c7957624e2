package vision

import (
	"cmp"
	"image"
	"math"
	"slices"

	"tictactoe/game"
)

// chooseBoards keeps the best reading in each place, if it looks like a board.
func chooseBoards(readings []reading, picture image.Point) []Board {
	slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(b.score(), a.score()) })
	var boards []Board
	for _, r := range readings {
		taken := slices.ContainsFunc(boards, func(b Board) bool { return overlap(b.grid, r.Grid) })
		dwarfed := slices.ContainsFunc(readings, func(other reading) bool { return other.dwarfs(r.Grid) })
		if taken || dwarfed || !r.looksLikeBoard(picture) {
			continue
		}
		board := Board{Marks: r.marks(), Doubtful: r.doubtful(), Corners: r.Outline(), grid: r.Grid}
		if r.isUnclear() || slices.ContainsFunc(readings, r.isDisputedBy) {
			board.Doubtful = allSquares()
		}
		boards = append(boards, board)
	}
	return boards
}

func allSquares() []game.Square { return game.Board{}.Free() }

// isDisputedBy reports whether another reading of the same place is about as good, and has other marks.
func (r reading) isDisputedBy(other reading) bool {
	if !overlap(r.Grid, other.Grid) || other.Outline().Width() < r.Outline().Width()/2 {
		return false
	}
	return other.score() > r.score()-0.7 && other.marks() != r.marks() && len(other.doubtful()) <= 2
}

// score ranks the readings of one place, by how well a board explains their lines and their squares.
func (r reading) score() float64 {
	score := math.Log(r.Strength())
	if r.goesOn {
		score--
	}
	for n := range r.odds {
		_, probability, _ := r.mark(n)
		score += math.Log(max(probability, 0.2))
	}
	return score
}

// looksLikeBoard reports whether most squares are clear. Windows, blank
// sudokus and the corners of tiles make empty grids too, so one without marks must be
// flawless, and fill a good part of the picture.
func (r reading) looksLikeBoard(picture image.Point) bool {
	if r.hasMark() {
		return len(r.doubtful()) <= 4 && !r.mayBeRuling()
	}
	large := r.Outline().Width() > 0.2*float64(min(picture.X, picture.Y))
	return large && len(r.doubtful()) == 0 && r.Evidence > 0.45 && !r.crowded && !r.isUnclear()
}

// mayBeRuling reports whether a grid is as faint as squared paper's, and has so few certain marks that they may be stains.
func (r reading) mayBeRuling() bool {
	const faint, fewMarks = 15, 2
	marks := r.marks()
	for _, doubtful := range r.doubtful() {
		marks[doubtful] = game.Empty
	}
	return r.Contrast < faint && len(marks)-countMarks(marks)[game.Empty] <= fewMarks
}

// isUnclear reports whether the grid itself is in doubt: it may have a fourth
// row, or it stands on a corner, so that either of two sides may be its top.
func (r reading) isUnclear() bool {
	centre := r.Square(4)
	across, down := top(r.Grid), centre[3].Sub(centre[0]).Unit()
	return r.goesOn || across.X-math.Abs(down.X) < 0.07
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
