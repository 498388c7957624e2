package host

import (
	"fmt"
	"strings"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// claimName makes sure that no event has a name. A cancelled one gives it up, and goes on under its number.
func (w *work) claimName(name string) error {
	event, err := w.tx.EventNamed(w.guild, name)
	if err != nil {
		return ignoreNotFound(err)
	}
	bearer, err := eventOutline(w.tx, w.guild, event)
	if err != nil {
		return err
	} else if bearer.Stage != tournament.Cancelled {
		return model.EventError{Name: name, Err: model.ErrNameTaken}
	}
	if name, err = w.unusedName(bearer.Name, fmt.Sprintf(" #%d", event)); err != nil {
		return err
	}
	return w.tx.RenameEvent(event, name)
}

// unusedName joins a stem and an ending, numbered if need be, into a name short enough to be typed.
func (w *work) unusedName(stem, ending string) (string, error) {
	for n, suffix := 2, ending; ; n, suffix = n+1, fmt.Sprintf("%s (%d)", ending, n) {
		kept := []rune(stem)
		name := strings.TrimSpace(string(kept[:min(len(kept), model.MaxEventName-len(suffix))])) + suffix
		if _, err := w.tx.EventNamed(w.guild, name); err != nil {
			return name, ignoreNotFound(err)
		}
	}
}
