package delivery

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"tictactoe/internal/host"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

type sightings struct {
	writing sync.Mutex // Held while a batch is written. The next batch fills meanwhile.

	mu      sync.Mutex
	open    *batch
	unsaved []model.Receipt // The database was down.
}

// A batch is the sightings of clicked messages that share a transaction.
type batch struct {
	notes []*note
	done  chan struct{}
	err   error
}

type note struct {
	model.Receipt
	known bool // Its message is.
}

// note returns once the sighting is stored, and calls queued when its place in
// the order is settled. Whoever opens a batch writes it for all who join.
func (q *sightings) note(ctx context.Context, h *host.Host, s model.Receipt, queued func()) (known bool, err error) {
	n := &note{Receipt: s}
	q.mu.Lock()
	opener := q.open == nil
	if opener {
		q.open = &batch{done: make(chan struct{})}
	}
	b := q.open
	b.notes = append(b.notes, n)
	q.mu.Unlock()
	queued()

	if opener {
		q.writing.Lock()
		defer q.writing.Unlock()
		q.mu.Lock()
		q.open = nil
		q.mu.Unlock()
		b.err = h.Write(ctx, 0, b.save)
		close(b.done)
	}
	<-b.done
	return n.known, b.err
}

func (b *batch) save(w *host.Work) (err error) {
	// Rows are locked in the order of their matches here as everywhere, or PostgreSQL could deadlock.
	slices.SortStableFunc(b.notes, func(x, y *note) int { return cmp.Compare(x.Match, y.Match) })
	for _, n := range b.notes {
		if n.Kind == model.CardBoard && !n.Final && !n.Late && n.Version != model.Unknown {
			err = w.NoteShown(n.Match, n.Moves, n.Message)
		}
		if err == nil {
			n.known, err = w.NoteDrawn(n.Message, n.Version)
		}
		if err == nil && n.Final {
			err = w.RetireCopy(n.Message)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// sighted stores a sighting in a transaction of its own, now or once the database is back.
func (c *Cards) sighted(ctx context.Context, s model.Receipt) error {
	err := c.host.Write(ctx, s.Guild, func(w *host.Work) error { return w.Sighted(s) })
	if !errors.Is(err, store.ErrUnavailable) {
		return err
	}
	c.sightings.mu.Lock()
	defer c.sightings.mu.Unlock()
	c.sightings.unsaved = append(c.sightings.unsaved, s)
	return nil
}

// catchUp tries again to store what the database was down for.
func (c *Cards) catchUp(ctx context.Context) (err error) {
	c.sightings.mu.Lock()
	unsaved := c.sightings.unsaved
	c.sightings.unsaved = nil
	c.sightings.mu.Unlock()
	for _, s := range unsaved {
		err = errors.Join(err, c.sighted(ctx, s))
	}
	return err
}
