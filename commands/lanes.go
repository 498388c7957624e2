package commands

import (
	"sync"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
)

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

// room is how many requests each lane runs at once. In a slow lane a member has
// one of them, and a server all but one, so that neither can crowd others out.
var room = [...]int{playing: 1024, drawing: 4, files: 3}

type lanes struct {
	all [len(room)]chan struct{}

	mu     sync.Mutex
	shares map[sharer]*share // Only those in use.
}

// A sharer is a member or a server, in one lane.
type sharer struct {
	lane   lane
	member game.PlayerID
	server id.Guild
}

type share struct {
	places chan struct{}
	users  int // Running or waiting.
}

func newLanes() *lanes {
	l := &lanes{shares: map[sharer]*share{}}
	for which, size := range room {
		l.all[which] = make(chan struct{}, size)
	}
	return l
}

// within runs fn in a lane, and reports whether it got its turn. A request queues
// behind its member's, and then its server's, before it competes with anyone else's.
func (l *lanes) within(which lane, server id.Guild, member game.PlayerID, fn func()) bool {
	queues := []chan struct{}{l.all[which]}
	if which != playing {
		own, ours := sharer{lane: which, member: member}, sharer{lane: which, server: server}
		queues = []chan struct{}{l.join(own, 1), l.join(ours, room[which]-1), l.all[which]}
		defer l.part(own)
		defer l.part(ours)
	}
	patience := time.After(laneWait)
	for _, queue := range queues {
		select {
		case queue <- struct{}{}:
			defer func() { <-queue }() //nolint:gocritic // Each place is held until fn returns.
		case <-patience:
			return false
		}
	}
	fn()
	return true
}

func (l *lanes) join(who sharer, size int) chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.shares[who] == nil {
		l.shares[who] = &share{places: make(chan struct{}, size)}
	}
	l.shares[who].users++
	return l.shares[who].places
}

func (l *lanes) part(who sharer) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.shares[who].users--; l.shares[who].users == 0 {
		delete(l.shares, who)
	}
}
