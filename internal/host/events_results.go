package host

import (
	"context"
	"errors"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// A Result is a game that was played elsewhere.
type Result struct {
	X, O  model.Person
	Board game.Board
	Event string // Its name, or empty for the channel's.
	// NewName starts the name of a new event, if the channel has none.
	NewName string
}

// Enter adds an organizer's result to an event. The board alone decides who won.
func (svc EventService) Enter(ctx context.Context, call Call, r Result) (model.EnteredResult, error) {
	return change(ctx, svc.host, call, func(w *work) (entered model.EnteredResult, err error) {
		if err := w.saveNames(call, r.X, r.O, call.By); err != nil {
			return entered, err
		}
		e, created, err := w.eventFor(call, r)
		if entered.Created = created; err != nil {
			return entered, err
		}
		e, err = w.takeStep(e, func(*work, model.Event) (tournament.Event, error) {
			g, err := w.judge(call, e, r.X.ID, r.O.ID, r.Board)
			if err != nil {
				return e.Event, err
			}
			entered.Number, entered.Game, entered.Repeats = place(e, g)
			return e.Record(g)
		})
		entered.Event = e.With(r.X, r.O, call.By)
		return entered, err
	})
}

// eventFor finds or makes the event that a result belongs in. In a pairing's
// thread that is its tournament, even if that is over.
func (w *work) eventFor(call Call, r Result) (e model.Event, created bool, err error) {
	e, err = findEvent(w.tx, call, EventRef{Name: r.Event, results: true}, aroundPlayers(r.X.ID, r.O.ID))
	if err == nil && r.Event == "" && e.Over() {
		_, err = w.tx.PairingThread(call.Channel)
		err = ifNotFound(err, model.ErrNoEvent)
	}
	if created = errors.Is(err, model.ErrUnknownEvent) || errors.Is(err, model.ErrNoEvent); created {
		e, err = w.addUnpaired(call, r)
	} else if err == nil && !e.Format.HasRoster() {
		err = w.tx.SetLastEvent(call.Channel, e)
	}
	return e, created, err
}

// place says where a game would go, and whether it is the same as the one before it there.
func place(e model.Event, g tournament.Game) (pairing, number int, repeats bool) {
	p, _ := e.OpenPairing(g.X)
	pairing, number = p.Number, len(p.Games)+1
	if !e.Format.HasRoster() {
		if len(e.Pairings) > 0 {
			p = e.Pairings[len(e.Pairings)-1]
		}
		pairing = p.Number + 1
	}
	if len(p.Games) > 0 {
		before := p.Games[len(p.Games)-1]
		repeats = before.X == g.X && before.O == g.O && before.Board == g.Board
	}
	return pairing, number, repeats
}

func (w *work) judge(call Call, e model.Event, x, o game.PlayerID, board game.Board) (tournament.Game, error) {
	g, err := e.Judge(x, o, board)
	g.At, g.EnteredBy = w.now, call.By.ID
	return g, err
}

func (w *work) addUnpaired(call Call, r Result) (model.Event, error) {
	if r.Event != "" {
		return w.createEvent(call, Plan{Name: r.Event, Format: tournament.Unpaired})
	}
	settings, err := w.tx.Settings(w.guild)
	if err != nil {
		return model.Event{}, err
	}
	name, err := w.unusedName(r.NewName, " "+w.now.In(settings.Zone.Location()).Format(time.DateOnly))
	if err != nil {
		return model.Event{}, err
	}
	return w.createEvent(call, Plan{Name: name, Format: tournament.Unpaired})
}
