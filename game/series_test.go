package game_test

import (
	"errors"
	"testing"
	"time"

	"tictactoe/game"
)

// playSeries has player 1 win ('w'), draw ('d'), lose ('l') or stay away from
// ('a') each game, and returns the last.
func playSeries(t *testing.T, bestOf int, results string) game.Match {
	t.Helper()
	now := time.Unix(0, 0)
	m, _ := game.Challenge(1, 2, time.Minute, now)
	m.BestOf = bestOf
	for n, result := range results {
		if n > 0 {
			next, ok := m.Next(now)
			if !ok || next.X != m.O || !next.Begun() || next.Unanswered() || !next.Deadline.Equal(now.Add(time.Minute)) {
				t.Fatalf("%s: game %d is %+v", results, n+1, next)
			}
			m = next
		}
		switch own := m.Side(1); result {
		case 'w':
			m.Ending, m.Winner = game.Resigned, own
		case 'l':
			m.Ending, m.Winner = game.Resigned, own.Opponent()
		case 'd':
			m.Ending = game.Drawn
		case 'a':
			if own == game.O {
				m, _ = m.Play(2, game.Move{Square: game.B2}, now)
			}
			m = m.Expire(now.Add(time.Minute))
		}
	}
	return m
}

func TestASeriesEndsAsSoonAsItIsDecided(t *testing.T) {
	for _, c := range []struct {
		bestOf  int
		results string
		winner  game.PlayerID
	}{
		{3, "ww", 1}, {3, "wll", 2}, {3, "wdd", 1}, {3, "ddl", 2}, {3, "wdl", game.Nobody}, {3, "ddd", game.Nobody},
		{5, "wwdd", 1}, {7, "llll", 2}, {5, "wa", 2}, {5, "wwa", 2},
	} {
		m := playSeries(t, c.bestOf, c.results)
		side, settled := m.SeriesWinner()
		if _, more := m.Next(time.Time{}); more || !settled || m.Player(side) != c.winner {
			t.Errorf("best of %d, %s: winner %d, settled %t, more %t", c.bestOf, c.results, m.Player(side), settled, more)
		}
	}
}

func TestOnlyASettledSeriesHasARematch(t *testing.T) {
	if _, err := playSeries(t, 3, "w").Rematch(1, time.Time{}); !errors.Is(err, game.ErrUnfinished) {
		t.Errorf("in mid-series: got %v", err)
	}
	next, err := playSeries(t, 3, "ww").Rematch(2, time.Time{})
	if err != nil || next.BestOf != 3 || next.Series.Games() != 0 || next.Begun() {
		t.Errorf("afterwards: got %+v, %v", next, err)
	}
}
