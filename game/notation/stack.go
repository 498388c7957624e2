package notation

import "slices"

// boards splits a block that holds several. Where what joins two boards differs
// from what joins the rows of one, a lost row costs only its own board.
func (b block) boards() []block {
	tall := b.has(padding) && 2*b.count(padding, lowLine) > b.height() // Each three lines may be one row.
	if b.height() <= 3 || tall || b.choices() != nil {
		return []block{b}
	}
	for first := 1; first < min(len(b), maxDrawing); first++ { // The first boards show every joint.
		if all := b.cut(func(i int) bool { return b.joint(i) == b.joint(first) }); all != nil {
			return all
		}
	}
	atCaptions := func(i int) bool { return b[i-1].kind == rule || b[i-1].err.Cause != "" || b[i].err.Cause != "" }
	if all := b.cut(atCaptions); all != nil && !b.has(dashes, markdown) {
		return slices.DeleteFunc(all, func(b block) bool { return b[0].kind == short })
	}
	return b.stack()
}

// joint returns the rules above a line.
func (b block) joint(i int) (rules [2]string) {
	for n := 0; n < min(i, 2) && b[i-n-1].kind == rule; n++ {
		rules[n] = b[i-n-1].text
	}
	return rules
}

// cut splits a block above the rows that start a piece, if that mostly leaves whole boards.
func (b block) cut(starts func(i int) bool) (all []block) {
	start, whole, broken := 0, 0, 0
	for i := 1; i <= len(b) && broken < whole+100; i++ {
		if piece := b[start:i]; (i == len(b) || b[i].kind != rule && starts(i)) && piece.height() > 0 {
			if all, start = append(all, piece.stack()...), i; piece.isWhole() {
				whole++
			} else if piece.height() > 1 || piece[0].err.Cause == "" { // A lone bad line may be a caption.
				broken++
			}
		}
	}
	mostly := whole > max(1, broken) || whole == broken && b.height()%3 == 2 // A tie must come of a lost row.
	// With both ends broken, the cuts may run through the boards and not between them.
	if !mostly || !all[0].isWhole() && !all[len(all)-1].isWhole() {
		return nil
	}
	return all
}

// isWhole reports whether a piece has the rows of whole boards, joined alike.
func (b block) isWhole() bool {
	var joints [][2]string
	for i, l := range b[:min(len(b), maxDrawing)] {
		if l.kind != rule {
			joints = append(joints, b.joint(i))
		}
	}
	return len(joints) > 2 && b.height()%3 == 0 && joints[1] == joints[2] || len(joints) > 3 && b.choices() != nil
}

// stack splits a block into threes. A lost row, or one that is really a
// divider, would shift every board after it, so any sign of one keeps it whole.
func (b block) stack() []block {
	rows := b.rows()
	doubtful := len(rows)%3 != 0 || rows.has(dashes, markdown) || b.choices() != nil
	fourth, fifth := make([]bool, 4), make([]bool, 5) // Without a mark, every so many rows could be a divider.
	for i, l := range rows {
		doubtful = doubtful || i%3 > 0 && l.number-rows[i-1].number != rows[1].number-rows[0].number
		if l.rows == nil || has(l.rows[0].squares, letter) {
			fourth[i%4], fifth[i%5] = true, true
		}
	}
	if doubtful || len(rows) == 3 || len(rows) > 8 && slices.Contains(fourth, false) || len(rows) > 10 && slices.Contains(fifth, false) {
		return []block{b}
	}
	return slices.AppendSeq(make([]block, 0, len(rows)/3), slices.Chunk(rows, 3))
}
