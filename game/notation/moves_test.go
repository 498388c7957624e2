package notation_test

import (
	"errors"
	"testing"

	"tictactoe/game"
	"tictactoe/game/notation"
)

func TestReadMoves(t *testing.T) {
	for _, text := range []string{
		"A1 B2 B1 C3 C1",
		"a1, b2, b1, c3, c1.",
		"A1 -> B2 -> B1 -> C3 -> C1",
		"1. A1 B2 2. B1 C3 3. C1",
		"1) A1\r\n2) B2\r\n3) B1\r\n4) C3\r\n5) C1\r\n",
		"X: A1\nO: B2\nX: B1\nO: C3\nX: C1",
		"❌ A1 ⭕\ufe0f B2 ❌ B1 ⭕\ufe0f C3 ❌ C1",
		"`A1 B2 B1 C3 C1`",
		"```text\nA1 B2 B1 C3 C1\n```",
		"**Moves:** A1, B2, B1, C3, C1",
		"Züge: 1.\u00a0X\u00a0A1 · 2. O B2 · 3. X B1 · 4. O C3?? · 5. X C1",
	} {
		g, err := notation.ReadMoves(text, game.Classic)
		if err != nil || g.Board.String() != "XXX/EOE/EEO" || g.Result.Winner != game.X || g.Moves != 5 || g.Starter != game.X {
			t.Errorf("%q gave %+v, %v", text, g, err)
		}
	}
}

func TestReadMovesFollowsTheStarterAndTheVariant(t *testing.T) {
	for variant, winner := range map[game.Variant]game.Mark{game.Classic: game.O, game.Misere: game.X, game.Vanishing: game.O} {
		g, err := notation.ReadMoves("O: B2\nX: A1\nO: B1\nX: A2\nO: B3", variant)
		if err != nil || g.Board.String() != "XOE/XOE/EOE" || g.Result.Winner != winner || g.Starter != game.O {
			t.Errorf("%s gave %+v, %v", variant, g, err)
		}
	}
}

func TestReadMovesRefuses(t *testing.T) {
	for text, want := range map[string]error{
		"":                                   notation.ErrNoMoves,
		"B2 is best":                         notation.ErrNoMoves,
		"Best squares: A2, B2.":              notation.ErrUnclearMoves,
		"O goes first\nb2 a1 b1 a2 b3":       notation.ErrUnclearMoves,
		"O first: b2 a1 b1 a2 b3":            notation.ErrUnclearMoves,
		"O: b2 a1 b1 a2 b3":                  notation.ErrUnclearMoves,
		"1. A1 A2\n2. B1 B2\nX wins with C1": notation.ErrUnclearMoves,
		"A 1\nA2\nB1\nB2\nC1":                notation.ErrUnclearMoves,
		"A1-B2-C3":                           notation.ErrUnclearMoves,
		"A1 B2 CC":                           notation.ErrUnclearMoves,
		"A1 B2 3":                            notation.ErrUnclearMoves,
		"A1 O B2 X":                          notation.ErrUnclearMoves,
		"🔴 A1 🔵 B2":                          notation.ErrUnclearMoves,
		"1. A1 B2 3. C1":                     notation.ErrUnclearMoves,
		"X: A1 B1 C1\nO: A2 B2":              notation.ErrUnclearMoves,
		"1. O A1 2. O B2":                    notation.MoveError{Number: 2, Text: "B2", Err: game.ErrNotYourTurn},
		"A1 B2 a1":                           notation.MoveError{Number: 3, Text: "a1", Err: game.TakenError{Square: game.A1, By: game.X}},
		"O: A1 X: A1":                        notation.MoveError{Number: 2, Text: "A1", Err: game.TakenError{Square: game.A1, By: game.O}},
		"A1 D4":                              notation.MoveError{Number: 2, Text: "D4", Err: game.SquareError{Text: "D4"}},
		"A1 B2 B1 C3 C1 A2 A3":               notation.MoveError{Number: 6, Text: "A2", Err: game.ErrOver},
	} {
		if _, err := notation.ReadMoves(text, game.Classic); !errors.Is(err, want) {
			t.Errorf("%q gave %v, want %v", text, err, want)
		}
	}
}

func TestMarkOf(t *testing.T) {
	for want, texts := range map[game.Mark][]string{
		game.X:     {"x", "❌", ":x:", "ttt_x", "tttX", "x_", "<:cross:1>", "<a:x_mark:12>"},
		game.O:     {"O", "⭕\ufe0f", "<:ttt_o:1>", "blue_o"},
		game.Empty: {"", "\u200b", "-", "⬜", "<:blank:1>"},
	} {
		for _, text := range texts {
			if got, ok := notation.MarkOf(text); !ok || got != want {
				t.Errorf("%q gave %s, %t", text, got, ok)
			}
		}
	}
	for _, text := range []string{"<:box:1>", "<:no:1>", "<:o_o:1>", "<:x_o:1>", "not_x", "redo", "0", "5", "XO", "Resign"} {
		if got, ok := notation.MarkOf(text); ok {
			t.Errorf("%q gave %s", text, got)
		}
	}
}
