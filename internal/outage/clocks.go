// Package outage knows when deadlines may be enforced. It is kept in memory: a
// process that has just started has been down.
package outage

import (
	"sync"

	"tictactoe/internal/id"
)

// Clocks holds a clock for each shard. It is stopped at first and after any
// outage, until the shard's deadlines have been made good.
type Clocks struct {
	mu     sync.Mutex
	shards map[id.Shard]state
}

type state int

const (
	stopped state = iota
	resuming
	running
)

// Stop reports that a shard's members may have been unable to reach us.
func (c *Clocks) Stop(shard id.Shard) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.shards, shard)
}

// StopAll is Stop for every shard.
func (c *Clocks) StopAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.shards)
}

// Start calls resume if the shard's clock is not running, and then starts it.
// Another outage in the middle of that leaves the clock stopped.
func (c *Clocks) Start(shard id.Shard, resume func() error) error {
	if c.advance(shard, stopped, resuming) == running {
		return nil
	}
	if err := resume(); err != nil {
		return err
	}
	c.advance(shard, resuming, running)
	return nil
}

func (c *Clocks) advance(shard id.Shard, from, to state) state {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.shards == nil {
		c.shards = map[id.Shard]state{}
	}
	if c.shards[shard] == from {
		c.shards[shard] = to
	}
	return c.shards[shard]
}

// Running reports whether a server's deadlines may be enforced.
func (c *Clocks) Running(guild id.Guild) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for shard, clock := range c.shards {
		if shard.Owns(guild) {
			return clock == running
		}
	}
	return false
}
