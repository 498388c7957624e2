package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/game"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func TestPerfectPlayOfAllPositions(t *testing.T) {
	counts := map[string]int{}
	for b, turn := range reached(game.X) {
		a := b.Analyse(turn)
		counts[a.Winner.String()]++
		for _, s := range b.Free() {
			next := b
			next[s] = turn
			v, _ := b.Judge()
			holds := !v.Finished && next.Analyse(turn.Opponent()).Winner == a.Winner
			if holds != slices.Contains(a.Best, s) {
				t.Fatalf("%v: best moves are %v, but %v holds: %t", b, a.Best, s, holds)
			}
		}
	}
	wantCounts(t, counts, map[string]int{"X": 2936, "O": 1474, "E": 1068})
}

// choices returns every move that the level makes in a position, given enough tries.
func choices(level game.Level, b game.Board, side game.Mark) []game.Square {
	random, seen := seeded(), []game.Square{}
	for range 100 {
		seen = append(seen, game.ChooseOnBoard(level, b, side, random))
	}
	slices.Sort(seen)
	return slices.Compact(seen)
}

func TestPerfectNeverLoses(t *testing.T) {
	for _, computer := range []game.Mark{game.X, game.O} {
		visited := map[game.Board]bool{}
		var explore func(game.Board, game.Mark)
		explore = func(b game.Board, turn game.Mark) {
			v, _ := b.Judge()
			if v.Winner == computer.Opponent() {
				t.Fatalf("as %v it lost %v", computer, b)
			}
			if v.Finished || visited[b] {
				return
			}
			visited[b] = true
			moves := b.Free()
			if turn == computer {
				moves = choices(game.Perfect, b, turn)
			}
			for _, s := range moves {
				next := b
				next[s] = turn
				explore(next, turn.Opponent())
			}
		}
		explore(game.Board{}, game.X)
	}
}

func TestWhatTheLevelsChoose(t *testing.T) {
	for _, c := range []struct {
		why, board string
		level      game.Level
		want       []game.Square
	}{
		{"it varies among equal moves", "EEE/EEE/EEE", game.Perfect, game.Board{}.Free()},
		{"it wins at once, though A2 and A3 win too", "XOE/EXE/EOE", game.Perfect, []game.Square{game.C3}},
		{"it wins in three and not in five", "XEE/EEE/EEO", game.Perfect, []game.Square{game.C1, game.A3}},
		{"it wins rather than blocks", "XXE/OOE/EEE", game.Medium, []game.Square{game.C1}},
		{"it blocks", "XEE/OOE/EXE", game.Medium, []game.Square{game.C2}},
		{"it sees nothing", "XXE/OOE/XOE", game.Easy, []game.Square{game.C1, game.C2, game.C3}},
	} {
		if got := choices(c.level, board(t, c.board), game.X); !slices.Equal(got, c.want) {
			t.Errorf("%s on %s: %s, but it plays %v", c.level, c.board, c.why, got)
		}
	}
}

func TestEachLevelIsStrongerThanTheOneBelow(t *testing.T) {
	const games = 4000
	levels, random := game.Levels(), seeded()
	for n, stronger := range levels[1:] {
		var wins, losses int
		for round := range games {
			side := []game.Mark{game.X, game.O}[round%2]
			switch duel(map[game.Mark]game.Level{side: stronger, side.Opponent(): levels[n]}, random) {
			case side:
				wins++
			case side.Opponent():
				losses++
			}
		}
		t.Logf("%s against %s: %d won, %d lost of %d", stronger, levels[n], wins, losses, games)
		if wins < 2*losses || wins < games/20 {
			t.Errorf("%s is not clearly stronger than %s", stronger, levels[n])
		}
	}
}

func duel(levels map[game.Mark]game.Level, random *rand.Rand) game.Mark {
	var b game.Board
	for turn := game.X; ; turn = turn.Opponent() {
		b[game.ChooseOnBoard(levels[turn], b, turn, random)] = turn
		if v, _ := b.Judge(); v.Finished {
			return v.Winner
		}
	}
}
