package tournament

import (
	"errors"
	"fmt"
	"slices"

	"tictactoe/game"
)

// MaxPairings returns the most that an event of the format can have.
func (f Format) MaxPairings() int {
	if f.rules().timed {
		return MaxArenaGames
	}
	return MaxResults
}

// checkArena takes the pairings as given, since who was free when is not part of an event.
func (e Event) checkArena() error {
	if !e.IsArena() {
		if e.Arena != (ArenaTime{}) {
			return errors.New("only an arena has a length and an end")
		}
		return nil
	}
	if !validArenaLength(e.Arena.Length) {
		return ErrMinutes
	}
	started := e.Stage == Running || e.Stage == Finished || len(e.Pairings) > 0
	if started && e.Arena.Ends.IsZero() {
		return errors.New("the arena has started, but has no end")
	}
	playing := map[game.PlayerID]bool{}
	for _, p := range e.Pairings {
		if playing[p.First] || playing[p.Second] {
			return fmt.Errorf("pairing %d: one of its players is still in another game", p.Number)
		}
		if slices.ContainsFunc(p.Games, func(g Game) bool { return !g.Hosted() }) {
			return fmt.Errorf("pairing %d: an arena's games are all hosted", p.Number)
		}
		playing[p.First], playing[p.Second] = p.Open(), p.Open()
	}
	return nil
}
