package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Work is one transaction on one server, at one moment.
type Work struct {
	*store.Tx
	guild  id.Guild
	now    time.Time
	asked  bool // By a member, who will get an answer.
	posted bool

	roleRefusal error // See [Call].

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
		if err := w.noteUseWithoutBot(call.By.ID); err != nil {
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
		w.asked, w.roleRefusal = true, call.RoleRefusal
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
			return h.watch(err)
		}
		start.answers[q] = h.mind.answer(ctx, q)
		start.thought = h.now().Sub(start.now)
	}
}

// Read runs fn on a snapshot.
func Read[T any](ctx context.Context, h *Host, fn func(*store.Tx) (T, error)) (result T, err error) {
	err = h.store.Read(ctx, func(tx *store.Tx) error {
		result, err = fn(tx)
		return err
	})
	return result, h.watch(err)
}

func (w *Work) claim(call Call) error {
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
