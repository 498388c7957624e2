package host

import (
	"context"
	"errors"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// EventService runs events: tournaments, whose pairings the bot makes, and
// unpaired events, which only collect results.
//
// A change loads as much of the event as it needs, takes one step by the rules
// in package tournament, and saves the difference. The same transaction starts
// or stops games and queues posts, so each of those happens exactly once. What
// the rules refuse is a [model.EventError], which names the event. The caller
// checks who is an organizer.
type EventService struct{ host *Host }

// Which picks an event: by ID, else by name, else the channel's tournament or
// the event that it used last. Where that would be a guess, see [Host.EventsMeant].
type EventRef struct {
	ID   id.Event
	Name string

	results bool // A cancelled event is not found by its name, which is free for a new one.
}

// A loader reads as much of an event as a use case needs.
type loader func(*store.Tx, id.Guild, id.Event) (model.Event, error)

var wholeEvent loader = (*store.Tx).Event

func excerpt(want store.Excerpt) loader {
	return func(tx *store.Tx, guild id.Guild, event id.Event) (model.Event, error) {
		return tx.EventPart(guild, event, want)
	}
}

// outline loads an event's settings and stage, with as little else as can be.
var eventOutline = excerpt(store.Excerpt{})

// onePairing loads what is needed to show or change a pairing.
func onePairing(number int) loader { return excerpt(store.Excerpt{From: number, To: number}) }

// around loads the roster and a player's latest pairing or, if the event is
// unpaired, the two players and the last result.
func aroundPlayers(player, opponent game.PlayerID) loader {
	return excerpt(store.Excerpt{Players: [2]game.PlayerID{player, opponent}})
}

func findEvent(tx *store.Tx, call Call, which EventRef, load loader) (e model.Event, err error) {
	missing, byName := error(model.ErrNoEvent), which.ID == 0 && which.Name != ""
	switch {
	case which.ID != 0:
	case byName:
		missing = model.EventError{Name: which.Name, Err: model.ErrUnknownEvent}
		which.ID, err = tx.EventNamed(call.Guild, which.Name)
	default:
		which.ID, err = currentEvent(tx, call)
	}
	if err == nil {
		e, err = load(tx, call.Guild, which.ID)
	}
	if err == nil && byName && which.results && e.Stage == tournament.Cancelled {
		return model.Event{}, missing
	}
	return e, ifNotFound(err, missing)
}

// currentEvent prefers a pairing's thread to the channel's own events.
// Another thread falls back on the channel above it.
func currentEvent(tx *store.Tx, call Call) (id.Event, error) {
	if table, err := tx.PairingThread(call.Channel); !errors.Is(err, store.ErrNotFound) {
		return table.Event, err
	}
	for _, channel := range []id.Channel{call.Channel, call.Parent} {
		for _, find := range []func(id.Channel) (id.Event, error){tx.TournamentIn, tx.LastEventIn} {
			if event, err := find(channel); !errors.Is(err, store.ErrNotFound) {
				return event, err
			}
		}
	}
	return 0, store.ErrNotFound
}

// Find returns an event as it stands.
func (svc EventService) Find(ctx context.Context, call Call, which EventRef) (model.Event, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (model.Event, error) { return findEvent(tx, call, which, wholeEvent) })
}

// Record returns all that an event's export holds.
func (svc EventService) Record(ctx context.Context, call Call, which EventRef) (model.Record, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (r model.Record, err error) {
		if r.Event, err = findEvent(tx, call, which, wholeEvent); err == nil {
			r.Matches, err = tx.EventMatches(r.ID)
		}
		return r, err
	})
}

// Names lists a server's newest events whose names contain the text.
func (svc EventService) Names(ctx context.Context, guild id.Guild, containing string, limit int) ([]string, error) {
	return read(ctx, svc.host, func(tx *store.Tx) ([]string, error) { return tx.EventNames(guild, containing, limit) })
}
