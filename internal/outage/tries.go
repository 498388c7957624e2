package outage

import (
	"maps"
	"sync"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
)

// Tries remembers the moves that we could not take. Whoever is told to try again
// cannot know when that will work, so their thinking ends at the first try.
type Tries struct {
	mu     sync.Mutex
	failed map[Mover][]time.Time
	pruned time.Time
}

// A Mover is a player in a channel.
type Mover struct {
	Channel id.Channel
	Player  game.PlayerID
}

// Failed notes a try, made at the given time.
func (t *Tries) Failed(by Mover, at time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.failed == nil {
		t.failed = map[Mover][]time.Time{}
	}
	if at.Sub(t.pruned) > time.Hour {
		t.pruned = at
		maps.DeleteFunc(t.failed, func(_ Mover, tries []time.Time) bool { return at.Sub(tries[len(tries)-1]) > time.Hour })
	}
	earlier := t.failed[by]
	t.failed[by] = append(earlier[max(0, len(earlier)+1-remembered):], at)
}

// First returns the earliest try since the given time, or else the one that got through.
func (t *Tries) First(by Mover, since, through time.Time) time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, at := range t.failed[by] {
		if !at.Before(since) && at.Before(through) {
			through = at
		}
	}
	return through
}
