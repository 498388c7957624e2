package game_test

import (
	"slices"
	"testing"

	"tictactoe/game"
)

func solved(p game.Position) game.Evaluation { return p.Evaluate(game.Budget{}) }

func TestOnlyTheCentreHoldsInMisere(t *testing.T) {
	if e := solved(game.Misere.Start()); e.Winner != game.Empty || !slices.Equal(e.Best, []game.Square{game.B2}) {
		t.Errorf("got %+v", e)
	}
	steps := matchOf(t, game.Misere, "A1").Review()
	if s := steps[0]; !s.Mistake() || s.Estimated || s.After != game.O || s.Loss != 0.5 {
		t.Errorf("a corner is reviewed as %+v", s)
	}
}

func TestXWinsVanishingFromAnEdge(t *testing.T) {
	e := solved(game.Vanishing.Start())
	if e.Winner != game.X || e.Moves != 13 || !slices.Equal(e.Best, squares(t, game.Vanishing, "B1 A2 C2 B3")) {
		t.Errorf("got %+v", e)
	}
}

func TestAllVanishingPositions(t *testing.T) {
	type state struct {
		trail string // The marks on the board, oldest first.
		turn  game.Mark
	}
	counts, longest := map[string]int{}, 0
	level := map[state]game.Position{{"", game.X}: game.Vanishing.Start()}
	for seen := map[state]bool{}; len(level) > 0; {
		next := map[state]game.Position{}
		for s, p := range level {
			if seen[s] || p.Result().Finished {
				continue
			}
			seen[s] = true
			e := solved(p)
			counts[map[game.Mark]string{s.turn: "wins", s.turn.Opponent(): "loses", game.Empty: "draws"}[e.Winner]]++
			if e.Winner == s.turn {
				longest = max(longest, e.Moves)
			}
			for _, square := range p.Legal() {
				trail := s.trail[max(0, len(s.trail)-5):] + string(rune(square))
				next[state{trail, s.turn.Opponent()}] = after(p, square)
			}
		}
		level = next
	}
	wantCounts(t, counts, map[string]int{"wins": 78613, "loses": 24268, "draws": 13193})
	if longest != 17 {
		t.Errorf("the longest forced win has %d moves", longest)
	}
}

func TestTheOldestMarkBlocksAndThenLeaves(t *testing.T) {
	leaving := func(moves string) (names string) {
		for _, side := range []game.Mark{game.X, game.O} {
			if s, ok := matchOf(t, game.Vanishing, moves).Position().Leaving(side); ok {
				names += side.String() + s.String()
			}
		}
		return names
	}
	for moves, want := range map[string]string{
		"A1 A2 B1 B2": "", "A1 A2 B1 B2 C2": "XA1", "A1 A2 B1 B2 C2 A3": "XA1OA2", "A1 A2 B1 B2 C2 A3 C1": "XB1OA2",
	} {
		if got := leaving(moves); got != want {
			t.Errorf("after %s, %q go next, want %q", moves, got, want)
		}
	}
	p := matchOf(t, game.Vanishing, "A1 A2 B1 B2 C2 A3").Position()
	if _, err := p.Play(game.A1); err == nil || after(p, game.C1).Board().String() != "EXX/OOX/OEE" {
		t.Errorf("playing on the oldest mark: %v; elsewhere: %s", err, after(p, game.C1).Board())
	}
}

// exhaust finds the winner under perfect play by trying every game.
func exhaust(p game.Position) game.Mark {
	if v := p.Result(); v.Finished {
		return v.Winner
	}
	winner := p.Turn().Opponent()
	for _, s := range p.Legal() {
		switch exhaust(after(p, s)) {
		case p.Turn():
			return p.Turn()
		case game.Empty:
			winner = game.Empty
		}
	}
	return winner
}

func TestAWinThatComesAfterTheLastMoveIsADraw(t *testing.T) {
	random, winners := seeded(), map[game.Mark]bool{}
	for range 60 {
		p := game.Vanishing.Start()
		for n := 0; !p.Result().Finished; n++ {
			if n >= 53 {
				want := exhaust(p)
				if winners[want] = true; solved(p).Winner != want {
					t.Fatalf("after %d moves, on %s, it expects %s and not %s", n, p.Board(), solved(p).Winner, want)
				}
			}
			moves := p.Legal()
			if level := slices.DeleteFunc(p.Legal(), func(s game.Square) bool {
				return solved(after(p, s)).Winner != game.Empty
			}); n < 53 && len(level) > 0 {
				moves = level
			}
			p = after(p, moves[random.IntN(len(moves))])
		}
	}
	if len(winners) != 3 {
		t.Errorf("the games showed only %v", winners)
	}
}

func TestPerfectTakesNoLongerThanItMust(t *testing.T) {
	random := seeded()
	for range 20 {
		p, moves := game.Vanishing.Start(), 0
		for ; !p.Result().Finished; moves++ {
			p = after(p, p.Choose(game.Perfect, random, game.Budget{}))
		}
		if p.Result().Winner != game.X || moves != 13 {
			t.Fatalf("%s won after %d moves", p.Result().Winner, moves)
		}
	}
}

func TestNoBoardUpsetsAnalyse(t *testing.T) {
	for _, b := range everyBoard() {
		v, err := b.Judge()
		if a := b.Analyse(game.O); (err != nil || v.Finished) && (a.Best != nil || a.Winner != v.Winner) {
			t.Fatalf("%s: %+v", b, a)
		}
	}
}
