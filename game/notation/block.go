package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A block is lines that follow each other.
type block []numbered

// shapes say which lines of a drawing are its rows, given the [kind] of each.
// R is any row, N one that is not dashes, F one that cannot be the columns' numbers,
// D a rule that could be a row, and = a rule of either sort.
var shapes = func() (all []*regexp.Regexp) {
	expand := strings.NewReplacer("R", "([Rpdmuh])", "N", "([Rpuh])", "F", "([Rpdmu])", "-", "[-h]", "D", "[dmu]", "=", "[-dmu]")
	for _, shape := range []string{
		"-*R-*R-*R-*", "s*-*N-*R-*R-*", "s*-*F-*N-*R-*s*", "s*-*F-*R-*N-*s*", "s?-*RDRDR-*", // Rules between the rows,
		"-?DRDRDRD", "-?DRRRD", "-*RDRDR(?:p|D)", // as a frame, or under each row.
		"RmRR", "(?:p|-)?m-?RNR", "p-RRR", // Markdown tables.
		"-*pRp=pRp=pRp-*", "=?pR=pR=pR(?:p|=)", "-*ppRpp=ppRpp=ppRpp-*", // Tall squares.
	} {
		all = append(all, regexp.MustCompile("^"+expand.Replace(shape)+"$"))
	}
	return all
}()

// choices returns every three lines that could be the block's rows.
func (b block) choices() (all []block) {
	if len(b) == 3 && b.height() == 3 {
		return []block{b}
	}
	var kinds []byte
	for _, l := range b[:min(len(b), 30)] { // No shape is so tall.
		kinds = append(kinds, byte(l.kind))
	}
	for _, shape := range shapes {
		if at := shape.FindSubmatchIndex(kinds); at != nil {
			all = append(all, block{b[at[2]], b[at[4]], b[at[6]]})
		}
	}
	return all
}

// rows leaves out the rules.
func (b block) rows() block {
	return slices.DeleteFunc(slices.Clone(b), func(l numbered) bool { return l.kind == rule })
}

func (b block) height() int            { return len(b) - b.count(rule) }
func (b block) has(kinds ...kind) bool { return b.count(kinds...) > 0 }

func (b block) count(kinds ...kind) (n int) {
	for _, l := range b {
		if slices.Contains(kinds, l.kind) {
			n++
		}
	}
	return n
}

// read reads a block as one board, or names the line at fault.
func (b block) read() (entry Entry, _ error) {
	var found []string
	all := b.choices()
	for _, rows := range all {
		if boards := combine(rows[0].rows, rows[1].rows, rows[2].rows); boards != nil {
			found, entry.Line = append(found, boards...), cmp.Or(entry.Line, rows[0].number)
		}
	}
	if reading, cause := agreed(found); cause == "" {
		return Entry{Reading: reading, Line: entry.Line}, nil
	} else if cause == Numbers {
		return entry, Error{Cause: Numbers}
	}
	return append(all, b.rows())[0].fault() // Of the first choice, if there is one.
}

// fault says why some rows are no board.
func (b block) fault() (Entry, error) {
	for i, l := range b {
		err := l.err
		if len(b) == 3 && l.err.Cause == "" && !l.isLike(b[(i+1)%3]) && b[(i+1)%3].isLike(b[(i+2)%3]) && b[(i+2)%3].err.Cause == "" {
			err = l.miscounted(fold(l.text)).err
		}
		if len(b) == 1 && err.Cause == RowLength {
			err.Cause = BoardLength
		} else if len(b) == 3 {
			err.Row = i + 1
		}
		if err.Cause != "" && (len(b) == 1 || len(b) == 3 || err.Text != "") { // What can be quoted says more than a count.
			return Entry{Line: l.number}, err
		}
	}
	if len(b) != 3 {
		return Entry{Line: b[0].number}, Error{Cause: RowCount, Count: len(b)}
	}
	return Entry{Line: b[0].number}, Error{Cause: Ambiguous, Text: excerpt(b[0].text + "\n" + b[1].text + "\n" + b[2].text)}
}

func (l numbered) isLike(other numbered) bool {
	return combine(l.rows, other.rows, other.rows) != nil || l.rows != nil && l.rows[0].label != ""
}

// boards splits a block at its rules, or else also at its bad lines, if those
// mostly part whole boards.
func (b block) boards() []block {
	tall := b.has(padding) && 2*b.count(padding, lowLine) > b.height() // Each three lines may be one row.
	if b.height() <= 3 || tall || b.choices() != nil {
		return []block{b}
	}
	for _, atFaults := range []bool{false, !b.has(dashes, markdown)} {
		var all []block
		start, pieces, broken := 0, 0, 0
		for i := 0; i <= len(b); i++ {
			if i < len(b) && b[i].kind != rule && (!atFaults || b[i].err.Cause == "") {
				continue
			} else if i > start {
				all, pieces, broken = append(all, b[start:i].stack()...), pieces+1, broken+min(1, (i-start)%3)
			}
			if start = i + 1; i < len(b) && b[i].kind != rule && b[i].kind != short {
				all = append(all, b[i:start])
			}
		}
		// With both ends broken, the rules may run through the boards and not between them.
		if pieces > 1 && 2*broken < pieces && (all[0].height()%3 == 0 || all[len(all)-1].height()%3 == 0) {
			return all
		}
	}
	return b.stack()
}

// stack splits a block into threes. A lost row, or one that is really a
// divider, would shift every board after it, so any sign of one keeps it whole.
func (b block) stack() []block {
	rows := b.rows()
	whole := len(rows)%3 != 0 || rows.has(dashes, markdown)
	fourth, fifth := make([]bool, 4), make([]bool, 5) // Without a mark, every so many rows could be a divider.
	for i, l := range rows {
		whole = whole || i%3 > 0 && l.number-rows[i-1].number != rows[1].number-rows[0].number
		if l.rows == nil || has(l.rows[0].squares, letter) {
			fourth[i%4], fifth[i%5] = true, true
		}
	}
	if whole || len(rows) > 8 && slices.Contains(fourth, false) || len(rows) > 10 && slices.Contains(fifth, false) {
		return []block{b}
	}
	return slices.Collect(slices.Chunk(rows, 3))
}
