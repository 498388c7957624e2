package engine

// A pattern is the content of a small board, as the side to move sees it. Boards
// that are rotations or reflections of each other have the same pattern.
type pattern uint16

// Closed boards have one of these patterns. Those of open boards follow.
const (
	wonByMover pattern = iota + 1
	wonByWaiting
	wonByNobody

	patternCount = 1586
)

// A patternTable knows the pattern of every small board.
type patternTable struct {
	base3    [All + 1]uint16 // Each set's bits, read as a number in base 3.
	patterns [19683]pattern  // By the board's number, which has a digit in base 3 for each place.
}

func (t *patternTable) number(mine, theirs Set) uint16 {
	return t.base3[mine&All] + 2*t.base3[theirs&All]
}

func (t *patternTable) of(mine, theirs Set) pattern { return t.patterns[t.number(mine, theirs)] }

func newPatternTable() *patternTable {
	t := new(patternTable)
	for s := Set(1); s <= All; s++ {
		t.base3[s] = 3*t.base3[s>>1] + uint16(s&1)
	}
	next := wonByNobody + 1
	for mine, theirs := range smallBoards {
		entry := &t.patterns[t.number(mine, theirs)]
		switch {
		case mine.hasLine():
			*entry = wonByMover
		case theirs.hasLine():
			*entry = wonByWaiting
		case mine|theirs == All:
			*entry = wonByNobody
		case *entry == 0:
			t.setWithSymmetries(mine, theirs, next)
			next++
		}
	}
	return t
}

func (t *patternTable) setWithSymmetries(mine, theirs Set, p pattern) {
	// Two mirrors, used in turn, give all eight rotations and reflections.
	for range 4 {
		mine, theirs = mine.upsideDown(), theirs.upsideDown()
		t.patterns[t.number(mine, theirs)] = p
		mine, theirs = mine.transposed(), theirs.transposed()
		t.patterns[t.number(mine, theirs)] = p
	}
}

// smallBoards yields every way to put two sides' marks in a board.
func smallBoards(yield func(mine, theirs Set) bool) {
	for mine := range All + 1 {
		free := All &^ mine
		for theirs := free; ; theirs = (theirs - 1) & free { // The next smaller subset of free.
			if !yield(mine, theirs) {
				return
			}
			if theirs == 0 {
				break
			}
		}
	}
}

// upsideDown swaps the top and bottom rows. Each octal digit is a row.
func (s Set) upsideDown() Set { return s&0o007<<6 | s&0o070 | s&0o700>>6 }

// transposed turns rows into columns.
func (s Set) transposed() Set {
	return s&0o421 | s&0o042<<2 | s&0o210>>2 | s&0o004<<4 | s&0o100>>4
}
