package notation

import (
	"cmp"
	"slices"
	"strings"
)

// A drawing is rows, and what stands between them.
type drawing []numbered

type numbered struct {
	*line
	number int
}

func (l numbered) isRule() bool { return l.kind == rule || l.kind == gap }

// signs returns the squares of a row or a board, by the first way to read it.
func (l *line) signs() string {
	if l.rows == nil {
		return cmp.Or(l.whole.squares, "?")
	}
	return l.rows[0].squares
}

func (l numbered) isHeading() bool { return l.signs() == "123" || l.signs() == "012" }

// rows leaves out the rules.
func (d drawing) rows() drawing { return slices.DeleteFunc(slices.Clone(d), numbered.isRule) }

// shapes are grids. R is a row, and a dash is a line that could also be an empty row.
// So is a letter, with the same signs wherever it stands: r has no blanks, p follows a rule, and m is Markdown's.
var shapes = []string{
	"RRR", "RaRaR", "-RaRaR-", "RrRrR-", "rRrRrR", "aRRRa", // Rules and frames.
	"-RpRpR", "-RabRabR-", "-RabcRabcR-", "--RabcdRabcdR--", // Tall squares.
	"RmRR", "mRRR", "-mRRR",
}

var markdown = pattern(`^ *\|( *-+ *\|){3} *$`)

// fit returns the rows of a shape, if the lines have that shape.
func (d drawing) fit(shape string) (rows drawing) {
	if len(d) != len(shape) {
		return nil
	}
	for i, l := range d {
		switch part, first := shape[i], d[strings.IndexByte(shape, shape[i])]; {
		case part == 'R':
			rows = append(rows, l)
		case !only(l.signs(), stroke), part != '-' && l.signs() != first.signs(),
			part == 'r' && has(l.signs(), blank), part == 'p' && d.step(i) == 1, part == 'm' && !markdown().MatchString(l.text):
			return nil
		}
	}
	return rows
}

// grid returns the three rows by the first shape that fits, or nothing.
func (d drawing) grid() drawing {
	blankHeading := len(d) == 4 && only(d[0].signs(), blank) && d.step(1) > d.step(2) && d.step(2) == d.step(3) // Above a rule.
	if blankHeading || len(d)%2 == 0 && len(d) > 0 && d[0].isHeading() {
		if rows := d[1:].grid(); rows != nil {
			return rows
		}
	}
	for _, shape := range shapes {
		if rows := d.fit(shape); rows != nil && (len(d) < 5 || rows.step(1) == rows.step(2)) {
			return rows
		}
	}
	return nil
}

// step returns how far a line is below the one before it.
func (d drawing) step(i int) int { return d[i].number - d[i-1].number }

// read reads a drawing as one board, or names the line at fault.
func (d drawing) read() (Entry, error) {
	rows := d.grid()
	if rows == nil {
		return d.fault()
	}
	reading, cause := agreed(combine(rows[0].rows, rows[1].rows, rows[2].rows))
	switch cause {
	case "":
		return Entry{Reading: reading, Line: rows[0].number}, nil
	case Numbers:
		return Entry{Line: rows[0].number}, Error{Cause: Numbers}
	}
	return rows.fault()
}

// fault says why some rows are no board.
func (d drawing) fault() (Entry, error) {
	for i, l := range d {
		err := l.err
		if len(d) == 3 {
			if next, last := d[(i+1)%3], d[(i+2)%3]; err.Cause == "" && (l.rows == nil || l.rows[0].isAlone()) && next.isLike(last) && !l.isLike(next) {
				err = l.miscounted(countSquares(fold(l.text))).err
			}
			err.Row = i + 1
		} else if len(d) == 1 && err.Cause == RowLength {
			err.Cause = BoardLength
		}
		if err.Cause != "" && (len(d) == 1 || len(d) == 3 || err.Text != "") { // What can be quoted says more than a count.
			return Entry{Line: l.number}, err
		}
	}
	if len(d) != 3 {
		return Entry{Line: d[0].number}, Error{Cause: RowCount, Count: len(d)}
	}
	return Entry{Line: d[0].number}, Error{Cause: Ambiguous}.quoting(d[0].text + "\n" + d[1].text + "\n" + d[2].text)
}

func (l numbered) isLike(other numbered) bool { return combine(l.rows, other.rows, other.rows) != nil }
