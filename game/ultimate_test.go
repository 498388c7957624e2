package game_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictactoe/game"
)

func countGames(p game.Position, depth int, counts []int) {
	legal := p.Legal()
	counts[depth] += len(legal)
	for _, s := range legal {
		if depth+1 < len(counts) {
			countGames(after(p, s), depth+1, counts)
		}
	}
}

func TestCountsOfUltimateGames(t *testing.T) {
	want := []int{81, 720, 6336, 55080, 473256, 4020960} // Only the last shows that a won board closes.
	got := make([]int, len(want))
	if countGames(game.Ultimate.Start(), 0, got); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhereUltimateMayBePlayed(t *testing.T) {
	const oWinsTheMiddle = "E5 D4 B2 E4 E2 F4 H2"
	at := func(name string) game.Square { return squares(t, game.Ultimate, name)[0] }
	for _, c := range []struct {
		moves, playable, square string
		err                     error
	}{
		{"", "#########", "I9", nil},
		{"D4", "#........", "E5", game.WrongBoardError{Square: at("E5"), First: at("A1"), Last: at("C3")}},
		{"F5", ".....#...", "F5", game.TakenError{Square: at("F5"), By: game.X}},
		{"F5", ".....#...", "G6", nil},
		{oWinsTheMiddle, "####.####", "D6", game.ClosedBoardError{Square: at("D6"), Winner: game.O}},
		{oWinsTheMiddle, "####.####", "A9", nil},
	} {
		p, playable := matchOf(t, game.Ultimate, c.moves).Position(), ""
		for _, small := range p.SmallBoards() {
			playable += map[bool]string{true: "#", false: "."}[small.Playable]
		}
		if _, err := p.Play(at(c.square)); !errors.Is(err, c.err) || playable != c.playable {
			t.Errorf("after %q, boards %s are playable, and %s gives %v", c.moves, playable, c.square, err)
		}
	}
}

func TestAPositionIsSpelledRowByRow(t *testing.T) {
	want := "EEEEEEXEE/EOEEEEEEE" + strings.Repeat("/EEEEEEEEE", 7)
	if got := matchOf(t, game.Ultimate, "G1 B2").Position().String(); got != want {
		t.Errorf("got %s", got)
	}
}

func randomUltimate(n uint64) game.Match {
	m, random := official(), seeded()
	for range n {
		random.Uint64()
	}
	for m.Variant = game.Ultimate; !m.Over(); {
		m = played(m, m.Position().Choose(game.Easy, random, game.Budget{}))
	}
	return m
}

func TestTheEngineProvesEndingsRightly(t *testing.T) {
	winners := map[game.Mark]bool{}
	for n := range uint64(150) {
		m := randomUltimate(100 * n)
		m.Moves = m.Moves[:len(m.Moves)-3]
		p, free := m.Position(), 0
		for _, small := range p.SmallBoards() {
			for _, s := range small.Squares {
				if !small.Verdict.Finished && p.At(s) == game.Empty {
					free++
				}
			}
		}
		if free > 10 {
			continue
		}
		want, e := exhaust(p), p.Evaluate(game.Budget{Positions: 200_000})
		if winners[want] = true; e.Estimated || e.Winner != want || exhaust(after(p, e.Move)) != want {
			t.Fatalf("game %d: %+v, but %s wins", n, e, want)
		}
	}
	if len(winners) != 3 {
		t.Errorf("the games showed only %v", winners)
	}
}

func TestAStoppedSearchStillMoves(t *testing.T) {
	stop := make(chan struct{})
	close(stop)
	p := matchOf(t, game.Ultimate, "D4").Position()
	for _, budget := range []game.Budget{{Positions: math.MaxInt, Stop: stop}, {Positions: 1}} {
		if s := p.Choose(game.Perfect, seeded(), budget); !slices.Contains(p.Legal(), s) {
			t.Errorf("it plays %d", s)
		}
	}
}

func TestAnUltimateReviewFindsTheTurningPoints(t *testing.T) {
	m := randomUltimate(0)
	steps := m.Review()
	first, last := steps[0], steps[len(steps)-1]
	if !first.Estimated || first.Mistake() || math.Abs(first.Score-0.5) > 0.15 {
		t.Errorf("the first move is reviewed as %+v", first)
	}
	if last.Estimated || last.After != m.Winner || last.Position != m.Position() {
		t.Errorf("the last move is reviewed as %+v", last)
	}
	if !slices.ContainsFunc(steps, game.Step.Mistake) {
		t.Error("a random game has no turning point")
	}
	if !reflect.DeepEqual(steps, m.Review()) {
		t.Error("the same game got another review")
	}
	if r := (game.Record{}).WithReview(game.X, steps); r.Moves != (len(steps)+1)/2 {
		t.Errorf("the record has %d of %d moves", r.Moves, len(steps))
	}
}

func BenchmarkUltimateReview(b *testing.B) {
	m := randomUltimate(0)
	b.ReportAllocs()
	for b.Loop() {
		m.Review()
	}
	b.ReportMetric(float64(len(m.Moves)), "moves")
}
