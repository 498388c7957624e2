package engine

const maxEntries = 1 << 17 // 2 MB.

// A table remembers what was found about positions, as the search meets them
// again at each depth, and by other orders of moves. It has a fixed size: a new
// entry replaces the one in its slot.
type table []entry

type entry struct {
	key             uint64
	atLeast, atMost score
	best            Move
	depth           uint8
	estimated       bool // Otherwise the bounds are proven, and hold at any depth.
}

// newTable makes a table for a search of so many positions, most of which are only estimated.
func newTable(positions int) table { return make(table, min(1+positions/4, maxEntries)) }

func (t table) slot(key uint64) *entry { return &t[(key>>32)*uint64(len(t))>>32] }

// key is a hash of the position.
func (s *State) key() uint64 {
	const largeOdd = 0x9e3779b97f4a7c15
	key := uint64(s.playable) << 32
	for board := range 9 {
		key ^= uint64(s.mover().marks[board])<<9 | uint64(s.waiting().marks[board])
		key *= largeOdd
		key ^= key >> 32
	}
	return key
}

// setBounds records a score, which is exact only between alpha and beta.
func (e *entry) setBounds(value, alpha, beta score) {
	e.atLeast, e.atMost = loss, win
	if value > alpha {
		e.atLeast = value
	}
	if value < beta {
		e.atMost = value
	}
	if value == win || value == loss {
		e.estimated = false // No estimate is that high or low.
	}
}

// settles returns the score, if the entry says all that a search between alpha and beta would.
func (e *entry) settles(alpha, beta score) (_ score, settled bool) {
	if e.atMost <= alpha {
		return e.atMost, true
	}
	return e.atLeast, e.atLeast >= beta || e.atLeast == e.atMost
}
