package picture

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/game"
)

// ultimateGame plays the computer against itself.
func ultimateGame(level game.Level, seed uint64) game.Match {
	m, random := game.Match{Variant: game.Ultimate}, rand.New(rand.NewPCG(seed, seed))
	for p := m.Position(); !p.Result().Finished; p = m.Position() {
		m.Moves = append(m.Moves, game.Move{Square: p.Choose(level, random, game.Budget{})})
	}
	return m
}

func gridAt(corner image.Point, side float64) grid {
	return grid{nil, float64(corner.X), float64(corner.Y), side}
}

func TestUltimateShowsEveryMarkAndWhereToPlay(t *testing.T) {
	steps := ultimateGame(game.Easy, 1).Review()
	for n, step := range steps[:len(steps)-1] {
		file := Position(step.Position)
		if len(file) > 32<<10 {
			t.Errorf("move %d: the file has %d bytes", n+1, len(file))
		}
		img := decodePNG(t, file)
		for board, small := range step.Position.SmallBoards() {
			corner := boardCorner(board)
			if got := img.At(corner.X+smallSide/2, corner.Y+6); got != backgroundOf(small) {
				t.Errorf("move %d: board %d has the background %v", n+1, board, got)
			}
			if framed := img.At(corner.X+smallSide/2, corner.Y+2) == ink; framed != small.Playable {
				t.Errorf("move %d: board %d framed: %t", n+1, board, framed)
			}
			for place, s := range small.Squares {
				g := gridAt(cellCorner(board, place), cellSide)
				if s == step.Square {
					onMark := colourAt(img, g, game.A1, 0.16, 0.16)
					if colourAt(img, g, game.A1, 0, -0.38) != inks[step.Side] || onMark != paper {
						t.Errorf("move %d is not marked as the last", n+1)
					}
				} else if got := markAt(img, g, game.A1); !small.Verdict.Finished && got != step.Position.At(s) {
					t.Errorf("move %d: %s shows %s", n+1, s.String(), got)
				}
			}
		}
	}
}

func TestUltimateStrikesTheWinningBoards(t *testing.T) {
	p := ultimateGame(game.Easy, 2).Position()
	img, result := decodePNG(t, Position(p)), p.Result()
	if result.Winner == game.Empty {
		t.Fatal("the game was drawn")
	}
	for board := range 9 {
		struck := colourAt(img, gridAt(boardCorner(board), smallSide), game.A1, 0, 0) == ink
		if struck != slices.Contains(result.Line[:], game.Square(board)) {
			t.Errorf("board %d struck through: %t", board, struck)
		}
	}
	if !bytes.Equal(Position(p), Position(p)) || !img.(*image.Paletted).Opaque() {
		t.Error("the picture varies, or the theme would show through")
	}
}

func TestAnEndedMatchShowsNowhereToPlay(t *testing.T) {
	m, g := game.Match{Variant: game.Ultimate}, gridAt(cellCorner(4, 4), cellSide)
	if colourAt(decodePNG(t, Match(m)), g, game.A1, 0, 0) != highlight {
		t.Error("a live match shows nowhere to play")
	}
	if colourAt(decodePNG(t, Match(m.Abort())), g, game.A1, 0, 0) != white {
		t.Error("an aborted match shows where to play")
	}
}

func TestMarksThatLeaveNextArePale(t *testing.T) {
	m := game.Match{Variant: game.Vanishing}
	for _, s := range []game.Square{game.A1, game.A2, game.B1, game.B2, game.C2} {
		m.Moves = append(m.Moves, game.Move{Square: s})
	}
	img, g := decodePNG(t, Position(m.Position())), grid{nil, boardLabels, boardLabels, boardSide}
	for s, want := range map[game.Square]color.Color{game.A1: blend(paper, xInk, 3), game.B1: xInk} {
		if got := colourAt(img, g, s, 0, 0); got != want {
			t.Errorf("%s is %v, want %v", s, got, want)
		}
	}
}

func TestALongReviewShowsItsLatestMistakesAndTheEnd(t *testing.T) {
	steps := make([]game.Step, 60)
	steps[3].After, steps[20].After = game.X, game.X
	if got := chooseSteps(steps); !slices.Equal(got, []int{3, 20, 56, 57, 58, 59}) {
		t.Errorf("it shows %v", got)
	}
	if got := decodePNG(t, Review(steps)).Bounds().Dy(); (got-graphHeight)/stepHeight != 2 {
		t.Errorf("it is %d pixels high", got)
	}
}

func TestTheGraphMarksEachTurningPoint(t *testing.T) {
	steps := ultimateGame(game.Medium, 1).Review()
	img, found := decodePNG(t, Review(steps)), 0
	for n, step := range steps {
		x := graphLeft + (ultimateSize-graphLeft-graphRight)*(n+1)/len(steps)
		if step.Mistake() {
			found++
			if got := img.At(x-1, int(graphY(step.Score))); got != inks[step.Side] {
				t.Errorf("move %d is drawn in %v", n+1, got)
			}
		}
	}
	if found == 0 {
		t.Error("the game had no turning point")
	}
}

func BenchmarkUltimate(b *testing.B) {
	m := ultimateGame(game.Medium, 1)
	m.Moves = m.Moves[:40]
	p := m.Position()
	b.ReportAllocs()
	for b.Loop() {
		Position(p)
	}
	b.ReportMetric(float64(len(Position(p))), "bytes")
}
