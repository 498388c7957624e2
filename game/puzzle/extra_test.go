package puzzle

import (
	"reflect"
	"testing"

	"tictactoe/game"
)

func TestExtraPuzzlesRepeatNeitherEachOtherNorTheComingYear(t *testing.T) {
	type problem struct {
		game.Variant
		shape
	}
	for day := monday; day < monday+7; day++ {
		seen := map[problem]bool{}
		note := func(a Attempt) (isNew bool) {
			s := problem{a.puzzle().variant, a.puzzle().shape(a.Position())}
			isNew = !seen[s]
			seen[s] = true
			return isNew
		}
		for ahead := range Day(366) {
			note(Attempt{Day: day + ahead})
		}
		person := Attempt{Day: day}
		for n := range 900 {
			person.LastExtra = person.NextExtra()
			if !note(Attempt{Extra: person.LastExtra}) {
				t.Fatalf("on day %d, extra puzzle %d is a repeat", day, n+1)
			}
		}
	}
}

func TestAnExtraPuzzleResumesFromItsTriesAndAddsNoStreak(t *testing.T) {
	for number := 1; number <= 30; number++ {
		a := Attempt{Extra: number}
		for !a.Solved {
			a = play(t, a, a.Position().Legal()[0])
			if resumed, err := ResumeExtra(number, a.Tries(), a.Mistakes); err != nil || !reflect.DeepEqual(resumed, a) {
				t.Fatalf("%+v resumes as %+v, %v", a, resumed, err)
			}
			if !a.Solved {
				a = play(t, a, evaluation(a).Move)
			}
		}
		if a.Streak != 0 {
			t.Errorf("puzzle %d gave a streak", number)
		}
	}
}

func TestARefutationLeavesTheSolverNoWin(t *testing.T) {
	for number := 1; number <= len(allPuzzles()); number++ {
		a := Attempt{Extra: number}
		start := a.Position()
		for _, wrong := range start.Legal() {
			reply, winner, exists := a.Refutation(wrong)
			if wrong == evaluation(a).Move || !exists {
				continue
			}
			p, _ := start.Play(wrong)
			p, err := p.Play(reply)
			if got := p.Evaluate(game.Budget{}).Winner; err != nil || got != winner || got == start.Turn() {
				t.Errorf("puzzle %d: after %s and %s the winner is %s, not %s (%v)", number, wrong, reply, got, winner, err)
			}
		}
	}
}
