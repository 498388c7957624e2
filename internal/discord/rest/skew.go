package rest

import (
	"net/http"
	"sync"
	"time"

	"tictactoe/internal/id"
)

// A skew is how far our clock is ahead of Discord's. It is needed to tell an
// interaction's age from its ID, whatever the machine's clock says.
type skew struct {
	now func() time.Time

	mu    sync.Mutex
	ahead time.Duration
}

// age returns how long ago the interaction was made. If it seems to have arrived
// before that, the skew was too high, and is lowered.
func (s *skew) age(i id.Interaction) time.Duration {
	apparent := s.now().Sub(i.Time())
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ahead = min(s.ahead, apparent)
	return apparent - s.ahead
}

// learn raises the skew if a response seems to be dated before its request.
func (s *skew) learn(asked time.Time, res *http.Response) {
	dated, err := http.ParseTime(res.Header.Get("Date"))
	if err != nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ahead = max(s.ahead, asked.Sub(dated.Add(time.Second))) // A date is in whole seconds.
}
