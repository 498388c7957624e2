package game_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"tictactoe/game"
)

func board(t testing.TB, text string) game.Board {
	t.Helper()
	b, err := game.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func everyBoard() []game.Board {
	boards := make([]game.Board, 19683)
	for n := range boards {
		for square, rest := 0, n; square < 9; square, rest = square+1, rest/3 {
			boards[n][square] = game.Mark(rest % 3)
		}
	}
	return boards
}

// reached finds by playing, and not by counting marks, every position and whose turn it is there.
func reached(starter game.Mark) map[game.Board]game.Mark {
	found := map[game.Board]game.Mark{}
	var visit func(game.Board, game.Mark)
	visit = func(b game.Board, turn game.Mark) {
		if _, seen := found[b]; seen {
			return
		}
		found[b] = turn
		if v, _ := b.Judge(); v.Finished {
			return
		}
		for _, s := range b.Free() {
			next := b
			next[s] = turn
			visit(next, turn.Opponent())
		}
	}
	visit(game.Board{}, starter)
	return found
}

func wantCounts(t *testing.T, got, want map[string]int) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestVerdictsOfAllBoards(t *testing.T) {
	counts := map[string]int{}
	for _, b := range everyBoard() {
		if v, err := b.Judge(); err != nil {
			counts["none"]++
		} else {
			counts[v.String()]++
		}
	}
	wantCounts(t, counts, map[string]int{"X": 4123, "O": 4123, "N": 11125, "none": 312})
}

func TestStartersAgreeWithPlay(t *testing.T) {
	from := map[game.Mark]map[game.Board]game.Mark{game.X: reached(game.X), game.O: reached(game.O)}
	counts := map[string]int{}
	for _, b := range everyBoard() {
		var want []game.Mark
		for _, starter := range []game.Mark{game.X, game.O} {
			if turn, ok := from[starter][b]; ok {
				want = append(want, starter)
				if b.ToMove(starter) != turn {
					t.Errorf("%v, started by %v: %v is to move", b, starter, turn)
				}
			}
		}
		if got, err := b.Starters(); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Fatalf("%v: got %v, %v; want %v", b, got, err, want)
		}
		if want != nil {
			counts["either"]++
		}
		if _, err := b.Result(); slices.Contains(want, game.X) {
			counts["X"]++
			if err == nil {
				counts["final"]++
			}
		} else if want == nil && err == nil {
			t.Errorf("%v passes for a result", b)
		}
	}
	wantCounts(t, counts, map[string]int{"X": 5478, "either": 8533, "final": 958})
}

func TestCasebook(t *testing.T) {
	book, err := os.ReadFile("testdata/casebook.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range strings.Split(strings.TrimSpace(string(book)), "\n\n")[1:] {
		lines := strings.Split(entry, "\n")
		t.Run(lines[0], func(t *testing.T) {
			b := board(t, strings.Join(lines[1:4], "/"))
			if got := []string{ruling(b), origin(b)}; !slices.Equal(got, lines[4:]) {
				t.Errorf("got %q, want %q", got, lines[4:])
			}
		})
	}
}

func ruling(b game.Board) string {
	switch v, err := b.Judge(); {
	case err != nil:
		return err.Error()
	case v.Winner != game.Empty:
		return fmt.Sprint(v, " ", v.Line.Direction(), " ", v.Line)
	case v.Finished:
		return "N finished"
	}
	return "N unfinished"
}

func origin(b game.Board) string {
	starters, err := b.Starters()
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%v", starters)
}

func TestBoardsAndSquaresReadBackExactly(t *testing.T) {
	for _, b := range everyBoard() {
		if got := board(t, b.String()); got != b {
			t.Fatalf("%v reads back as %v", b, got)
		}
	}
	for _, text := range []string{"", "XEOEXOEOX", "xeo/exo/eox", "XEO/EXO/EOQ", "XEO/EXO/EOX/", "XE/OEXO/EOX"} {
		if b, err := game.ParseBoard(text); err == nil {
			t.Errorf("%q reads as %v", text, b)
		}
	}
	for n, name := range strings.Fields("A1 B1 C1 A2 B2 C2 A3 B3 C3") {
		if s, err := game.Classic.ParseSquare(name); err != nil || int(s) != n || s.String() != name {
			t.Errorf("%s reads as %d, %v", name, s, err)
		}
	}
	for _, text := range []string{"", "A", "a1", "A0", "A4", "D1", "1A", "A1 ", "A11"} {
		if _, err := game.Classic.ParseSquare(text); !errors.Is(err, game.SquareError{Text: text}) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	boards := everyBoard()
	for n := 0; b.Loop(); n++ {
		_, _ = boards[n%len(boards)].Judge()
	}
}
