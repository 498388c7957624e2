package picture

import (
	"testing"

	"tictactoe/game"
)

func stepsOf(squares ...game.Square) []game.Step {
	var m game.Match
	for _, s := range squares {
		m.Moves = append(m.Moves, game.Move{Square: s})
	}
	return m.Review()
}

func TestReviewShowsEachMoveAndMarksTheMistake(t *testing.T) {
	// After a corner, only the centre holds: the second move loses.
	steps := stepsOf(game.A1, game.B1, game.B2, game.C3, game.A2, game.A3, game.C2)
	img := decodePNG(t, Review(steps))
	for n, step := range steps {
		g := stepGrid(nil, n)
		for s := game.A1; s <= game.C3; s++ {
			if got := markAt(img, g, s); got != step.Board[s] {
				t.Errorf("move %d: %s shows %s, want %s", n+1, s, got, step.Board[s])
			}
			if got := colourAt(img, g, s, 0.15, -0.4) == highlight; got != (s == step.Square) {
				t.Errorf("move %d: %s highlighted: %t", n+1, s, got)
			}
		}
		if darkCaption := colourAt(img, g, game.A3, -0.4, 1) == ink; darkCaption != (n == 1) {
			t.Errorf("move %d: captioned as a mistake: %t", n+1, darkCaption)
		}
	}
	if colourAt(img, stepGrid(nil, 1), game.B2, 0, 0) != ink {
		t.Error("no dot shows the square that would have held")
	}
}

func TestReviewGrowsWithTheGame(t *testing.T) {
	moves := []game.Square{game.B2, game.A1, game.C1, game.A3, game.A2, game.C2, game.B1, game.B3, game.C3}
	for n, want := range map[int][2]int{0: {1, 1}, 2: {2, 1}, 4: {3, 2}, 9: {3, 3}} {
		size := decodePNG(t, Review(stepsOf(moves[:n]...))).Bounds().Size()
		if got := [2]int{size.X / stepWidth, size.Y / stepHeight}; got != want {
			t.Errorf("%d moves: room for %v boards, want %v", n, got, want)
		}
	}
}

func BenchmarkReview(b *testing.B) {
	steps := stepsOf(game.B2, game.A1, game.C1, game.A3, game.A2, game.C2, game.B1, game.B3, game.C3)
	b.ReportAllocs()
	for b.Loop() {
		Review(steps)
	}
}
