package commands

import "time"

// A lane is a kind of work. Each has its own room, so that a crowd drawing
// pictures or sending files cannot hold up anybody's move.
type lane int

const (
	playing lane = iota
	drawing
	files
)

// laneWait is how long a request may queue before it is refused.
const laneWait = time.Second

type lanes [files + 1]chan struct{}

func newLanes() lanes {
	return lanes{playing: make(chan struct{}, 1024), drawing: make(chan struct{}, 4), files: make(chan struct{}, 2)}
}

func (l lanes) enter(which lane) bool {
	select {
	case l[which] <- struct{}{}:
		return true
	case <-time.After(laneWait):
		return false
	}
}

func (l lanes) leave(which lane) { <-l[which] }
