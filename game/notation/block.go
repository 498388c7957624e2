package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A block is lines that follow each other.
type block []numbered

// shapes say which lines of a drawing are its rows, given the [kind] of each.
// R is any row, N one that is not dashes, F one that cannot be the columns' numbers,
// D a rule that could be a row, and = a rule of either sort.
var shapes = sync.OnceValue(func() (all []*regexp.Regexp) {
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
})

// choices returns every three lines that could be the block's rows.
func (b block) choices() (all []block) {
	if b.height() == 3 {
		return []block{b.rows()}
	}
	var kinds []byte
	for _, l := range b[:min(len(b), maxDrawing)] {
		kinds = append(kinds, byte(l.kind))
	}
	for _, shape := range shapes() {
		if at := shape.FindSubmatchIndex(kinds); at != nil {
			all = append(all, block{b[at[2]], b[at[4]], b[at[6]]})
		}
	}
	return all
}

// rows leaves out the rules.
func (b block) rows() block {
	if b.height() == len(b) {
		return b
	}
	return slices.DeleteFunc(slices.Clone(b), func(l numbered) bool { return l.kind == rule })
}

// ruleOutStars takes "***" for a rule, if the other rows make whole boards without a star.
func (b block) ruleOutStars() {
	starred := func(l numbered) bool { return l.kind == plainRow && has(l.rows[0].squares, star) }
	if n := b.count(plainRow); n > 0 && n < len(b) && n%3 == 0 && !slices.ContainsFunc(b, starred) {
		for i, l := range b {
			if l.kind == lowLine && l.rows[0].squares == "***" {
				b[i].line = &line{kind: rule, text: l.text}
			}
		}
	}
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
	found := make([]string, 0, 4)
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
			err = l.miscounted(countSquares(fold(l.text))).err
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
