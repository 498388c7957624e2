package moves_test

import (
	"errors"
	"testing"

	"tictactoe/game"
	"tictactoe/internal/moves"
)

func TestReplay(t *testing.T) {
	for _, text := range []string{
		"A1 B2 B1 C3 C1",
		"a1, b2, b1, c3, c1.",
		"A1 -> B2 -> B1 -> C3 -> C1",
		"1. A1 B2 2. B1 C3 3. C1",
		"1) A1\n2) B2\n3) B1\n4) C3\n5) C1",
		"X: A1\nO: B2\nX: B1\nO: C3\nX: C1",
		"who won? `A1 B2 B1 C3 C1`",
		"A1 B2 B1 C3 C1 who won?",
		"Moves: A1, B2, B1, C3, C1",
		"1. Spiel\nA1 B2 B1 C3 C1\n<3",
		"#12\nA1 B2 B1 C3 C1\nX: 3 O: 2",
		"Game 2\nA1 B2 B1 C3 C1\na win, 1-0",
		"игра 2\nA1 B2 B1 C3 C1",
		"X wins: A1-B1-C1.\nMoves: 1.\u00a0X\u00a0A1 · 2. O B2 · 3. X B1 · 4. O C3?? · 5. X C1\n- Move 4, O on C3, lost. What would have held: C1.",
	} {
		if p, err := moves.Replay(text, game.Classic); err != nil || p.String() != "XXX/EOE/EEO" {
			t.Errorf("%q gave %s, %v", text, p, err)
		}
	}
}

func TestReplayRefuses(t *testing.T) {
	for text, want := range map[string]error{
		"":                         moves.ErrNone,
		"B2 is best":               moves.ErrNone,
		"Best squares: A2, B2.":    moves.ErrNone,
		"I would play A1 or C3":    moves.ErrNone,
		"A1-B2-C3":                 moves.ErrUnclear,
		"A1 B2 oops C1":            moves.ErrUnclear,
		"A1 B2 CC":                 moves.ErrUnclear,
		"1. A1\n2. B2\n3. ??":      moves.ErrUnclear,
		"A1 B2\r\nB1 C3\r\n1C\r\n": moves.ErrUnclear,
		"X: A1\nO: B2\nX: CC":      moves.ErrUnclear,
		"1A 2B\nB1 C3":             moves.ErrUnclear,
		"A1 B2 3":                  moves.ErrUnclear,
		"1. A1 B2 3. C1":           moves.ErrUnclear,
		"X: A1 B1 C1\nO: A2 B2":    moves.ErrUnclear,
		"1. A1 B2 or 1. B2 A1":     moves.ErrUnclear,
		"1. O A1 2. X B2":          moves.Error{Number: 1, Text: "A1", Err: game.ErrNotYourTurn},
		"A1 B2 a1":                 moves.Error{Number: 3, Text: "a1", Err: game.TakenError{Square: game.A1, By: game.X}},
		"A1 D4":                    moves.Error{Number: 2, Text: "D4", Err: game.SquareError{Text: "D4"}},
		"A1 B2 B1 C3 C1 A2 A3":     moves.Error{Number: 6, Text: "A2", Err: game.ErrOver},
	} {
		if _, err := moves.Replay(text, game.Classic); !errors.Is(err, want) {
			t.Errorf("%q gave %v, want %v", text, err, want)
		}
	}
}

func TestReplayFollowsTheVariant(t *testing.T) {
	if p, err := moves.Replay("A1 B2 B1 C3 C1", game.Misere); err != nil || p.Result().Winner != game.O {
		t.Errorf("got %v, %v", p.Result(), err)
	}
}
