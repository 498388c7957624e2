package host

import (
	"context"
	"slices"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// NextHandover returns the next step in passing a role on: it is taken from all
// who are no longer champions, and then given to those who are.
func (svc OutboxService) NextHandover(
	ctx context.Context, guild id.Guild, role id.Role,
) (next model.Handover, found bool, err error) {
	err = svc.host.write(ctx, guild, func(w *work) (err error) {
		next, found, err = w.nextHandover(role)
		return err
	})
	return next, found, err
}

func (w *work) nextHandover(role id.Role) (_ model.Handover, found bool, _ error) {
	champions, err := w.titleHolders(role)
	if err != nil {
		return model.Handover{}, false, err
	}
	holders, err := w.tx.Holders(w.guild, role)
	if err != nil {
		return model.Handover{}, false, err
	}
	for _, h := range holders {
		if !slices.Contains(champions, h.Member) {
			return model.Handover{Member: h.Member}, true, nil
		}
	}
	for _, c := range champions {
		if model.KindOf(c) == model.KindMember && !slices.Contains(holders, store.Holder{Member: c, Given: true}) {
			// They are noted beforehand, as the request may work and lose its answer.
			return model.Handover{Member: c, Give: true}, true, w.tx.SaveHolder(w.guild, role, store.Holder{Member: c})
		}
	}
	return model.Handover{}, false, nil
}

// RoleHandedOver stores a step in passing an event's role on, and queues the next.
func RoleHandedOver(e model.Event, step model.Handover) Effect {
	return Effect{func(w *work, _ model.Job) error {
		if err := w.saveHandover(e, step); err != nil {
			return err
		}
		return w.queue(model.Job{Kind: model.JobPassRole, Event: e.ID})
	}}
}

func (w *work) saveHandover(e model.Event, step model.Handover) error {
	role := e.Schedule.Role
	if !step.Give {
		return w.tx.RemoveHolder(w.guild, role, step.Member)
	}
	if err := w.tx.SaveHolder(w.guild, role, store.Holder{Member: step.Member, Given: true}); err != nil {
		return err
	}
	return w.reportProblem(e, role, model.NoProblem)
}

// RoleRefused stops passing an event's role on, and tells its organizer why.
func RoleRefused(e model.Event, problem model.PermissionProblem) Effect {
	return Effect{func(w *work, job model.Job) error {
		if err := StopPassingRole.apply(w, job); err != nil {
			return err
		}
		return w.reportProblem(e, e.Schedule.Role, problem)
	}}
}

// StopPassingRole drops the IDs of erased members, which were kept only to take the role from them.
var StopPassingRole = Effect{func(w *work, job model.Job) error {
	e, err := eventOutline(w.tx, w.guild, job.Event)
	if err != nil {
		return ignoreNotFound(err)
	}
	return w.tx.RemoveErasedHolders(w.guild, e.Schedule.Role)
}}
