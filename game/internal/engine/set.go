package engine

import "math/bits"

// A Set has a bit for each of nine things in reading order: the places of a
// small board, or the boards of the large one.
type Set uint16

// All is the full set.
const All Set = 1<<9 - 1

var lines = [...]Set{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

// setTable holds what playouts need to know about each set, worked out once.
var setTable = func() (table [All + 1]setInfo) {
	for s := range All + 1 {
		f := &table[s]
		for _, line := range lines {
			switch missing := line &^ s; bits.OnesCount16(uint16(missing)) {
			case 0:
				f.hasLine = true
			case 1:
				f.completing |= missing
			}
		}
		for rest := s; rest != 0; rest &= rest - 1 {
			f.members[f.size] = rest.first()
			f.size++
		}
	}
	return table
}()

type setInfo struct {
	completing Set
	hasLine    bool
	size       uint8
	members    [12]uint8 // Longer than nine, to make the whole 16 bytes.
}

func (s Set) hasLine() bool { return setTable[s&All].hasLine }

// completing returns the members that would each complete a line.
func (s Set) completing() Set { return setTable[s&All].completing }

func (s Set) first() uint8 { return uint8(bits.TrailingZeros16(uint16(s))) }

func (s Set) has(member uint8) bool { return s&only(member) != 0 }

// only returns the set of one member. The masks in this package let the compiler leave out range checks.
func only(member uint8) Set { return 1 << (member & 15) }

// pick returns the member that 16 random bits choose.
func (s Set) pick(randomBits uint16) uint8 {
	f := &setTable[s&All]
	return f.members[uint32(randomBits)*uint32(f.size)>>16]
}

// prefer narrows the set to those that are wanted, if any is.
func (s Set) prefer(wanted Set) Set {
	if s&wanted != 0 {
		s &= wanted
	}
	return s
}
