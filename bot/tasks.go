package bot

import "sync"

// tasks is a WaitGroup that ignores new work once it is being waited for. discordgo's
// goroutines may add to it at any time, and nothing tells us when they have stopped.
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
