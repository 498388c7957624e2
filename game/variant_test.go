package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tictactoe/game"
)

func squares(t testing.TB, v game.Variant, names string) (list []game.Square) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		s, err := v.ParseSquare(name)
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, s)
	}
	return list
}

func matchOf(t testing.TB, v game.Variant, moves string) game.Match {
	t.Helper()
	m := official()
	m.Variant = v
	return played(m, squares(t, v, moves)...)
}

func after(p game.Position, s game.Square) game.Position {
	next, err := p.Play(s)
	if err != nil {
		panic(err)
	}
	return next
}

func TestVariantsKeepTheirNames(t *testing.T) {
	for i, name := range []string{"classic", "misere", "vanishing", "ultimate"} {
		if v, err := game.ParseVariant(name); err != nil || v != game.Variants()[i] || v.String() != name {
			t.Errorf("%s reads as %v, %v", name, v, err)
		}
	}
	if _, err := game.ParseVariant(""); err == nil {
		t.Error("no name is a variant")
	}
}

func TestSquaresAreNumberedRowByRow(t *testing.T) {
	for name, index := range map[string]int{"A1": 0, "I1": 8, "A2": 9, "E5": 40, "I9": 80} {
		if s, err := game.Ultimate.SquareAt(index); err != nil || s.String() != name || s.Index() != index {
			t.Errorf("index %d is %v, %v; want %s", index, s, err, name)
		}
	}
	for v, index := range map[game.Variant]int{game.Classic: 9, game.Misere: -1, game.Ultimate: 81} {
		if s, err := v.SquareAt(index); err == nil {
			t.Errorf("%s has the square %v at index %d", v, s, index)
		}
	}
	for _, v := range game.Variants() {
		if !slices.Equal(v.Squares(), v.Start().Legal()) {
			t.Errorf("%s has the squares %v", v, v.Squares())
		}
		for _, s := range v.Squares() {
			if got, err := v.ParseSquare(s.String()); got != s || err != nil {
				t.Errorf("%s: square %d reads back as %d, %v", v, s, got, err)
			}
		}
	}
	for _, text := range []string{"J1", "A0", "A:", "a1", "@1", "A10", ""} {
		if _, err := game.Ultimate.ParseSquare(text); err == nil || !strings.HasSuffix(err.Error(), "from A1 to I9") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestHowMatchesEnd(t *testing.T) {
	const chase = "A1 B1 C1 A2 C2 B2 A3 " // Seven squares in turn, in which nobody gets a line.
	for _, c := range []struct {
		variant game.Variant
		moves   string
		ending  game.Ending
		winner  game.Mark
	}{
		{game.Misere, "A1 A2 B1 B2 C1", game.OwnLine, game.O},
		{game.Misere, "A1 A2 B1 B2 A3 C2", game.OwnLine, game.X},
		{game.Misere, "B2 A1 C3 B1 B3 C2 A2 A3 C1", game.Drawn, game.Empty},
		{game.Vanishing, "A1 A2 B1 B2 C1", game.ThreeInARow, game.X},
		{game.Vanishing, "A1 A2 B1 B2 C2 A3 C1", "", game.Empty},
		{game.Vanishing, "A1 A2 B1 B2 C2 A3 C1 A1 C3", game.ThreeInARow, game.X},
		{game.Vanishing, strings.Repeat(chase, 8) + "A1 B1 C1", "", game.Empty},
		{game.Vanishing, strings.Repeat(chase, 8) + "A1 B1 C1 A2", game.Drawn, game.Empty},
	} {
		m := matchOf(t, c.variant, c.moves)
		if m.Ending != c.ending || m.Winner != c.winner || m.Decided() != m.Over() {
			t.Errorf("%s %s: ending %q, winner %s", c.variant, c.moves, m.Ending, m.Winner)
		}
		if _, err := m.Position().Play(game.B3); errors.Is(err, game.ErrOver) != m.Over() {
			t.Errorf("%s %s: playing on: %v", c.variant, c.moves, err)
		}
	}
}

func TestARematchKeepsTheVariant(t *testing.T) {
	m := casual()
	m.Variant = game.Misere
	m = played(m, game.A1, game.A2, game.B1, game.B2, game.C1)
	if got := must(m.Rematch(alice, noon)).Variant; got != game.Misere {
		t.Errorf("the rematch is %s", got)
	}
}

func TestFinalBoardsByVariant(t *testing.T) {
	for _, c := range []struct {
		variant game.Variant
		board   string
		winner  game.Mark
		err     error
	}{
		{game.Classic, "XXX/OOE/EEE", game.X, nil},
		{game.Misere, "XXX/OOE/EEE", game.O, nil},
		{game.Misere, "OXO/OXX/XOX", game.Empty, nil},
		{game.Misere, "XXE/OOE/EEE", game.Empty, game.ErrUnfinished},
		{game.Misere, "XXX/OOE/OOE", game.Empty, game.ErrUnreachable},
		{game.Vanishing, "XXX/OOE/EEO", game.X, nil},
		{game.Vanishing, "XXE/OOE/XEO", game.Empty, nil},
		{game.Vanishing, "XXE/OOE/XEE", game.Empty, game.ErrUnfinished},
		{game.Vanishing, "XXX/OOE/XEO", game.Empty, game.ErrUnreachable},
		{game.Vanishing, "XXX/OEE/EEE", game.Empty, game.CountError{X: 3, O: 1}},
		{game.Ultimate, "XXX/OOE/EEE", game.Empty, game.ErrNoFinalBoard},
	} {
		v, err := c.variant.Result(board(t, c.board))
		if v.Winner != c.winner || !errors.Is(err, c.err) || v.Finished != (err == nil) {
			t.Errorf("%s %s: %+v, %v", c.variant, c.board, v, err)
		}
	}
}
