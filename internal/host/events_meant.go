package host

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// maxTypos is how many letters two names may differ by, and still be taken for each other.
const maxTypos = 2

// An EventFilter picks the events that a command can work on.
type EventFilter func(model.EventSummary) bool

// Meant lists the events that a command without an event's name could mean:
// those of its channel that fit or, if a thread has none, those of the channel
// above. It lists none in a pairing's thread, which leaves no doubt.
func (svc EventService) Meant(ctx context.Context, call Call, fits EventFilter) ([]model.EventSummary, error) {
	return read(ctx, svc.host, func(tx *store.Tx) ([]model.EventSummary, error) {
		if _, err := tx.PairingThread(call.Channel); !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
		for _, channel := range []id.Channel{call.Channel, call.Parent} {
			events, err := tx.CurrentEvents(call.Guild, channel)
			if err != nil {
				return nil, err
			}
			events = slices.DeleteFunc(events, func(e model.EventSummary) bool { return !fits(e) })
			if len(events) > 0 {
				return events, nil
			}
		}
		return nil, nil
	})
}

// NamedLike lists the running events that fit and have nearly this name.
// It lists none if an event has exactly this name.
func (svc EventService) NamedLike(
	ctx context.Context, call Call, name string, fits EventFilter,
) ([]model.EventSummary, error) {
	return read(ctx, svc.host, func(tx *store.Tx) ([]model.EventSummary, error) {
		_, err := findEvent(tx, call, EventRef{Name: name, skipCancelled: true}, eventOutline)
		if !errors.Is(err, model.ErrUnknownEvent) {
			return nil, err
		}
		events, err := tx.RunningEvents(call.Guild)
		if err != nil {
			return nil, err
		}
		unlike := func(e model.EventSummary) bool { return !fits(e) || !namesAlike(e.Name, name) }
		return slices.DeleteFunc(events, unlike), nil
	})
}

// namesAlike reports whether one name is a part of the other, or within a few
// typos of it. Letter case, spaces and punctuation do not count.
func namesAlike(a, b string) bool {
	a, b = bareName(a), bareName(b)
	return strings.Contains(a, b) || strings.Contains(b, a) || levenshtein.ComputeDistance(a, b) <= maxTypos
}

func bareName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPunct(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
