package host

import (
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// The turn begins at second 0, and the line is down from 2 until 10.
func TestAnOutageTakesFromThinkingTimeOnlyWhatItKeptAPlayerFrom(t *testing.T) {
	for name, c := range map[string]struct {
		moved    int
		replayed bool
		back     bool          // The sweep has made the outage good.
		ahead    time.Duration // Our clock, of Discord's.
		refused  []int         // Earlier tries.
		unseen   bool          // The board's showing is not stored yet.
		want     int
	}{
		"a move made before it":                {moved: 1, want: 1},
		"one made in it, which Discord kept":   {moved: 4, replayed: true, want: 4},
		"the same, handled after the sweep":    {moved: 4, replayed: true, back: true, want: 4},
		"one made again as soon as could be":   {moved: 10, want: 2},
		"one made later":                       {moved: 13, back: true, want: 5},
		"the same, with our clock an hour out": {moved: 13, back: true, ahead: time.Hour, want: 5},
		"one that was refused in it":           {moved: 13, back: true, refused: []int{3, 7}, want: 2},
		"one that was refused before it":       {moved: 13, back: true, refused: []int{1}, want: 1},
		"one that was refused after it":        {moved: 13, back: true, refused: []int{11}, want: 3},
		"one refused in an earlier turn":       {moved: 13, back: true, refused: []int{-5}, want: 5},
		"one on a board that has just come":    {moved: 13, back: true, unseen: true, want: 0},
	} {
		t.Run(name, func(t *testing.T) {
			const turn = 1 << 32 // In milliseconds of Discord's epoch.
			made := func(second int) id.Interaction { return id.Interaction(turn+second*1000) << 22 }
			second, shard := 0, id.Shard{Count: 1}
			h := New(nil, func() time.Time { return made(second).Time().Add(c.ahead) })
			sweep := func() { _ = h.clocks.Start(shard, h.now, func() error { return nil }) }

			sweep()
			m, _ := game.Official(1, 2, time.Minute, h.now())
			m.Started, second = made(0).Time(), 2
			h.Pause(shard, 0)
			if second = 10; c.back {
				sweep()
			}
			board := id.Message(1)
			if c.unseen {
				board = 0
			}
			for _, second := range c.refused {
				h.TurnedAway(Call{ID: made(second)})
			}
			call := Call{ID: made(c.moved), Made: made(c.moved).Time().Add(c.ahead), Replayed: c.replayed}
			m, err := h.madeGood(&Work{now: h.now()}, call, model.Match{Match: m, Message: board})
			if err == nil {
				m, err = m.Play(1, game.Move{Square: game.A1, At: call.ID.Time()}, h.now())
			}
			if got := m.Thinking(game.X); err != nil || got != time.Duration(c.want)*time.Second {
				t.Errorf("thought for %v (%v), want %d s", got, err, c.want)
			}
		})
	}
}
