package host

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// sightingGap spaces the writes of sightings, so that a busy bot pays for one
// sync between many moves. One lost in a crash only gets its board posted again.
const sightingGap = 20 * time.Millisecond

type sightings struct {
	mu      sync.Mutex
	waiting []model.Sighting
	written time.Time
}

// ShownLate gives the player to move the time that a slow answer took from them.
func (h *Host) ShownLate(ctx context.Context, guild id.Guild, s model.Sighting) error {
	return h.Write(ctx, guild, func(w *Work) error {
		if err := w.NoteSighting(s); err != nil {
			return err
		}
		return w.editMatch(s.Match, func(m *model.Match) {
			if len(m.Moves) == s.Moves {
				m.Match = m.Rewind(w.now)
			}
		})
	})
}

// Shown notes that an answer has put a board before its channel. Whoever finds
// no others waiting writes for all who come in the meantime.
func (h *Host) Shown(ctx context.Context, s model.Sighting) error {
	q := &h.sightings
	q.mu.Lock()
	q.waiting = append(q.waiting, s)
	writer, pause := len(q.waiting) == 1, time.Until(q.written.Add(sightingGap))
	q.mu.Unlock()
	if !writer {
		return nil
	}

	time.Sleep(pause)
	q.mu.Lock()
	batch := q.waiting
	q.waiting, q.written = nil, time.Now()
	q.mu.Unlock()
	// Rows are locked in the order of their IDs here as everywhere, or PostgreSQL could deadlock.
	slices.SortStableFunc(batch, func(a, b model.Sighting) int { return cmp.Compare(a.Match, b.Match) })
	return h.Write(ctx, 0, func(w *Work) (err error) {
		for n := 0; n < len(batch) && err == nil; n++ {
			err = w.NoteSighting(batch[n])
		}
		return err
	})
}
