package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/game"
)

var monday = DayOf(time.Date(2026, time.January, 5, 0, 0, 0, 0, time.UTC))

const tenYears = 3653

func evaluation(a Attempt) game.Evaluation { return a.Position().Evaluate(game.Budget{}) }

func play(t *testing.T, a Attempt, s game.Square) Attempt {
	t.Helper()
	a, err := a.Play(s)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func solve(t *testing.T, a Attempt) Attempt {
	t.Helper()
	for !a.Solved {
		a = play(t, a, evaluation(a).Move)
	}
	return a
}

// Attempts in databases rest on these: add cases, but change none.
func TestDaysKeepTheirPuzzles(t *testing.T) {
	for date, want := range map[string]string{
		"2026-12-28": "classic [A3 A1 C1 B2]",
		"2026-12-29": "misere [C3 C1 C2 A1]",
		"2026-12-30": "vanishing [A1 B2 C1 C2 A3 B3]",
		"2027-01-03": "vanishing [A1 A3 B2 B1 C1 A2]",
		"2030-01-04": "vanishing [C2 C3 B3 B2 A2 A3]",
		"2030-01-07": "classic [A1 A2 B3 C2]",
		"2030-01-08": "classic [C2 C1 B3 B1]",
	} {
		at, _ := time.Parse(time.DateOnly, date)
		a := Attempt{Day: DayOf(at)}
		if got := fmt.Sprintf("%v %v", a.Position().Variant(), a.History()); got != want {
			t.Errorf("%q: %q,", date, got)
		}
	}
}

func TestADayEndsAtMidnightUTC(t *testing.T) {
	midnight := monday.Start().In(time.FixedZone("far east", 13*3600))
	if DayOf(midnight) != monday || DayOf(midnight.Add(-time.Nanosecond)) != monday-1 {
		t.Errorf("%v is not where day %d begins", midnight, monday)
	}
}

func TestEachHasOneRightFirstMoveAndTheLongestDefence(t *testing.T) {
	for day := monday; day < monday+tenYears; day++ {
		a, right := Attempt{Day: day}, 0
		for _, s := range a.Position().Legal() {
			right += 1 - play(t, a, s).Mistakes
		}
		end := solve(t, a)
		if right != 1 || end.Position().Result().Winner != a.Position().Turn() || len(end.Moves) != evaluation(a).Moves || end.Mistakes != 0 {
			t.Fatalf("%v has %d right first moves, and ends as %+v", a.Position(), right, end)
		}
	}
}

func TestTheWeekGetsHarder(t *testing.T) {
	for day := monday; day < monday+tenYears; day++ {
		today, before := evaluation(Attempt{Day: day}).Moves, evaluation(Attempt{Day: day - 1}).Moves
		if weekday := day.Start().Weekday(); weekday != time.Monday && today < before || weekday == time.Monday && today > 3 {
			t.Fatalf("%v takes %d moves, after %d", day.Start(), today, before)
		}
	}
}

// looks spells a puzzle in each of its eight turns, without the help of shape.
func looks(a Attempt) (all []string) {
	p, history := a.Position(), a.History()
	cells := slices.Repeat([]string{"."}, 9)
	for n, s := range history {
		if p.At(s) != game.Empty {
			if cells[s] = fmt.Sprint(p.At(s) == p.Turn()); p.Variant() == game.Vanishing {
				cells[s] = fmt.Sprint(len(history) - n)
			}
		}
	}
	for n := range 8 {
		c := cells
		if cells = []string{c[6], c[3], c[0], c[7], c[4], c[1], c[8], c[5], c[2]}; n == 4 {
			cells = slices.Concat(c[6:], c[3:6], c[:3])
		}
		all = append(all, p.Variant().String()+strings.Join(cells, " "))
	}
	return all
}

func TestNoneRepeatsWithinAYearEvenTurned(t *testing.T) {
	last, variants := map[string]Day{}, map[game.Variant]bool{}
	for day := monday; day < monday+tenYears; day++ {
		a := Attempt{Day: day}
		look := slices.Min(looks(a))
		if day-last[look] <= 366 {
			t.Fatalf("%v repeats %v", day.Start(), last[look].Start())
		}
		last[look], variants[a.Position().Variant()] = day, true
	}
	if len(variants) != 3 {
		t.Errorf("the variants are %v", variants)
	}
}

func TestAWrongMoveIsCountedOnceAndNotMade(t *testing.T) {
	a := Attempt{Day: monday + 3}
	right := evaluation(a).Move
	wrong := slices.DeleteFunc(a.Position().Legal(), func(s game.Square) bool { return s == right })[0]
	tried := play(t, play(t, a, wrong), wrong)
	if tried.Mistakes != 1 || tried.Position() != a.Position() {
		t.Errorf("after a wrong move twice: %+v", tried)
	}
	if on := play(t, tried, right); on.Mistakes != 1 || on.Wrong != nil || len(on.Moves) != 2 {
		t.Errorf("after the right one: %+v", on)
	}
	last, _ := a.Position().Last()
	if after, err := a.Play(last); err == nil || after.Mistakes != 0 {
		t.Errorf("a taken square gives %+v, %v", after, err)
	}
}

func TestAStreakNeedsEveryDay(t *testing.T) {
	two := solve(t, solve(t, Attempt{}.On(monday)).On(monday+1))
	again, _ := two.Play(game.A1)
	for name, c := range map[string]struct {
		Attempt
		want int
	}{
		"two days":       {two, 2},
		"played on":      {again, 2},
		"the next day":   {two.On(monday + 2), 2},
		"a day unsolved": {two.On(monday + 2).On(monday + 3), 0},
		"a day skipped":  {solve(t, two.On(monday+3)), 1},
		"a clock behind": {two.On(monday), 2},
	} {
		if c.Streak != c.want {
			t.Errorf("%s: the streak is %d, want %d", name, c.Streak, c.want)
		}
	}
}
