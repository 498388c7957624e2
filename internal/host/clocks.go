package host

import (
	"sync"

	"tictactoe/internal/id"
)

// clocks knows on which shards deadlines may be enforced. A shard's clock is
// stopped at first and after any outage, until its deadlines have been made good.
type clocks struct {
	mu     sync.Mutex
	shards map[id.Shard]clockState
}

type clockState int

const (
	stopped clockState = iota
	resuming
	running
)

func (c *clocks) stop(shard id.Shard) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.shards, shard)
}

func (c *clocks) stopAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.shards)
}

// start calls resume if the shard's clock is not running. An outage in the
// middle of that leaves the clock stopped.
func (c *clocks) start(shard id.Shard, resume func() error) error {
	if c.advance(shard, stopped, resuming) == running {
		return nil
	}
	if err := resume(); err != nil {
		return err
	}
	c.advance(shard, resuming, running)
	return nil
}

func (c *clocks) advance(shard id.Shard, from, to clockState) clockState {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.shards[shard] == from {
		c.shards[shard] = to
	}
	return c.shards[shard]
}

func (c *clocks) running(guild id.Guild) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for shard, state := range c.shards {
		if shard.Owns(guild) {
			return state == running
		}
	}
	return false
}
