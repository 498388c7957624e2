package host

import (
	"slices"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// passRole has an event's role brought into line with who is champion now.
func (w *work) passRole(e model.Event) error {
	if e.Schedule.Role == "" {
		return nil
	}
	if err := w.tx.DoubtHolders(w.guild, e.Schedule.Role); err != nil {
		return err
	}
	return w.Queue(e.ServerJob(model.JobPassRole))
}

// NextHandover takes a role from all who are no longer champions, and then gives it to
// those who are. It notes a holder beforehand, as a request may work and lose its answer.
func (w *work) NextHandover(role id.Role) (model.Handover, error) {
	champions, err := w.titleHolders(role)
	if err != nil {
		return model.Handover{}, err
	}
	holders, err := w.tx.Holders(w.guild, role)
	if err != nil {
		return model.Handover{}, err
	}
	for _, h := range holders {
		if !slices.Contains(champions, h.Member) {
			return model.Handover{Member: h.Member}, nil
		}
	}
	for _, c := range champions {
		if model.KindOf(c) == model.KindMember && !slices.Contains(holders, store.Holder{Member: c, Given: true}) {
			return model.Handover{Member: c, Give: true}, w.tx.SaveHolder(w.guild, role, store.Holder{Member: c})
		}
	}
	return model.Handover{}, nil
}

// HandedOver notes a step, and queues the next.
func (w *work) HandedOver(e model.Event, h model.Handover) (err error) {
	if h.Give {
		err = w.tx.SaveHolder(w.guild, e.Schedule.Role, store.Holder{Member: h.Member, Given: true})
		if err == nil {
			err = w.ReportProblem(e, e.Schedule.Role, 0)
		}
	} else {
		err = w.tx.RemoveHolder(w.guild, e.Schedule.Role, h.Member)
	}
	if err != nil {
		return err
	}
	return w.Queue(e.ServerJob(model.JobPassRole))
}

// ReportProblem tells an event's organizer why a role, or with none its listing, is
// left out, unless the server knows. A shortfall of 0 says that all is well again.
func (w *work) ReportProblem(e model.Event, role id.Role, s model.PermissionProblem) error {
	news, err := w.notePermissionProblem(role, s)
	if err != nil || !news || s == 0 {
		return err
	}
	return w.Queue(model.Job{Channel: e.Channel, Kind: model.PostPermissionProblem, Event: e.ID, Number: int(s)})
}

// notePermissionProblem reports whether it is news. Sign-ups promise a role only while it can be given.
func (w *work) notePermissionProblem(role id.Role, s model.PermissionProblem) (bool, error) {
	news, err := w.tx.SavePermissionProblem(w.guild, role, s)
	if err != nil || !news || role == "" {
		return news, err
	}
	offered, err := w.tx.Offering(w.guild, role)
	if err == nil && s == model.RoleGone {
		err = w.tx.DropRole(w.guild, role)
	}
	for n := 0; n < len(offered) && err == nil; n++ {
		var e model.Event
		if e, err = eventOutline(w.tx, w.guild, offered[n]); err == nil {
			err = w.queueRedraw(e.CardState(model.CardSignUp, 0))
		}
	}
	return true, err
}

// notePermissionProblems keeps what a new tournament's organizer is about to be told, and returns it.
// They hear of the Events list only if the server has not.
func (w *work) notePermissionProblems(plan Plan) (told []model.PermissionProblem, err error) {
	if !plan.Schedule.Starts.IsZero() {
		news, err := w.notePermissionProblem("", plan.ForListing)
		if err != nil {
			return nil, err
		} else if news && plan.ForListing != 0 {
			told = append(told, plan.ForListing)
		}
	}
	if plan.Schedule.Role != "" {
		if _, err = w.notePermissionProblem(plan.Schedule.Role, plan.ForRole); plan.ForRole != 0 {
			told = append(told, plan.ForRole)
		}
	}
	return told, err
}

// takeRolesBack follows a member's erasure. Their ID stays only for as long as that takes.
func (w *work) takeRolesBack(member game.PlayerID) error {
	events, err := w.tx.RolesHeld(w.guild, member)
	for n := 0; n < len(events) && err == nil; n++ {
		err = w.Queue(model.Event{ID: events[n], Guild: w.guild}.ServerJob(model.JobPassRole))
	}
	return err
}
