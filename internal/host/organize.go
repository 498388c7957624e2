package host

import (
	"context"
	"errors"
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Create opens a tournament for sign-up in the caller's channel.
func (h *Host) Create(ctx context.Context, call Call, name string, format tournament.Format, rounds int, clock time.Duration) (model.Event, error) {
	return change(ctx, h, call, func(w *Work) (model.Event, error) {
		e, err := tournament.New(format, rounds, clock)
		if err == nil {
			err = w.checkNoTournament(call.Channel)
		}
		if err != nil {
			return model.Event{}, err
		}
		return w.addEvent(call, name, e)
	})
}

func (w *Work) checkNoTournament(channel id.Channel) error {
	event, err := w.TournamentIn(channel)
	if err != nil {
		return orElse(err, nil)
	}
	running, err := w.Event(w.guild, event)
	if err != nil {
		return err
	}
	return model.EventError{Name: running.Name, Err: model.ErrEventBusy}
}

func (w *Work) addEvent(call Call, name string, rules tournament.Event) (model.Event, error) {
	e := model.Event{Event: rules, Guild: call.Guild, Channel: call.Channel, Name: name, Organizer: call.By.ID}
	if _, err := w.EventNamed(call.Guild, name); err == nil {
		return e, model.EventError{Name: name, Err: model.ErrNameTaken}
	} else if !errors.Is(err, store.ErrNotFound) {
		return e, err
	}
	if err := w.meet(call); err != nil {
		return e, err
	}
	if err := w.AddEvent(&e); err != nil {
		return e, err
	}
	return e, w.SetLastEvent(call.Channel, e.ID)
}

// Join enters a player, at their own word or an organizer's.
func (h *Host) Join(ctx context.Context, call Call, which Which, player model.Person) (model.Event, error) {
	return h.changeEvent(ctx, call, which, func(w *Work, e model.Event) (tournament.Event, error) {
		if err := w.meet(call, player); err != nil {
			return e.Event, err
		}
		return e.Join(player.ID)
	})
}

// Leave takes a player off the roster, or withdraws them.
func (h *Host) Leave(ctx context.Context, call Call, which Which, player game.PlayerID) (model.Event, error) {
	return h.changeEvent(ctx, call, which, func(w *Work, e model.Event) (tournament.Event, error) {
		next, err := e.Leave(player)
		if p, _ := e.OpenPairing(player); err == nil && player == call.By.ID && p.Phase == tournament.PlayingHere {
			err = w.walkOut(e.Threads[p.Number], player)
		}
		return next, err
	})
}

// walkOut resigns the game of a player who leaves, or leaving would dodge a
// rated loss. The event has no use for it, as the whole pairing is forfeited.
func (w *Work) walkOut(thread id.Channel, player game.PlayerID) error {
	m, err := w.LatestMatch(thread)
	if err != nil || m.Over() || len(m.Moves) == 0 {
		return err
	}
	if m.Match, err = m.Resign(player); err != nil {
		return err
	}
	if err := w.saveScored(&m); err != nil {
		return err
	}
	return w.Post(model.BoardPost(m))
}

// Start seeds the field and pairs the first round. In a tournament that is
// running it tries again to open the threads that could not be opened, and says so.
func (h *Host) Start(ctx context.Context, call Call) (_ model.Event, reopened bool, _ error) {
	e, err := h.changeEvent(ctx, call, Which{}, func(w *Work, e model.Event) (tournament.Event, error) {
		if reopened = slices.ContainsFunc(e.Pairings, lacksThread); reopened {
			return reopen(e.Event)
		}
		return w.seed(e.Event)
	})
	return e, reopened, err
}

func lacksThread(p tournament.Pairing) bool { return p.Hold == tournament.NoThread }

func reopen(e tournament.Event) (_ tournament.Event, err error) {
	for _, p := range e.Pairings {
		if lacksThread(p) && err == nil {
			e, err = e.Reopen(p.Number)
		}
	}
	return e, err
}

func (w *Work) seed(e tournament.Event) (tournament.Event, error) {
	ratings := map[game.PlayerID]float64{}
	for _, entrant := range e.Entrants {
		m, err := w.Member(w.guild, entrant.Player)
		if err := orElse(err, nil); err != nil {
			return e, err
		}
		ratings[entrant.Player] = m.Rating.Value
	}
	return e.Start(ratings)
}

// Cancel stops an event and its games.
func (h *Host) Cancel(ctx context.Context, call Call, which Which) (model.Event, error) {
	return h.changeEvent(ctx, call, which, func(_ *Work, e model.Event) (tournament.Event, error) { return e.Cancel() })
}

// Finish ends an unpaired event.
func (h *Host) Finish(ctx context.Context, call Call, which Which) (model.Event, error) {
	return h.changeEvent(ctx, call, which, func(_ *Work, e model.Event) (tournament.Event, error) { return e.Finish() })
}

// Rule records the caller's ruling on a pairing.
func (h *Host) Rule(ctx context.Context, call Call, which Which, pairing int, decision tournament.Decision, reason string) (model.Event, error) {
	return h.changeEvent(ctx, call, which, func(w *Work, e model.Event) (tournament.Event, error) {
		next, err := e.Rule(tournament.Ruling{Pairing: pairing, Decision: decision, By: call.By.ID, Reason: reason, At: w.now})
		if err == nil && e.Over() && !next.Over() {
			err = w.checkResumable(call, e, next)
		}
		if err != nil {
			return next, err
		}
		return next, w.meet(call, call.By)
	})
}

// checkResumable makes sure that a finished knockout, once corrected, still has
// its players and its channel.
func (w *Work) checkResumable(call Call, e model.Event, next tournament.Event) error {
	switch {
	case slices.ContainsFunc(next.Pairings, func(p tournament.Pairing) bool { return p.Open() && (model.Erased(p.First) || model.Erased(p.Second)) }):
		return model.ErrPlayerGone
	case call.Channel != e.Channel && call.Parent != e.Channel:
		return model.ErrOtherChannel
	}
	return w.checkNoTournament(e.Channel)
}
