package main

import (
	"strings"
	"testing"

	"tictactoe/game"
	"tictactoe/game/notation"
)

func TestEveryDrawnBoardReadsBack(t *testing.T) {
	for n := range 19683 {
		var want game.Board
		for s := range want {
			want[s], n = game.Mark(n%3), n/3
		}
		var screen strings.Builder
		drawBoard(&screen, want)
		if got, err := notation.Read(screen.String() + "X to move> "); err != nil || got.Board != want {
			t.Fatalf("%sreads back as %v, %v", &screen, got, err)
		}
	}
}
