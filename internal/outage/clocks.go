// Package outage knows when deadlines may be enforced, and when members could
// not reach us. It is kept in memory: a process that has just started has been down.
package outage

import (
	"slices"
	"sync"
	"time"

	"tictactoe/internal/id"
)

// remembered is far more outages than one turn of a timed game will see.
const remembered = 16

// A Span is the time of one outage. From is zero if it began before the
// process did, and To while it lasts.
type Span struct{ From, To time.Time }

// Lasted reports whether the outage had not ended before t.
func (s Span) Lasted(t time.Time) bool { return s.To.IsZero() || !s.To.Before(t) }

// Clocks holds a clock for each shard. It is stopped at first and after any
// outage, until the shard's deadlines have been made good.
type Clocks struct {
	mu     sync.Mutex
	shards map[id.Shard]*clock
}

type clock struct {
	state   state
	outages []Span // The last is open unless the clock runs.
}

type state int

const (
	stopped state = iota
	resuming
	running
)

func (c *clock) stop(since time.Time) {
	for last := len(c.outages) - 1; last >= 0 && c.outages[last].Lasted(since); last-- { // They are one outage.
		if from := c.outages[last].From; from.Before(since) {
			since = from
		}
		c.outages = c.outages[:last]
	}
	c.state, c.outages = stopped, append(c.outages[max(0, len(c.outages)+1-remembered):], Span{From: since})
}

// Stop reports that a shard's members may have been unable to reach us since the given time.
func (c *Clocks) Stop(shard id.Shard, since time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.of(shard).stop(since)
}

// StopAll is Stop for every shard.
func (c *Clocks) StopAll(since time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, clock := range c.shards {
		clock.stop(since)
	}
}

func (c *Clocks) of(shard id.Shard) *clock {
	if c.shards == nil {
		c.shards = map[id.Shard]*clock{}
	}
	if c.shards[shard] == nil {
		c.shards[shard] = &clock{outages: []Span{{}}}
	}
	return c.shards[shard]
}

// Start calls resume if the shard's clock is not running, and then ends its
// outage. Another in the middle of that leaves the clock stopped.
func (c *Clocks) Start(shard id.Shard, now func() time.Time, resume func() error) error {
	if c.advance(shard, stopped, resuming, time.Time{}) == running {
		return nil
	}
	if err := resume(); err != nil {
		return err
	}
	c.advance(shard, resuming, running, now())
	return nil
}

func (c *Clocks) advance(shard id.Shard, from, to state, end time.Time) state {
	c.mu.Lock()
	defer c.mu.Unlock()
	clock := c.of(shard)
	if clock.state == from {
		clock.state, clock.outages[len(clock.outages)-1].To = to, end
	}
	return clock.state
}

func (c *Clocks) owner(guild id.Guild) *clock {
	for shard, clock := range c.shards {
		if shard.Owns(guild) {
			return clock
		}
	}
	return &clock{outages: []Span{{}}}
}

// Running reports whether a server's deadlines may be enforced.
func (c *Clocks) Running(guild id.Guild) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.owner(guild).state == running
}

// Outages lists a server's latest, the oldest first.
func (c *Clocks) Outages(guild id.Guild) []Span {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.owner(guild).outages)
}
