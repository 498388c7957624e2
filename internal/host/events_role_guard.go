package host

import (
	"context"
	"slices"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// RoleAtStake returns the role that an event is played for, if there is such an event and it has one.
func (svc EventService) RoleAtStake(ctx context.Context, call Call, ref EventRef) (id.Role, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (id.Role, error) {
		e, err := findEvent(tx, call, ref, eventOutline)
		if noSuchEvent(err) {
			return "", nil
		}
		return e.Schedule.Role, err
	})
}

// saveStepUnlessRoleAtStake is saveStep, but fails with the call's RoleRefusal if the
// step changes who is due the event's role. It also fails if the caller plays in the
// event, as any step of theirs may win them the role later.
func (w *work) saveStepUnlessRoleAtStake(e model.Event, next tournament.Event) (model.Event, error) {
	if _, plays := e.Entrant(w.caller); plays && e.Schedule.Role != "" {
		return e, w.roleRefusal
	}
	before, err := w.titleHolders(e.Schedule.Role)
	if err != nil {
		return e, err
	}
	e, err = w.saveStep(e, next)
	if err != nil {
		return e, err
	}
	after, err := w.titleHolders(e.Schedule.Role)
	if err != nil {
		return e, err
	}
	if !slices.Equal(before, after) {
		return e, w.roleRefusal
	}
	return e, nil
}
