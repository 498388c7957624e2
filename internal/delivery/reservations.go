package delivery

import (
	"context"
	"errors"
	"sync"

	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// stranded holds the messages whose reservations the database may not have ended.
type stranded struct {
	mu       sync.Mutex
	messages []id.Message
}

func (s *stranded) add(message id.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages = append(s.messages, message)
}

func (s *stranded) takeAll() (all []id.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	all, s.messages = s.messages, nil
	return all
}

// redrawAlone reserves a message first, or another process would make the same edit, perhaps after a later one.
func (c *Courier) redrawAlone(ctx context.Context, v *Visit) (Result, error) {
	var taken bool
	err := c.host.Write(ctx, v.guild, func(w *host.Work) (err error) {
		now := c.host.Now()
		taken, err = w.TakeCopy(v.message, now, now.Add(sendLease))
		return err
	})
	if err != nil {
		return Retried, err
	} else if !taken {
		return Needless, nil
	}
	result, err := c.redraw(ctx, v)
	if errors.Is(err, store.ErrUnavailable) {
		c.stranded.add(v.message)
	}
	return result, err
}

// release ends a redraw's reservation and acts on its fate.
func (c *Courier) release(ctx context.Context, job commission, follow func(*host.Work) error) error {
	return c.host.Write(ctx, job.Guild, func(w *host.Work) error {
		if err := w.ReleaseCopy(job.Message); err != nil {
			return err
		}
		return follow(w)
	})
}

// releaseStranded spares messages the rest of their lease, once the database is back.
func (c *Courier) releaseStranded(ctx context.Context) (err error) {
	for _, message := range c.stranded.takeAll() {
		if err == nil {
			err = c.host.Write(ctx, 0, func(w *host.Work) error { return w.ReleaseCopy(message) })
		}
		if err != nil {
			c.stranded.add(message)
		}
	}
	return err
}
