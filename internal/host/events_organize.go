package host

import (
	"context"
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// A Plan is what an organizer chooses for a tournament.
type Plan struct {
	Name        string
	Format      tournament.Format
	Rounds      int
	Clock       time.Duration
	ReadyWithin time.Duration
	Variant     game.Variant
	Decider     *game.Variant // Nil for the usual one.
	Schedule    model.Schedule

	ForListing, ForRole model.PermissionProblem // What the bot lacks for them just now.
}

// Create opens a tournament for sign-up in the caller's channel, and returns what they are to be told it lacks.
func (svc EventService) Create(ctx context.Context, call Call, plan Plan) (_ model.Event, told []model.PermissionProblem, _ error) {
	e, err := change(ctx, svc.host, call, func(w *work) (e model.Event, err error) {
		if err := w.checkNoTournament(call.Channel); err != nil {
			return e, err
		}
		if e, err = w.createEvent(call, plan); err == nil {
			told, err = w.notePermissionProblems(plan)
		}
		return e, err
	})
	return e, told, err
}

func (w *work) checkNoTournament(channel id.Channel) error {
	event, err := w.tx.TournamentIn(channel)
	if err != nil {
		return ignoreNotFound(err)
	}
	running, err := eventOutline(w.tx, w.guild, event)
	if err != nil {
		return err
	}
	return model.EventError{Name: running.Name, Err: model.ErrEventBusy}
}

func (p Plan) rules() (tournament.Event, error) {
	e, err := tournament.New(p.Format, p.Rounds, p.Clock)
	if err != nil {
		return e, err
	}
	e.ReadyWithin = p.ReadyWithin
	if e, err = e.Playing(p.Variant); err != nil || p.Decider == nil {
		return e, err
	}
	return e.WithDecider(*p.Decider)
}

func (w *work) createEvent(call Call, plan Plan) (model.Event, error) {
	rules, err := plan.rules()
	e := model.Event{Event: rules, Guild: call.Guild, Channel: call.Channel, Name: plan.Name, Organizer: call.By.ID}
	if err != nil {
		return e, err
	}
	if e.Schedule, err = w.completeSchedule(plan); err != nil {
		return e, err
	} else if err := w.claimName(e.Name); err != nil {
		return e, err
	}
	if err := w.saveNames(call); err != nil {
		return e, err
	}
	err = w.openEvent(&e)
	return e, err
}

// Start seeds the field and pairs the first round. In a tournament that is
// running it tries again to open the threads that could not be opened, and says so.
func (svc EventService) Start(ctx context.Context, call Call) (_ model.Event, reopened bool, _ error) {
	e, err := svc.changeEvent(ctx, call, EventRef{}, wholeEvent, func(w *work, e model.Event) (tournament.Event, error) {
		for _, p := range e.Pairings {
			if next, err := e.Reopen(p.Number); err == nil {
				e.Event, reopened = next, true
			}
		}
		if reopened {
			return e.Event, nil
		}
		return w.startSeeded(e.Event)
	})
	return e, reopened, err
}

func (w *work) startSeeded(e tournament.Event) (tournament.Event, error) {
	ratings := map[game.PlayerID]float64{}
	for _, entrant := range e.Entrants {
		standing, err := w.tx.Standing(w.guild, entrant.Player, e.Variant)
		if err != nil {
			return e, err
		}
		ratings[entrant.Player] = standing.Rating.Value
	}
	return e.Start(ratings)
}

// Cancel stops an event and its games.
func (svc EventService) Cancel(ctx context.Context, call Call, which EventRef) (model.Event, error) {
	return svc.changeEvent(ctx, call, which, wholeEvent, func(_ *work, e model.Event) (tournament.Event, error) { return e.Cancel() })
}

// Finish ends an unpaired event, and returns it whole.
func (svc EventService) Finish(ctx context.Context, call Call, which EventRef) (model.Event, error) {
	which.results = true
	e, err := svc.changeEvent(ctx, call, which, eventOutline, func(_ *work, e model.Event) (tournament.Event, error) { return e.Finish() })
	if err != nil {
		return e, err
	}
	return svc.Find(ctx, call, EventRef{ID: e.ID})
}

// Rule records the caller's ruling on a pairing.
func (svc EventService) Rule(ctx context.Context, call Call, which EventRef, pairing int, decision tournament.Decision, reason string) (model.Event, error) {
	load := func(tx *store.Tx, guild id.Guild, event id.Event) (model.Event, error) {
		e, err := onePairing(pairing)(tx, guild, event)
		if err == nil && e.Format.HasRounds() { // It may bear on later rounds.
			return wholeEvent(tx, guild, event)
		}
		return e, err
	}
	e, err := svc.changeEvent(ctx, call, which, load, func(w *work, e model.Event) (tournament.Event, error) {
		next, err := e.Rule(tournament.Ruling{Pairing: pairing, Decision: decision, By: call.By.ID, Reason: reason, At: w.now})
		if err == nil && revivesErased(e.Event, next) {
			err = model.ErrPlayerGone
		} else if err == nil && e.Over() && !next.Over() {
			err = w.checkResumable(call, e)
		}
		if err != nil {
			return next, err
		}
		return next, w.saveNames(call, call.By)
	})
	return e.With(call.By), err
}

// revivesErased reports whether a ruling would have someone play on who has been forgotten.
func revivesErased(e, next tournament.Event) bool {
	return slices.ContainsFunc(next.Entrants, func(en tournament.Entrant) bool {
		return model.AnyErased(en.Player) && next.InPlay(en.Player) && !e.InPlay(en.Player)
	})
}

// checkResumable makes sure that a finished tournament, once corrected, still has its channel.
func (w *work) checkResumable(call Call, e model.Event) error {
	if call.Channel != e.Channel && call.Parent != e.Channel {
		return model.ErrOtherChannel
	}
	return w.checkNoTournament(e.Channel)
}
