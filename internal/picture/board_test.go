package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"
	"testing"

	"tictactoe/game"
)

func parseBoard(t testing.TB, text string) game.Board {
	t.Helper()
	b, err := game.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func decodePNG(t *testing.T, file []byte) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// colourAt looks at a square, at an offset from its centre given in sides.
func colourAt(img image.Image, g grid, s game.Square, dx, dy float64) color.Color {
	x, y := g.centre(s)
	return img.At(int(x+dx*g.side), int(y+dy*g.side))
}

// markAt recognises a mark by a point of its shape that no winning line crosses.
func markAt(img image.Image, g grid, s game.Square) game.Mark {
	switch {
	case colourAt(img, g, s, 0.21, 0.21) == xInk, colourAt(img, g, s, 0.21, -0.21) == xInk:
		return game.X
	case colourAt(img, g, s, 0.25, 0.1) == oInk:
		return game.O
	}
	return game.Empty
}

func TestBoardShowsMarksAndWinningLines(t *testing.T) {
	for text, struck := range map[string]string{
		"EEE/EEE/EEE": ".../.../...",
		"OXO/OXX/XOX": ".../.../...",
		"XEO/EXO/EOX": "#../.#./..#",
		"XXO/EOX/OEE": "..#/.#./#..",
		"XOE/EOX/XOE": ".#./.#./.#.",
		"XXX/EEE/OOO": "###/.../###",
	} {
		t.Run(text, func(t *testing.T) {
			board := parseBoard(t, text)
			img := decodePNG(t, Board(board))
			g := grid{nil, boardLabels, boardLabels, boardSide}
			for s := game.A1; s <= game.C3; s++ {
				if got := markAt(img, g, s); got != board[s] {
					t.Errorf("%s shows %s, want %s", s, got, board[s])
				}
				want := struck[4*s.Row()+s.Column()] == '#'
				if got := colourAt(img, g, s, 0, 0) == ink; got != want {
					t.Errorf("%s struck through: %t, want %t", s, got, want)
				}
			}
		})
	}
}

func TestBoardIsSmallOpaqueAndTheSameEveryTime(t *testing.T) {
	board := parseBoard(t, "XOX/OXO/OXX")
	want := Board(board)
	if len(want) > 8<<10 {
		t.Errorf("the file has %d bytes", len(want))
	}
	if !decodePNG(t, want).(*image.Paletted).Opaque() {
		t.Error("the theme would show through")
	}
	var wg sync.WaitGroup
	for range 16 {
		wg.Go(func() {
			if !bytes.Equal(Board(board), want) {
				t.Error("a picture drawn beside others came out differently")
			}
		})
	}
	wg.Wait()
}

func BenchmarkBoard(b *testing.B) {
	board := parseBoard(b, "XOX/OXO/OXX")
	b.ReportAllocs()
	for b.Loop() {
		Board(board)
	}
}
