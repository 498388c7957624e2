package bot

import "sync"

// spareWorkers is how many goroutines stay for the next task. A new goroutine has to
// grow its stack several times on the way into SQLite, which is a twentieth of a move's cost.
const spareWorkers = 4

// tasks runs each task at once, beside the others. It ignores new ones once it is being waited for,
// since discordgo's goroutines may start them at any time, and nothing tells us when they have stopped.
type tasks struct {
	mu      sync.Mutex
	closed  bool
	next    chan func() // Idle workers wait on it.
	running sync.WaitGroup
}

// newTasks must be followed by closeAndWait.
func newTasks() *tasks {
	t := &tasks{next: make(chan func())}
	for range spareWorkers {
		t.running.Go(func() {
			for task := range t.next {
				task()
			}
		})
	}
	return t
}

func (t *tasks) start(task func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return
	}
	select {
	case t.next <- task:
	default:
		t.running.Go(task)
	}
}

func (t *tasks) closeAndWait() {
	t.mu.Lock()
	t.closed = true
	close(t.next)
	t.mu.Unlock()
	t.running.Wait()
}
