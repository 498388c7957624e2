package main

import (
	"math/rand/v2"

	"tictactoe/internal/vision/raster"
	"tictactoe/internal/vision/sketch"
	"tictactoe/internal/vision/square"
)

type example struct {
	patch   *square.Patch
	content square.Content
}

// drawExamples draws a board on paper or on a screen, and cuts out its squares.
func drawExamples(rng *rand.Rand) []example {
	side := 24 + 44*rng.Float64()
	size := int(4.2 * side)
	contents := []square.Content{
		square.Empty, square.Empty, square.Empty, square.X, square.X, square.X, square.O, square.O, square.O, square.Other,
	}
	var surface sketch.Surface
	if rng.IntN(5) < 3 {
		surface = sketch.NewPaper(rng, size, size, side)
	} else {
		surface = sketch.NewScreen(rng, size, size)
		contents = append(contents, square.Label, square.Label)
	}

	grid := sketch.Grid{Centre: raster.Point{X: 2.1 * side, Y: 2.1 * side}, Side: side}
	for range 9 {
		grid.Contents = append(grid.Contents, contents[rng.IntN(len(contents))])
	}
	if rng.IntN(5) < 2 {
		lines := [][]int{{0, 2}, {3, 5}, {6, 8}, {0, 6}, {1, 7}, {2, 8}, {0, 8}, {2, 6}, {0, 8}, {2, 6}}
		grid.Struck = lines[rng.IntN(len(lines))]
		winner := square.X + square.Content(rng.IntN(2))
		for _, i := range []int{grid.Struck[0], (grid.Struck[0] + grid.Struck[1]) / 2, grid.Struck[1]} {
			grid.Contents[i] = winner
		}
	}

	squares := surface.Draw(grid)
	picture := raster.NewPyramid(surface.Picture())
	var examples []example
	for i, corners := range squares {
		examples = append(examples, example{square.Cut(picture, misjudge(rng, corners, i)), grid.Contents[i]})
	}
	if rng.IntN(3) == 0 {
		examples = append(examples, example{square.Cut(picture, wrongSquare(rng, squares)), square.Other})
	}
	return examples
}

// misjudge moves the corners of a board's nth square as the search for grids
// might. The outer edge of a board is least certain, as a # has no line there.
func misjudge(rng *rand.Rand, corners raster.Quad, n int) raster.Quad {
	slip := func(outer bool) float64 {
		if outer {
			return -0.17 + 0.25*rng.Float64() + 0.5*rng.Float64()*rng.Float64()
		}
		return 0.025 * rng.NormFloat64()
	}
	corners = corners.Part(-slip(n%3 == 0), -slip(n < 3), 1+slip(n%3 == 2), 1+slip(n >= 6))
	for i := range corners {
		corners[i] = corners[i].Add(raster.Point{X: slip(false), Y: slip(false)}.Times(corners.Height()))
	}
	return corners
}

// wrongSquare returns what a wrong grid could take for a square: a whole
// board, as in Ultimate, or the place where four squares meet.
func wrongSquare(rng *rand.Rand, squares []raster.Quad) raster.Quad {
	if rng.IntN(3) == 0 {
		return raster.Quad{squares[0].Centre(), squares[1].Centre(), squares[4].Centre(), squares[3].Centre()}
	}
	margin := 0.15 * rng.Float64()
	return raster.Quad{squares[0][0], squares[2][1], squares[8][2], squares[6][3]}.Part(-margin, -margin, 1+margin, 1+margin)
}
