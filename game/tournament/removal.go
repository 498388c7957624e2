package tournament

import (
	"errors"
	"slices"

	"tictactoe/game"
)

// Remove is [Event.Leave] done by an organizer. The player, even one who was
// already withdrawn, cannot join again until [Event.Add] lets them.
func (e Event) Remove(player game.PlayerID) (Event, error) {
	next, err := e.Leave(player)
	_, entered := e.Entrant(player)
	onlyWithdrawn := errors.Is(err, ErrNotEntered) && entered && !slices.Contains(e.Removed, player)
	if err != nil && !onlyWithdrawn {
		return e, err
	}
	next.Removed = append(slices.Clip(e.Removed), player)
	return next, nil
}

// Add is [Event.Join] done by an organizer, and undoes a removal. If the removal
// cost the player their place in a knockout, it takes a ruling to give it back.
func (e Event) Add(player game.PlayerID) (Event, error) {
	allowed := e
	allowed.Removed = slices.DeleteFunc(slices.Clone(e.Removed), func(p game.PlayerID) bool { return p == player })
	next, err := allowed.Join(player)
	switch {
	case errors.Is(err, ErrEliminated) && slices.Contains(e.Removed, player):
		return allowed, nil
	case err != nil:
		return e, err
	}
	return next, nil
}

// WalkOut ends the hosted game of a player who leaves of their own will, and
// reports whether it counts. Once a move is made it is a resignation, or
// leaving would dodge a rated loss.
func WalkOut(m game.Match, player game.PlayerID) (game.Match, bool) {
	resigned, err := m.Resign(player)
	if err != nil || len(m.Moves) == 0 {
		return m, false
	}
	return resigned, true
}
