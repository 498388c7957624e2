package host

import (
	"context"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// Pause keeps the caller from being paired in an arena, until they join again.
func (svc EventService) Pause(ctx context.Context, call Call, ref EventRef) (model.Event, error) {
	pause := func(_ *work, e model.Event) (tournament.Event, error) { return e.Pause(call.By.ID) }
	return svc.changeEvent(ctx, call, ref, eventOutline, pause)
}

// forStandings loads enough for an event's table. An arena keeps running scores, so its outline will do.
func forStandings(tx *store.Tx, guild id.Guild, event id.Event) (model.Event, error) {
	e, err := eventOutline(tx, guild, event)
	if err != nil || e.IsArena() {
		return e, err
	}
	return wholeEvent(tx, guild, event)
}

// advanceDueArenas takes a step in each open arena that is due at or before the limit.
func (w *work) advanceDueArenas(limit time.Time, take func(tournament.Event) tournament.Event) error {
	due, err := w.tx.DueArenas(w.guild, limit)
	if err != nil {
		return err
	}
	for _, event := range due {
		if err := w.advanceEvent(event, eventOutline, take); err != nil {
			return err
		}
	}
	return nil
}

// startArenaGames follows the giving of threads to an arena's pairings. Nobody has to be ready first.
func (w *work) startArenaGames(event id.Event, threads []model.PairingThread) error {
	return w.advanceEvent(event, eventOutline, func(e tournament.Event) tournament.Event {
		for _, t := range threads {
			e = e.Delivered(t.Pairing, w.now)
		}
		return e
	})
}
