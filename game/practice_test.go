package game_test

import (
	"errors"
	"testing"

	"tictactoe/game"
)

func TestPracticeGivesThePlayerTheSideToMove(t *testing.T) {
	const computer = 9
	for moves := range len(xWon().Moves) {
		m := must(xWon().TryFrom(moves, carol, computer, noon))
		if m.Player(m.Turn()) != carol || m.Player(m.Computer) != computer || m.Begun() || !m.Untouched() {
			t.Errorf("after %d moves: %+v", moves, m)
		}
		for _, step := range m.Review() {
			if step.Mistake() {
				t.Errorf("after %d moves: the given move %s is called a mistake", moves, step.Square)
			}
		}
	}
	for _, moves := range []int{-1, 5, 6} {
		if _, err := xWon().TryFrom(moves, carol, computer, noon); !errors.Is(err, game.ErrOver) {
			t.Errorf("after %d moves: %v", moves, err)
		}
	}
	if _, err := casual(game.A1).TryFrom(1, bob, computer, noon); !errors.Is(err, game.ErrUnfinished) {
		t.Errorf("a game that is still on: %v", err)
	}
}
