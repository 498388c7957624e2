package view

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe/game"
	"tictactoe/game/puzzle"
	"tictactoe/internal/model"
)

// attempts plays through a fortnight with every variant in it, and makes some wrong moves.
func attempts() (all []puzzle.Attempt) {
	var a puzzle.Attempt
	for day := range puzzle.Day(14) {
		a = a.On(21915 + day)
		for all = append(all, a); !a.Solved; all = append(all, a) {
			square := a.Position().Evaluate(game.Budget{}).Move
			if a.Mistakes == 0 {
				square = a.Position().Legal()[0]
			}
			a, _ = a.Play(square)
		}
	}
	return all
}

func (g *gallery) puzzles() {
	for number := 1; number <= 10; number++ {
		extra := puzzle.Attempt{Extra: number}
		for _, square := range extra.Position().Legal() {
			tried, _ := extra.Play(square)
			g.add(g.v.Puzzle(tried, nil))
		}
	}
	g.add(g.v.Puzzle(lostAtOnce(), nil))
	for _, a := range attempts() {
		g.add(g.v.Puzzle(a, model.ErrPuzzleOver))
		if a.Solved {
			g.add(g.v.SharedPuzzle(model.Person{ID: member(0), Name: g.text.name}, a))
		}
	}
}

func TestASharedPuzzleGivesNothingAway(t *testing.T) {
	for _, a := range slices.DeleteFunc(attempts(), func(a puzzle.Attempt) bool { return !a.Solved }) {
		m := In("en").SharedPuzzle(model.Person{ID: member(0), Name: "alice"}, a)
		if regexp.MustCompile(`[A-C][1-3]`).MatchString(m.Content) || len(slices.Concat(m.Rows...)) != 1 || m.Private {
			t.Errorf("shared: %+v", m)
		}
	}
}

func TestTheMarkNumberedOneLeavesNext(t *testing.T) {
	for _, a := range attempts() {
		p := a.Position()
		for square, b := range slices.Concat(puzzleSquares(a)...) {
			mark := p.At(game.Square(square))
			leaving, leaves := p.Leaving(mark)
			if want := !a.Solved && mark != game.Empty && leaves && int(leaving) == square; strings.HasSuffix(b.Label, "¹") != want {
				t.Errorf("after %v, %s is labelled %s", a.History(), game.Square(square), b.Label)
			}
		}
	}
}

// lostAtOnce finds an attempt whose wrong move makes a line in misère, and so has no reply.
func lostAtOnce() puzzle.Attempt {
	for a := (puzzle.Attempt{Extra: 1}); ; a.Extra++ {
		for _, square := range a.Position().Legal() {
			if next, _ := a.Position().Play(square); next.Ending() == game.OwnLine {
				a.Wrong = []game.Square{square}
				return a
			}
		}
	}
}
