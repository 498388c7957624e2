package host

import (
	"context"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Choose notes that a player has shown up, and where they want to play.
func (svc EventService) Choose(
	ctx context.Context, call Call, event id.Event, pairing int, choice tournament.Choice,
) (model.Event, error) {
	choose := func(w *work, e model.Event) (tournament.Event, error) {
		next, err := e.Choose(pairing, call.By.ID, choice, w.now)
		if err != nil {
			return next, err
		}
		if e.Threads[pairing] == 0 {
			return next, model.ErrNoThread
		}
		return next, nil
	}
	return svc.changeEvent(ctx, call, EventRef{ID: event}, onePairing(pairing), choose)
}

// Report offers a board as the next game of the caller's pairing, and returns that
// pairing's number. If they are in another thread, it is posted in the pairing's own.
func (svc EventService) Report(
	ctx context.Context, call Call, x game.PlayerID, board game.Board,
) (e model.Event, pairing int, err error) {
	report := func(w *work, e model.Event) (tournament.Event, error) {
		p, found := e.OpenPairing(call.By.ID)
		if !found {
			return e.Event, model.ErrNoPairing
		}
		pairing = p.Number
		if !p.Has(x) {
			return e.Event, model.ErrStranger
		}
		g, err := w.judge(call, e, x, p.Opponent(x), board)
		if err != nil {
			return e.Event, err
		}
		next, err := e.Report(g, w.now)
		if err != nil {
			return next, err
		}
		if e.InWrongThread(pairing, call.Channel, call.Parent) {
			return next, w.tellPlayers(e, pairing, false)
		}
		return next, nil
	}
	e, err = svc.changeEvent(ctx, call, EventRef{}, aroundPlayers(call.By.ID, game.Nobody), report)
	return e, pairing, err
}

// Answer confirms or disputes a report.
func (svc EventService) Answer(
	ctx context.Context, call Call, event id.Event, pairing, report int, agreed bool,
) (model.Event, error) {
	answer := func(_ *work, e model.Event) (tournament.Event, error) {
		if agreed {
			return e.Confirm(pairing, report, call.By.ID)
		}
		return e.Dispute(pairing, report, call.By.ID)
	}
	return svc.changeEvent(ctx, call, EventRef{ID: event}, onePairing(pairing), answer)
}
