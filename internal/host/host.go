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

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/outage"
	"tictactoe/internal/store"
)

// ErrRepeated reports a request that was decided before. It gets no second answer.
var ErrRepeated = errors.New("the interaction was already handled")

// A Host runs every server's matches and events. It is safe for concurrent use.
type Host struct {
	store     *store.Store
	now       func() time.Time
	clocks    outage.Clocks
	tries     outage.Tries
	posted    atomic.Bool
	mind      *mind
	languages languages
}

// New returns a host over the store.
func New(s *store.Store, now func() time.Time) *Host {
	return &Host{store: s, now: now, mind: newMind()}
}

// A Call says who is asking, and where.
type Call struct {
	ID            id.Interaction
	Made          time.Time // The time in its ID, by the host's clock.
	Replayed      bool      // Discord kept it while the line was down.
	Guild         id.Guild
	Place         model.Place
	Locale        string // The server's; where the bot is absent, the member's.
	Channel       id.Channel
	Parent        id.Channel // The channel above, in a thread.
	By            model.Person
	Moderator     bool
	ForcedPrivate bool // The server shows the answer to nobody else.
}

// Work is one transaction on one server, at one moment.
type Work struct {
	*store.Tx
	guild  id.Guild
	now    time.Time
	asked  bool // By a member, who will get an answer.
	posted bool

	mind    *mind
	answers map[question]game.Square
	thought time.Duration // How long they took.
}

// change runs a member's request that counts as use of its place.
func change[T any](ctx context.Context, h *Host, call Call, fn func(*Work) (T, error)) (T, error) {
	if call.Place.HasBot() {
		return decide(ctx, h, call, fn)
	}
	return decide(ctx, h, call, func(w *Work) (none T, _ error) {
		if err := w.visit(call.By.ID); err != nil {
			return none, err
		}
		return fn(w)
	})
}

// decide runs a member's request once: a refusal is remembered too, so that
// Discord's repeating the request cannot turn it into a move.
func decide[T any](ctx context.Context, h *Host, call Call, fn func(*Work) (T, error)) (result T, err error) {
	err = h.Write(ctx, call.Guild, func(w *Work) error {
		if err := w.claim(call); err != nil {
			return err
		}
		w.asked = true
		result, err = fn(w)
		return err
	})
	if err == nil || errors.Is(err, ErrRepeated) || errors.Is(err, store.ErrUnavailable) {
		return result, err
	}
	if again := h.Write(ctx, call.Guild, func(w *Work) error { return w.claim(call) }); errors.Is(again, ErrRepeated) {
		return result, again
	}
	return result, err
}

// Write runs fn in a transaction that has the server to itself. If fn meets a
// [question], the computer thinks outside it, and fn runs again at the same moment.
func (h *Host) Write(ctx context.Context, guild id.Guild, fn func(*Work) error) error {
	start := Work{guild: guild, now: h.now(), mind: h.mind, answers: map[question]game.Square{}}
	for {
		w := start
		err := h.store.InTx(ctx, guild, func(tx *store.Tx) error {
			w.Tx = tx
			return fn(&w)
		})
		q, open := errors.AsType[question](err)
		if !open {
			if err == nil && w.posted {
				h.posted.Store(true)
			}
			return h.watch(start.now, err)
		}
		start.answers[q] = h.mind.answer(ctx, q)
		start.thought = h.now().Sub(start.now)
	}
}

// Read runs fn on a snapshot.
func Read[T any](ctx context.Context, h *Host, fn func(*store.Tx) (T, error)) (result T, err error) {
	began := h.now()
	err = h.store.Read(ctx, func(tx *store.Tx) error {
		result, err = fn(tx)
		return err
	})
	return result, h.watch(began, err)
}

func (w *Work) claim(call Call) error {
	w.Unhurried()
	fresh, err := w.Claim(call.ID)
	if err == nil && !fresh {
		return ErrRepeated
	}
	return err
}

// meet stores the server's language and these people's names, for later posts and tables.
func (w *Work) meet(call Call, people ...model.Person) error {
	var err error
	if call.Place.HasBot() { // Or visit has met the place, and the language is only the member's.
		err = w.MeetGuild(w.guild, call.Locale)
	}
	for n := 0; n < len(people) && err == nil; n++ {
		err = w.Meet(w.guild, people[n])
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
	return h.Write(ctx, 0, func(w *Work) error {
		_, err := w.Claim(id.Interaction(1 + rand.Int64N(math.MaxInt32))) // Older than any real one, so soon tidied away.
		return err
	})
}
