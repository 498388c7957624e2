package report

import (
	"fmt"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
)

type arenaRecord struct {
	Minutes int       `json:"minutes"`
	Ends    time.Time `json:"ends,omitzero"`
}

func recordArena(a tournament.ArenaTime) arenaRecord {
	return arenaRecord{Minutes: int(a.Length / time.Minute), Ends: a.Ends.UTC()}
}

func (a arenaRecord) time() tournament.ArenaTime {
	return tournament.ArenaTime{Length: time.Duration(a.Minutes) * time.Minute, Ends: a.Ends}
}

// checkArenaTimes makes sure that no game started after the end, or while one of its players was in another.
func (r record) checkArenaTimes(t tournament.Event) error {
	if !t.IsArena() {
		return nil
	}
	busyUntil := map[game.PlayerID]time.Time{}
	for _, p := range r.Pairings {
		for _, g := range p.Games {
			started := g.Hosted.Started
			if started.After(t.Arena.Ends) {
				return fmt.Errorf("pairing %d: its game started after the arena's end", p.Number)
			}
			if started.Before(busyUntil[g.X]) || started.Before(busyUntil[g.O]) {
				return fmt.Errorf("pairing %d: one of its players was still in another game", p.Number)
			}
			busyUntil[g.X], busyUntil[g.O] = g.At, g.At
		}
	}
	return nil
}
