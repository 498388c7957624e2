package rest

import (
	"net/http"
	"testing"
	"time"

	"tictactoe/internal/id"
)

func TestAnInteractionsAgeHoldsWhateverOurClockSays(t *testing.T) {
	const made = id.Interaction(1 << 60)
	discord := made.Time()
	var off time.Duration
	s := skew{now: func() time.Time { return discord.Add(off) }}
	for _, off = range []time.Duration{0, time.Hour, -time.Hour, 4 * time.Second, -4 * time.Second, 0} {
		s.learn(s.now(), &http.Response{Header: http.Header{"Date": {discord.UTC().Format(http.TimeFormat)}}})
		fresh, replayed := s.age(made), s.age(made.Earlier(5*time.Second))
		if fresh < 0 || fresh > time.Second || replayed-fresh != 5*time.Second {
			t.Errorf("with our clock off by %v: ages of %v and %v, want 0s and 5s, or up to 1s more", off, fresh, replayed)
		}
	}
}
