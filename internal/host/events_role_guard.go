package host

import (
	"context"
	"errors"
	"slices"

	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// RoleAtStake returns the role that an event is played for, if there is such an event and it has one.
func (svc EventService) RoleAtStake(ctx context.Context, call Call, which EventRef) (id.Role, error) {
	e, err := read(ctx, svc.host, func(tx *store.Tx) (model.Event, error) { return findEvent(tx, call, which, eventOutline) })
	if errors.Is(err, model.ErrNoEvent) || errors.Is(err, model.ErrUnknownEvent) {
		return "", nil
	}
	return e.Schedule.Role, err
}

// saveStepUnlessRoleMoves is commit, but fails with the call's RoleRefusal if the
// step changes who is due the event's role.
func (w *work) saveStepUnlessRoleMoves(e model.Event, next tournament.Event) (model.Event, error) {
	before, err := w.titleHolders(e.Schedule.Role)
	if err != nil {
		return e, err
	}
	if e, err = w.saveStep(e, next); err != nil {
		return e, err
	}
	after, err := w.titleHolders(e.Schedule.Role)
	if err == nil && !slices.Equal(before, after) {
		return e, w.roleRefusal
	}
	return e, err
}
