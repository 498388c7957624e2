// Package host holds the use cases. Each loads what it needs, asks the rules,
// and saves, in one transaction; its caller tells Discord afterwards.
package host

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"tictactoe/game/rating"
	"tictactoe/internal/id"
	"tictactoe/internal/store"
)

// A Host runs every server's matches and events. It is safe for concurrent use.
type Host struct {
	store     *store.Store
	now       func() time.Time
	clocks    clocks
	posted    atomic.Bool
	sightings sightings
}

// New returns a host over the store.
func New(s *store.Store, now func() time.Time) *Host {
	return &Host{store: s, now: now, clocks: clocks{shards: map[id.Shard]clockState{}}}
}

// A Call says who is asking, and where.
type Call struct {
	ID        id.Interaction
	Guild     id.Guild
	Locale    string // The server's.
	Channel   id.Channel
	Parent    id.Channel // The channel above, in a thread.
	By        store.Person
	Moderator bool
}

// work is one transaction on one server, at one moment.
type work struct {
	*store.Tx
	guild  id.Guild
	now    time.Time
	posted bool
}

// change runs a member's request. Each is decided once: a refusal is remembered
// too, so that Discord's repeating the request cannot turn it into a move.
func change[T any](ctx context.Context, h *Host, call Call, fn func(*work) (T, error)) (result T, err error) {
	err = h.write(ctx, call.Guild, func(w *work) error {
		if err := w.claim(call); err != nil {
			return err
		}
		result, err = fn(w)
		return err
	})
	if err == nil || errors.Is(err, ErrRepeated) || errors.Is(err, store.ErrUnavailable) {
		return result, err
	}
	if again := h.write(ctx, call.Guild, func(w *work) error { return w.claim(call) }); errors.Is(again, ErrRepeated) {
		return result, again
	}
	return result, err
}

func (h *Host) write(ctx context.Context, guild id.Guild, fn func(*work) error) error {
	w := &work{guild: guild, now: h.now()}
	err := h.store.InTx(ctx, guild, func(tx *store.Tx) error {
		w.Tx = tx
		return fn(w)
	})
	if err == nil && w.posted {
		h.posted.Store(true)
	}
	return h.watch(err)
}

func read[T any](ctx context.Context, h *Host, fn func(*store.Tx) (T, error)) (result T, err error) {
	err = h.store.Read(ctx, func(tx *store.Tx) error {
		result, err = fn(tx)
		return err
	})
	return result, h.watch(err)
}

// watch stops the clocks when the database fails: someone may have been unable to move.
func (h *Host) watch(err error) error {
	if errors.Is(err, store.ErrUnavailable) {
		h.clocks.stopAll()
	}
	return err
}

func (w *work) claim(call Call) error {
	fresh, err := w.Claim(call.ID)
	if err == nil && !fresh {
		return ErrRepeated
	}
	return err
}

// meet stores the server's language and these people's names, for later posts and tables.
func (w *work) meet(call Call, people ...store.Person) error {
	err := w.MeetGuild(w.guild, call.Locale)
	for n := 0; n < len(people) && err == nil; n++ {
		err = w.Meet(w.guild, people[n], rating.New())
	}
	return err
}

// orElse names what was not found.
func orElse(err, missing error) error {
	if errors.Is(err, store.ErrNotFound) {
		return missing
	}
	return err
}

// dice draws from the runtime's generator, which is safe for concurrent use.
var dice = rand.New(runtimeSource{})

type runtimeSource struct{}

func (runtimeSource) Uint64() uint64 { return rand.Uint64() }

// Now returns the time by which the host's deadlines run.
func (h *Host) Now() time.Time { return h.now() }

// Ping reports whether the database can be written to.
func (h *Host) Ping(ctx context.Context) error {
	return h.write(ctx, 0, func(w *work) error {
		_, err := w.Claim(id.Interaction(1 + rand.Int64N(math.MaxInt32))) // Older than any real one, so soon tidied away.
		return err
	})
}
