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
func (svc SheetService) GuestNames(ctx context.Context, call Call, which EventRef, containing string, limit int) (names []string, _ error) {
	e, err := svc.host.Events.Find(ctx, call, which)
	typed := sheet.NameKey(containing)
	for _, guest := range guestsOf(e) {
		if len(names) < limit && strings.Contains(sheet.NameKey(guest.Name), typed) {
			names = append(names, guest.Name)
		}
	}
	slices.Sort(names)
	return names, err
}

// RenameGuest gives a guest another name, and returns them under it. A sheet may go on using the old one.
func (svc SheetService) RenameGuest(ctx context.Context, call Call, which EventRef, name, newName string) (model.Person, error) {
	return svc.changeGuest(ctx, call, which, name, func(w *work, e model.Event, guests *sheet.GuestList, guest *model.Person) error {
		renamed, err := sheet.ReadPlayer(newName)
		if err != nil || renamed.Name == "" {
			return model.ErrGuestName
		} else if bearer := guests.Find(renamed); bearer != game.Nobody && bearer != guest.ID {
			return model.ErrGuestTaken
		}
		former := sheet.NameKey(guest.Name)
		guest.Name = renamed.Name
		return w.tx.RenameGuest(e, *guest, former)
	})
}

// EraseGuest forgets a guest as [Host.Forget] does a member.
func (svc SheetService) EraseGuest(ctx context.Context, call Call, which EventRef, name string) (model.Person, error) {
	return svc.changeGuest(ctx, call, which, name, func(w *work, e model.Event, _ *sheet.GuestList, guest *model.Person) error {
		if err := w.tx.EraseGuestNames(e, guest.ID); err != nil {
			return err
		}
		return w.tx.Erase(w.guild, guest.ID, model.NewStandIn())
	})
}

func (svc SheetService) changeGuest(ctx context.Context, call Call, which EventRef, name string,
	edit func(*work, model.Event, *sheet.GuestList, *model.Person) error,
) (model.Person, error) {
	return change(ctx, svc.host, call, func(w *work) (guest model.Person, _ error) {
		e, err := findEvent(w.tx, call, which, wholeEvent)
		if err != nil {
			return guest, err
		}
		guests, err := guestList(w.tx, e)
		if err != nil {
			return guest, err
		}
		if guest = e.People[guests.Find(sheet.Player{Name: name})]; guest.ID == game.Nobody {
			err = model.ErrNoGuest
		} else {
			err = edit(w, e, guests, &guest)
		}
		if err != nil {
			return guest, model.EventError{Name: e.Name, Err: err}
		}
		return guest, nil
	})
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
