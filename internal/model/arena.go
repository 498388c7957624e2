package model

import (
	"fmt"
	"io"
	"time"

	"tictactoe/game/tournament"
)

const (
	arenaLeaders = 10
	// arenaCardGap stays well within the five writes in five seconds that Discord allows a channel.
	arenaCardGap = 5 * time.Second
)

// ArenaLeaders returns the rows that an arena's card shows.
func (e Event) ArenaLeaders() []tournament.Standing {
	table := e.Standings()
	return table[:min(len(table), arenaLeaders)]
}

// arenaFacts writes what the card of an arena that has started follows from.
func (e Event) arenaFacts(facts io.Writer) {
	fmt.Fprintln(facts, e.Stage, e.Arena.Closed, e.Arena.Ends.Unix(), len(e.Entrants), e.Schedule.Prize())
	for _, s := range e.ArenaLeaders() {
		fmt.Fprintln(facts, s.Player, s.Withdrawn, s.Arena.Paused, s.Arena.Score)
	}
}

func (e Event) arenaEditGap() time.Duration {
	if e.Over() {
		return 0
	}
	return arenaCardGap
}
