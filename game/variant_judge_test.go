package game_test

import (
	"errors"
	"slices"
	"testing"

	"tictactoe/game"
)

func TestVariantsJudgeABoard(t *testing.T) {
	for _, c := range []struct {
		variant     game.Variant
		board       string
		verdict     string
		starters    []game.Mark
		unreachable error
	}{
		{game.Classic, "XXX/OOE/EEE", "X", []game.Mark{game.X}, nil},
		{game.Misere, "XXX/OOE/EEE", "O", []game.Mark{game.X}, nil},
		{game.Misere, "XOE/EEE/EEE", "N", []game.Mark{game.X, game.O}, nil},
		{game.Misere, "XXE/EXX/OOO", "X", nil, game.ErrUnreachable},
		{game.Classic, "XXX/OOE/EEO", "X", []game.Mark{game.O}, nil},
		{game.Vanishing, "XXX/OOE/EEO", "X", []game.Mark{game.X, game.O}, nil},
		{game.Vanishing, "XXX/OOE/XEO", "X", nil, game.ErrUnreachable},
		{game.Vanishing, "XXX/EEE/EEE", "X", nil, game.CountError{X: 3}},
		{game.Ultimate, "XXX/EEE/EEE", "X", nil, game.ErrNoFinalBoard},
	} {
		b, err := game.ParseBoard(c.board)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := c.variant.Judge(b); err != nil || got.String() != c.verdict {
			t.Errorf("%s, %s: the verdict is %s, %v; want %s", c.variant, b, got, err, c.verdict)
		}
		if got, err := c.variant.Starters(b); !errors.Is(err, c.unreachable) || !slices.Equal(got, c.starters) {
			t.Errorf("%s, %s: the starters are %v, %v; want %v, %v", c.variant, b, got, err, c.starters, c.unreachable)
		}
	}
}
