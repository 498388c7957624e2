package host

import (
	"slices"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// passRole has an event's role brought into line with who is champion now.
func (w *Work) passRole(e model.Event) error {
	if e.Program.Role == "" {
		return nil
	}
	if err := w.DoubtHolders(w.guild, e.Program.Role); err != nil {
		return err
	}
	return w.Post(e.ExtraPost(model.PostRole))
}

// NextHandover takes a role from all who are no longer champions, and then gives it to
// those who are. It notes a holder beforehand, as a request may work and lose its answer.
func (w *Work) NextHandover(role id.Role) (model.Handover, error) {
	champions, err := w.Champions(w.guild, role)
	if err != nil {
		return model.Handover{}, err
	}
	holders, err := w.Holders(w.guild, role)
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
			return model.Handover{Member: c, Give: true}, w.SaveHolder(w.guild, role, store.Holder{Member: c})
		}
	}
	return model.Handover{}, nil
}

// HandedOver notes a step, and queues the next.
func (w *Work) HandedOver(e model.Event, h model.Handover) (err error) {
	if h.Give {
		err = w.SaveHolder(w.guild, e.Program.Role, store.Holder{Member: h.Member, Given: true})
		if err == nil {
			err = w.FallShort(e, e.Program.Role, 0)
		}
	} else {
		err = w.RemoveHolder(w.guild, e.Program.Role, h.Member)
	}
	if err != nil {
		return err
	}
	return w.Post(e.ExtraPost(model.PostRole))
}

// FallShort tells an event's organizer why a role, or with none its listing, is
// left out, unless the server knows. A shortfall of 0 says that all is well again.
func (w *Work) FallShort(e model.Event, role id.Role, s model.Shortfall) error {
	news, err := w.noteShortfall(role, s)
	if err != nil || !news || s == 0 {
		return err
	}
	return w.Post(model.Post{Channel: e.Channel, Kind: model.PostShortfall, Event: e.ID, Number: int(s)})
}

// noteShortfall reports whether it is news. Sign-ups promise a role only while it can be given.
func (w *Work) noteShortfall(role id.Role, s model.Shortfall) (bool, error) {
	news, err := w.SaveShortfall(w.guild, role, s)
	if err != nil || !news || role == "" {
		return news, err
	}
	offered, err := w.Offering(w.guild, role)
	if err == nil && s == model.RoleGone {
		err = w.DropRole(w.guild, role)
	}
	for n := 0; n < len(offered) && err == nil; n++ {
		var e model.Event
		if e, err = outline(w.Tx, w.guild, offered[n]); err == nil {
			err = w.outdate(e.Drawing(model.CardSignUp, 0))
		}
	}
	return true, err
}

// noteShortfalls keeps what a new tournament's organizer is about to be told, and returns it.
// They hear of the Events list only if the server has not.
func (w *Work) noteShortfalls(plan Plan) (told []model.Shortfall, err error) {
	if !plan.Program.Starts.IsZero() {
		news, err := w.noteShortfall("", plan.ForListing)
		if err != nil {
			return nil, err
		} else if news && plan.ForListing != 0 {
			told = append(told, plan.ForListing)
		}
	}
	if plan.Program.Role != "" {
		if _, err = w.noteShortfall(plan.Program.Role, plan.ForRole); plan.ForRole != 0 {
			told = append(told, plan.ForRole)
		}
	}
	return told, err
}

// takeRolesBack follows a member's erasure. Their ID stays only for as long as that takes.
func (w *Work) takeRolesBack(member game.PlayerID) error {
	events, err := w.RolesHeld(w.guild, member)
	for n := 0; n < len(events) && err == nil; n++ {
		err = w.Post(model.Event{ID: events[n], Guild: w.guild}.ExtraPost(model.PostRole))
	}
	return err
}
