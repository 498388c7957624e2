package commands

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// A lane is a kind of work. Each has its own room, so that a crowd reading
// tables, drawing pictures or sending files cannot hold up anybody's move.
type lane int

const (
	playing   lane = iota
	lookingUp      // Autocompletes and look-ups.
	drawing
	files
)

// laneWait is how long a request may queue before it is refused.
const laneWait = time.Second

// room is how many requests each lane runs at once: in all, for one server, and for
// one member. The slow lanes together need fewer connections than the store has for reading.
var room = [...]struct{ all, server, member int }{
	playing:   {all: 1024, server: 1024, member: 16},
	lookingUp: {all: 4, server: 3, member: 1},
	drawing:   {all: 4, server: 3, member: 1},
	files:     {all: 3, server: 2, member: 1},
}

// errOwnShare refuses a request that waited only for the same member's other ones.
var errOwnShare = fmt.Errorf("the member has too many requests under way: %w", model.ErrOverloaded)

// crowdedOut reports whether a request was refused because of other members' requests.
func crowdedOut(err error) bool {
	return errors.Is(err, model.ErrOverloaded) && !errors.Is(err, errOwnShare)
}

type lanes struct {
	all [len(room)]chan struct{}

	mu     sync.Mutex
	shares map[sharer]*share // Only those in use.
}

// A sharer is a member or a server, in one lane.
type sharer struct {
	lane     lane
	isMember bool
	id       int64
}

type share struct {
	places chan struct{}
	users  int // Running or waiting.
}

func newLanes() *lanes {
	l := &lanes{shares: map[sharer]*share{}}
	for which, size := range room {
		l.all[which] = make(chan struct{}, size.all)
	}
	return l
}

// within runs fn in a lane, or fails if it gets no turn. A request queues behind
// its member's, and then its server's, before it competes with anyone else's.
func (l *lanes) within(which lane, server id.Guild, member game.PlayerID, fn func()) error {
	own, ours := sharer{which, true, int64(member)}, sharer{which, false, int64(server)}
	queues := []struct {
		places  chan struct{}
		refusal error
	}{
		{l.join(own, room[which].member), errOwnShare},
		{l.join(ours, room[which].server), model.ErrOverloaded},
		{l.all[which], model.ErrOverloaded},
	}
	defer l.leave(own)
	defer l.leave(ours)

	timeout := time.After(laneWait)
	for _, queue := range queues {
		select {
		case queue.places <- struct{}{}:
			defer func() { <-queue.places }() //nolint:gocritic // Each place is held until fn returns.
		case <-timeout:
			return queue.refusal
		}
	}
	fn()
	return nil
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

func (l *lanes) leave(who sharer) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.shares[who].users--
	if l.shares[who].users == 0 {
		delete(l.shares, who)
	}
}
