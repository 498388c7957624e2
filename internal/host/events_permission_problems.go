package host

import (
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// listingsRole stands where a problem concerns the Events list, and so has no role.
const listingsRole id.Role = ""

// reportProblem tells an event's organizer why a role or a listing is left out, unless the server has been told.
func (w *work) reportProblem(e model.Event, role id.Role, problem model.PermissionProblem) error {
	changed, err := w.saveProblem(role, problem)
	if err != nil || !changed || problem == model.NoProblem {
		return err
	}
	return w.queue(model.Job{Channel: e.Channel, Kind: model.PostPermissionProblem, Event: e.ID, Number: int(problem)})
}

// saveProblem reports whether the problem differs from the last one.
func (w *work) saveProblem(role id.Role, problem model.PermissionProblem) (changed bool, _ error) {
	last, err := w.tx.PermissionProblem(w.guild, role)
	if err != nil || problem == last {
		return false, err
	}
	if err := w.tx.SavePermissionProblem(w.guild, role, problem); err != nil {
		return false, err
	}
	if role == listingsRole {
		return true, nil
	}
	// A sign-up promises a role only while it can be given.
	if last == model.NoProblem || problem == model.NoProblem {
		if err := w.redrawSignUpsOffering(role); err != nil {
			return false, err
		}
	}
	if problem == model.RoleGone {
		return true, w.tx.DropRole(w.guild, role)
	}
	return true, nil
}

func (w *work) redrawSignUpsOffering(role id.Role) error {
	events, err := w.tx.EventsOffering(w.guild, role)
	if err != nil {
		return err
	}
	for _, event := range events {
		e, err := eventOutline(w.tx, w.guild, event)
		if err != nil {
			return err
		}
		if err := w.queueRedraw(e.CardState(model.Card{Kind: model.CardSignUp})); err != nil {
			return err
		}
	}
	return nil
}

// notePermissionProblems stores and returns what a new tournament's organizer is
// about to be told. They hear of the Events list only if the server has not.
func (w *work) notePermissionProblems(plan Plan) (told []model.PermissionProblem, _ error) {
	if !plan.Schedule.Starts.IsZero() {
		changed, err := w.saveProblem(listingsRole, plan.ForListing)
		if err != nil {
			return nil, err
		}
		if changed && plan.ForListing != model.NoProblem {
			told = append(told, plan.ForListing)
		}
	}
	if plan.Schedule.Role != "" {
		if _, err := w.saveProblem(plan.Schedule.Role, plan.ForRole); err != nil {
			return nil, err
		}
		if plan.ForRole != model.NoProblem {
			told = append(told, plan.ForRole)
		}
	}
	return told, nil
}
