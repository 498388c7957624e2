package view

import (
	"fmt"
	"testing"

	"tictactoe/game"
	"tictactoe/game/notation"
)

func allBoards() []game.Board {
	boards := make([]game.Board, 19683)
	for n := range boards {
		boards[n] = ReadPress("analyse:" + number(n)).Board
	}
	return boards
}

func TestEveryBoardSurvivesItsGridAndItsButton(t *testing.T) {
	t.Parallel()
	for n, b := range allBoards() {
		if got := (Press{Action: Analyse, Board: b}).id(); got != "analyse:"+number(n) {
			t.Fatalf("board %d, %s, has the ID %s", n, b, got)
		}
		if got, err := notation.Read(grid(b)); err != nil || got.Board != b {
			t.Fatalf("the grid of %s reads as %s, %v", b, got.Board, err)
		}
	}
}

// The Judge board menu is used on our own verdicts too, so their words must not pass for squares.
func TestVerdictsReadBack(t *testing.T) {
	// Each message draws a picture, so one board stands for all that share a sentence.
	var sample []game.Board
	seen := map[string]bool{}
	for _, b := range allBoards() {
		verdict, twoWinners := b.Judge()
		starters, unreachable := b.Starters()
		kind, note := fmt.Sprintf("%#v %v %v %T", verdict, twoWinners, starters, unreachable), fmt.Sprint(unreachable)
		if !seen[kind] || !seen[note] {
			seen[kind], seen[note], sample = true, true, append(sample, b)
		}
	}
	inEveryLanguage(t, func(t *testing.T, tag string) {
		for n, b := range sample {
			text := In(tag).Verdict(Judgement{Board: b, ZeroAsO: n%2 == 0}).Content
			if got, err := notation.Read(text); err != nil || got != (notation.Reading{Board: b}) {
				t.Errorf("the verdict on %s reads as %+v, %v:\n%s", b, got, err, text)
			}
		}
	})
}
