package host

import (
	"context"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// settle is the step that enters or corrects results at the caller's word. It
// needs the whole event. The reason is for those that take a ruling.
func settle(call Call, reason string, results ...tournament.Result) step {
	return func(w *work, e model.Event) (tournament.Event, error) {
		for i := range results {
			results[i].By, results[i].At, results[i].Reason = call.By.ID, w.now, reason
		}
		next, err := e.SettleAll(results)
		if err != nil {
			return next, err
		}
		return next, w.acceptRulings(call, e, next)
	}
}

// Settle enters or corrects the result of one pairing.
func (svc EventService) Settle(ctx context.Context, call Call, ref EventRef, result tournament.Result) (model.Event, error) {
	e, err := svc.changeEvent(ctx, call, ref, wholeEvent, settle(call, result.Reason, result))
	return e.With(call.By), err
}
