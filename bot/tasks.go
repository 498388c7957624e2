package bot

import (
	"fmt"
	"runtime/debug"
	"sync"
)

// guarded turns a panic into an error, so that one bad row cannot end every game.
func guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// tasks is a WaitGroup that discordgo's goroutines may add to at any time:
// nothing tells us when the last of them has stopped.
type tasks struct {
	mu      sync.Mutex
	closed  bool
	running sync.WaitGroup
}

func (t *tasks) start(task func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.closed {
		t.running.Go(task)
	}
}

func (t *tasks) closeAndWait() {
	t.mu.Lock()
	t.closed = true
	t.mu.Unlock()
	t.running.Wait()
}
