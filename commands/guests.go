package commands

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
)

const (
	maxNames       = 6000 // The longest text that Discord lets an option have.
	nameSeparators = "\r\n,;，、；،"
)

// given counts how many of these options were given.
func (r *request) given(names ...string) (n int) {
	for _, o := range r.options {
		if slices.Contains(names, o.Name) {
			n++
		}
	}
	return n
}

func addGuests(r *request) (reply, error) {
	names, err := r.guestNames()
	if err != nil {
		return reply{}, err
	}
	e, guests, err := r.host.Events.AddGuests(r.ctx, r.call(), names)
	if err != nil {
		return reply{}, err
	}
	if len(guests) == 1 {
		return r.rosterChanged(e, guests[0].ID), nil
	}
	return say(r.public().GuestsAdded(e, guests)).orPost(r.postHere(e, model.PostSignUp, 0)), nil
}

// guestNames reads the names option, or else the class list.
func (r *request) guestNames() ([]string, error) {
	if r.given("file") > 0 {
		return r.classList()
	}
	names := strings.FieldsFunc(r.text("names"), func(c rune) bool { return strings.ContainsRune(nameSeparators, c) })
	names = slices.DeleteFunc(names, func(name string) bool { return sheet.NameKey(name) == "" })
	if len(names) == 0 {
		return nil, model.ErrGuestName
	}
	return names, nil
}

func (r *request) classList() ([]string, error) {
	file, err := r.downloadSheet()
	if err != nil {
		return nil, err
	}
	reading, stop := context.WithTimeout(r.ctx, sheetReadTime)
	defer stop()
	return sheet.ReadClassList(reading, file)
}

func (r *request) downloadSheet() ([]byte, error) {
	file, err := r.download("file", sheet.MaxBytes)
	if errors.Is(err, model.ErrFileTooLarge) {
		return nil, sheet.Error{Cause: sheet.TooLarge}
	}
	return file, err
}

func removeGuest(r *request) (reply, error) {
	e, guest, err := r.host.Events.RemoveGuest(r.ctx, r.call(), r.cleanText("guest"))
	if err != nil {
		return reply{}, err
	}
	return r.rosterChanged(e, guest.ID), nil
}
