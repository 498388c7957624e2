package host

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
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
func (h *Host) Enter(ctx context.Context, call Call, r Result) (model.Entered, error) {
	return change(ctx, h, call, func(w *Work) (entered model.Entered, err error) {
		g, err := w.judge(call, r.X.ID, r.O.ID, r.Board)
		if err != nil {
			return entered, err
		}
		if err := w.meet(call, r.X, r.O, call.By); err != nil {
			return entered, err
		}
		e, err := findEvent(w.Tx, call, Which{Name: r.Event})
		if errors.Is(err, model.ErrUnknownEvent) || errors.Is(err, model.ErrNoEvent) || err == nil && r.Event == "" && e.Over() {
			entered.Created = true
			e, err = w.addUnpaired(call, r)
		} else if err == nil && e.Format == tournament.Unpaired {
			err = w.SetLastEvent(call.Channel, e.ID)
		}
		if err != nil {
			return entered, err
		}

		entered.Number, entered.Game = len(e.Pairings)+1, 1
		if p, paired := e.OpenPairing(g.X); paired {
			entered.Number, entered.Game = p.Number, len(p.Games)+1
		}
		entered.Event, err = w.apply(e, func(*Work, model.Event) (tournament.Event, error) { return e.Record(g) })
		return entered, err
	})
}

func (w *Work) judge(call Call, x, o game.PlayerID, board game.Board) (tournament.Game, error) {
	if x == o {
		return tournament.Game{}, game.ErrSamePlayer
	}
	verdict, err := board.Result()
	winner := game.Match{X: x, O: o}.Player(verdict.Winner)
	return tournament.Game{X: x, O: o, Winner: winner, At: w.now, Board: board.String(), EnteredBy: call.By.ID}, err
}

func (w *Work) addUnpaired(call Call, r Result) (model.Event, error) {
	rules, err := tournament.New(tournament.Unpaired, 0, 0)
	if err != nil {
		return model.Event{}, err
	}
	if r.Event != "" {
		return w.addEvent(call, r.Event, rules)
	}
	dated := r.NewName + " " + w.now.UTC().Format(time.DateOnly)
	for name, n := dated, 2; ; name, n = fmt.Sprintf("%s (%d)", dated, n), n+1 {
		if e, err := w.addEvent(call, name, rules); !errors.Is(err, model.ErrNameTaken) {
			return e, err
		}
	}
}

// Choose notes that a player has shown up, and where they want to play.
func (h *Host) Choose(ctx context.Context, call Call, event id.Event, pairing int, choice tournament.Choice) (model.Event, error) {
	return h.changeEvent(ctx, call, Which{ID: event}, func(_ *Work, e model.Event) (tournament.Event, error) {
		next, err := e.Choose(pairing, call.By.ID, choice)
		if err == nil && e.Threads[pairing] == 0 {
			err = model.ErrNoThread
		}
		return next, err
	})
}

// Report offers the next game of the caller's pairing, and returns that pairing's number.
func (h *Host) Report(ctx context.Context, call Call, x game.PlayerID, board game.Board) (_ model.Event, pairing int, _ error) {
	e, err := h.changeEvent(ctx, call, Which{}, func(w *Work, e model.Event) (tournament.Event, error) {
		p, paired := e.OpenPairing(call.By.ID)
		if pairing = p.Number; !paired {
			return e.Event, model.ErrNoPairing
		} else if !p.Has(x) {
			return e.Event, model.ErrStranger
		}
		g, err := w.judge(call, x, p.Opponent(x), board)
		if err != nil {
			return e.Event, err
		}
		return e.Report(g, w.now)
	})
	return e, pairing, err
}

// Answer confirms or disputes a report.
func (h *Host) Answer(ctx context.Context, call Call, event id.Event, pairing, report int, agreed bool) (model.Event, error) {
	return h.changeEvent(ctx, call, Which{ID: event}, func(_ *Work, e model.Event) (tournament.Event, error) {
		if agreed {
			return e.Confirm(pairing, report, call.By.ID)
		}
		return e.Dispute(pairing, report, call.By.ID)
	})
}
