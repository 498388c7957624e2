package tournament

import (
	"errors"
	"slices"

	"tictactoe/game"
)

// Remove is [Event.Leave] at an organizer's word, which holds: the player, even
// one who was already withdrawn, cannot join until [Event.Add] lets them.
func (e Event) Remove(player game.PlayerID) (Event, error) {
	next, err := e.Leave(player)
	_, entered := e.Entrant(player)
	if errors.Is(err, ErrNotEntered) && entered && !slices.Contains(e.Removed, player) {
		err = nil
	}
	if err == nil {
		next.Removed = append(slices.Clip(e.Removed), player)
	}
	return next, err
}

// Add is [Event.Join] at an organizer's word, which undoes a removal. If that
// cost the player their place in a knockout, it takes a ruling to give it back.
func (e Event) Add(player game.PlayerID) (Event, error) {
	allowed := e
	allowed.Removed = slices.DeleteFunc(slices.Clone(e.Removed), func(p game.PlayerID) bool { return p == player })
	next, err := allowed.Join(player)
	switch {
	case errors.Is(err, ErrEliminated) && len(allowed.Removed) < len(e.Removed):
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
