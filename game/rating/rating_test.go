package rating_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"tictactoe/game/rating"
)

func ExampleRating_After() {
	winner := rating.New().After(rating.Result{Opponent: rating.New(), Score: 1})
	fmt.Printf("%.0f, provisional: %t\n", winner.Value, winner.Provisional())
	// Output: 1662, provisional: true
}

func TestGlickmansExample(t *testing.T) {
	got := rating.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.After(
		rating.Result{Opponent: rating.Rating{Value: 1400, Deviation: 30}, Score: 1},
		rating.Result{Opponent: rating.Rating{Value: 1550, Deviation: 100}, Score: 0},
		rating.Result{Opponent: rating.Rating{Value: 1700, Deviation: 300}, Score: 0},
	)
	if text := fmt.Sprintf("%.6f %.6f %.8f", got.Value, got.Deviation, got.Volatility); text != "1464.050671 151.516524 0.05999598" {
		t.Errorf("got %s", text)
	}
}

func TestAPeriodWithoutGamesOnlyAddsDoubt(t *testing.T) {
	got := rating.Rating{Value: 1700, Deviation: 200, Volatility: 0.06}.After()
	if math.Abs(got.Value-1700) > 1e-9 || math.Abs(got.Deviation-200.2714) > 1e-3 {
		t.Errorf("got %+v", got)
	}
	if got := rating.New().After(); got != rating.New() {
		t.Errorf("doubt grew past a newcomer's: %+v", got)
	}
}

func TestDrawsSettleARating(t *testing.T) {
	r, games := rating.New(), 0
	for ; r.Provisional(); games++ {
		r = r.After(rating.Result{Opponent: r, Score: 0.5})
	}
	if games < 10 || games > 15 || r.Value != 1500 {
		t.Errorf("after %d draws: %+v", games, r)
	}
}

func TestABreakCountsAsAnEmptyPeriodForEveryFiveDays(t *testing.T) {
	start := rating.Rating{Value: 1700, Deviation: 60, Volatility: 0.06}
	for days, periods := range map[time.Duration]int{-30: 0, 0: 0, 4: 0, 5: 1, 365: 73, 36500: 7300} {
		want := start
		for range periods {
			want = want.After()
		}
		got := start.AfterBreak(days * 24 * time.Hour)
		if got.Value != start.Value || math.Abs(got.Deviation-want.Deviation) > 1e-6 {
			t.Errorf("after %d days: got %+v, want %+v", days, got, want)
		}
	}
}
