package host

import (
	"sync"

	"tictactoe/internal/id"
)

// shardClocks knows whether each shard's deadlines may be enforced. A clock is
// stopped after any outage, until the deadlines have been extended. It is kept
// in memory and starts out stopped, as a process that has just started was down.
type shardClocks struct {
	mu     sync.Mutex
	shards map[id.Shard]clockState
}

type clockState int

const (
	clockStopped clockState = iota
	clockStarting
	clockRunning
)

func (c *shardClocks) stop(shard id.Shard) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.shards, shard)
}

func (c *shardClocks) stopAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.shards)
}

// start calls extendDeadlines if the shard's clock is not running, and then
// starts it. Another outage in the middle of that leaves the clock stopped.
func (c *shardClocks) start(shard id.Shard, extendDeadlines func() error) error {
	if c.switchState(shard, clockStopped, clockStarting) == clockRunning {
		return nil
	}
	if err := extendDeadlines(); err != nil {
		return err
	}
	c.switchState(shard, clockStarting, clockRunning)
	return nil
}

// switchState changes a clock that is in the state from, and returns the state that it is in afterwards.
func (c *shardClocks) switchState(shard id.Shard, from, to clockState) clockState {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.shards == nil {
		c.shards = map[id.Shard]clockState{}
	}
	if c.shards[shard] == from {
		c.shards[shard] = to
	}
	return c.shards[shard]
}

// running reports whether a server's deadlines may be enforced.
func (c *shardClocks) running(guild id.Guild) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for shard, state := range c.shards {
		if shard.Owns(guild) {
			return state == clockRunning
		}
	}
	return false
}
