package delivery

import (
	"sync"

	"tictactoe/internal/id"
)

// desks put the writes to each message in order. A message has one only while
// somebody is about to write to it.
type desks struct {
	mu   sync.Mutex
	open map[id.Message]*desk
}

type desk struct {
	turn     sync.Mutex // Held from drawing until Discord has answered.
	visitors int
	drawings int // How many have been made here.
}

// approach also returns how many drawings the desk has seen, and whether anybody else is at it.
func (d *desks) approach(message id.Message) (_ *desk, drawings int, busy bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	at, busy := d.open[message]
	if !busy {
		at = &desk{}
		d.open[message] = at
	}
	at.visitors++
	return at, at.drawings, busy
}

// draw counts a drawing, and returns how many there were before it.
func (d *desks) draw(at *desk) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	at.drawings++
	return at.drawings - 1
}

func (d *desks) leave(message id.Message) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.open[message].visitors--; d.open[message].visitors == 0 {
		delete(d.open, message)
	}
}
