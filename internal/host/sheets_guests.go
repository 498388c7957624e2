package host

import (
	"context"
	"slices"
	"strings"

	"tictactoe/game"
	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
	"tictactoe/internal/store"
)

// GuestNames lists an event's first guests whose names contain the text.
func (svc SheetService) GuestNames(
	ctx context.Context, call Call, ref EventRef, containing string, limit int,
) ([]string, error) {
	e, err := svc.host.Events.Find(ctx, call, ref)
	if err != nil {
		return nil, err
	}
	typed := sheet.NameKey(containing)
	var names []string
	for _, guest := range guestsOf(e) {
		if len(names) < limit && strings.Contains(sheet.NameKey(guest.Name), typed) {
			names = append(names, guest.Name)
		}
	}
	slices.Sort(names)
	return names, nil
}

// RenameGuest gives a guest another name, and returns them under it. A sheet may go on using the old one.
func (svc SheetService) RenameGuest(
	ctx context.Context, call Call, ref EventRef, name, newName string,
) (model.Person, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Person, error) {
		guest, err := findGuest(w.tx, call, ref, name)
		if err != nil {
			return model.Person{}, err
		}
		renamed, err := sheet.ReadPlayer(newName)
		if err != nil || renamed.Name == "" {
			return model.Person{}, model.EventError{Name: guest.event.Name, Err: model.ErrGuestName}
		}
		holder := guest.list.Find(renamed)
		if holder != game.Nobody && holder != guest.ID {
			return model.Person{}, model.EventError{Name: guest.event.Name, Err: model.ErrGuestTaken}
		}
		formerKey := sheet.NameKey(guest.Name)
		guest.Name = renamed.Name
		return guest.Person, w.tx.SaveGuestName(guest.event, guest.Person, formerKey)
	})
}

// EraseGuest forgets a guest as [PeopleService.Forget] does a member.
func (svc SheetService) EraseGuest(ctx context.Context, call Call, ref EventRef, name string) (model.Person, error) {
	return change(ctx, svc.host, call, func(w *work) (model.Person, error) {
		guest, err := findGuest(w.tx, call, ref, name)
		if err != nil {
			return model.Person{}, err
		}
		if err := w.tx.EraseGuestNames(guest.event, guest.ID); err != nil {
			return model.Person{}, err
		}
		return guest.Person, w.tx.Erase(w.guild, guest.ID, model.NewStandIn())
	})
}

// An eventGuest is a guest, their event, and the list of all its guests.
type eventGuest struct {
	model.Person
	event model.Event
	list  *sheet.GuestList
}

func findGuest(tx *store.Tx, call Call, ref EventRef, name string) (eventGuest, error) {
	e, err := findEvent(tx, call, ref, wholeEvent)
	if err != nil {
		return eventGuest{}, err
	}
	list, err := guestList(tx, e)
	if err != nil {
		return eventGuest{}, err
	}
	guest, found := e.People[list.Find(sheet.Player{Name: name})]
	if !found {
		return eventGuest{}, model.EventError{Name: e.Name, Err: model.ErrNoGuest}
	}
	return eventGuest{Person: guest, event: e, list: list}, nil
}

func guestList(tx *store.Tx, e model.Event) (*sheet.GuestList, error) {
	former, err := tx.FormerNames(e.ID)
	if err != nil {
		return nil, err
	}
	next, err := tx.NextGuest(e.Guild)
	return sheet.Guests(e.People, former, next), err
}

func guestsOf(e model.Event) (guests []model.Person) {
	for _, en := range e.Entrants {
		if model.KindOf(en.Player) == model.KindGuest {
			guests = append(guests, e.People[en.Player])
		}
	}
	return guests
}
