package notation

import "slices"

// boards splits a drawing that holds several. Two joints in three are inside a
// board, so it is cut at all but the commonest. A lost row then costs only its own board.
func (d drawing) boards() (all []drawing) {
	rows, joints := d.rows(), []string{""} // The rules above each row.
	for _, l := range d {
		if l.isRule() {
			joints[len(joints)-1] += l.text + "\n"
		} else {
			joints = append(joints, "")
		}
	}
	seen := map[string]int{}
	for _, joint := range joints[1:len(rows)] {
		seen[joint]++
	}
	inner := slices.MaxFunc(joints[1:len(rows)], func(a, b string) int { return seen[a] - seen[b] })
	for start, i := 0, 1; i <= len(rows); i++ {
		if i == len(rows) || joints[i] != inner {
			all, start = append(all, rows[start:i].threes()...), i
		}
	}
	// The cuts may run through the boards, or leave tall rows.
	broken := slices.DeleteFunc(slices.Clone(all), func(b drawing) bool { return len(b) == 3 && b.fit("-R-") == nil })
	if 2*len(broken) > len(all) || len(all[0]) != 3 && len(all[len(all)-1]) != 3 {
		return []drawing{rows}
	}
	return all
}

// threes splits rows that are all joined alike. A lost row, or one that is really a
// divider, would shift every board after it, so any sign of one keeps them whole.
func (d drawing) threes() []drawing {
	if i := slices.IndexFunc(d, func(l numbered) bool { return l.kind == words }); i%3 > 0 && len(d)%3 == 1 { // Words were put into a board.
		start := i - i%3
		return slices.Concat(d[:start].threes(), []drawing{d[start : start+4]}, d[start+4:].threes())
	}
	if len(d)%3 != 0 || d.divided(4) || d.divided(5) || slices.ContainsFunc(d, func(l numbered) bool { return l.signs() == "---" }) {
		return []drawing{d}
	}
	return slices.Collect(slices.Chunk(d, 3))
}

// divided reports whether every nth row could be a divider.
func (d drawing) divided(n int) bool {
	lettered := make([]bool, n)
	for i, l := range d {
		lettered[i%n] = lettered[i%n] || l.rows == nil || has(l.signs(), letter)
	}
	return len(d) > 2*n && slices.Contains(lettered, false)
}
