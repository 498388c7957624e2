package notation

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"tictactoe/game"
)

// A count stands alone or before a remark, so that "2024 finals" is a title.
var countLine = regexp.MustCompile(`(?i)^[\s"]*(\d{1,8})(?:[\s",;]*$|\s*(?:#|//|\(|- |; *\pL|(?:games?|boards?)\b))`)

// readCount reads the line by which a file announces its number of boards.
func readCount(text []byte) (int, bool) {
	match := countLine.FindSubmatch(text)
	if match == nil {
		return 0, false
	}
	n, err := strconv.Atoi(string(match[1]))
	return n, err == nil
}

// A header says which column of a table holds each square.
type header struct {
	separator rune
	width     int
	columns   [9]int
	doubtful  bool // It is about squares, but leaves their order open.
}

var readingOrder = [9]int{0, 1, 2, 3, 4, 5, 6, 7, 8}

// readHeader reads a line that names the squares. It returns nil for a title,
// and for a few odd names among squares that are in reading order.
func readHeader(text []byte) *header {
	text = bytes.TrimLeft(bytes.TrimPrefix(text, []byte("# ")), " ")
	h := header{separator: ' '}
	if i := bytes.IndexAny(text, ",;\t|"); i >= 0 {
		h.separator = rune(text[i])
	}
	fields := h.split(bytes.ToUpper(text))
	if h.width = len(fields); h.width < len(h.columns) {
		return nil
	}
	var partial []naming
	for _, names := range columnNames() {
		var whole []naming
		for _, n := range findNamings(fields, names) {
			if n.squares == len(n.columns) {
				whole = append(whole, *n)
			} else if n.squares > len(n.columns)/2 {
				partial = append(partial, *n)
			}
		}
		if len(whole) > 0 {
			h.columns, h.doubtful = whole[0].columns, len(whole) > 1 || whole[0].repeats
			return &h
		}
	}
	if len(partial) == 0 || slices.ContainsFunc(partial, naming.inReadingOrder) {
		return nil
	}
	return &header{doubtful: true}
}

// A naming is the fields of a header that name squares in the same way.
type naming struct {
	columns [9]int // -1 for a square that has no name.
	squares int    // How many have one.
	repeats bool   // Some square is named twice.
}

// findNamings sorts the fields that name a square by their prefix,
// so that "round1" is not taken for one of "c1" to "c9".
func findNamings(fields []string, names [9]*regexp.Regexp) map[string]*naming {
	namings := map[string]*naming{}
	for column, field := range fields {
		for square, name := range names {
			match := name.FindStringSubmatch(field)
			if match == nil {
				continue
			}
			n := namings[match[1]]
			if n == nil {
				n = &naming{columns: [9]int{-1, -1, -1, -1, -1, -1, -1, -1, -1}}
				namings[match[1]] = n
			}
			if n.columns[square] >= 0 {
				n.repeats = true
				continue
			}
			n.columns[square] = column
			n.squares++
		}
	}
	return namings
}

// inReadingOrder reports whether the first column is a square, and each square
// that has a name stands where it would without a header.
func (n naming) inReadingOrder() bool {
	for square, column := range n.columns {
		if column != square && column != -1 {
			return false
		}
	}
	return n.columns[0] == 0
}

// columnNames holds the ways to name the squares, such as A1, TL, top-left, NW,
// x0y0, r1c1 and a to i, each with its prefix as the first submatch. Numbers, as
// in cell_1, start from 0 if there is one.
var columnNames = sync.OnceValue(func() (names [10][9]*regexp.Regexp) {
	const prefix, gap, middle = `(|.*[-_ ])`, `[-_ ]?`, `(M|MID|MIDDLE|C|CENTER|CENTRE)`
	rows, columns := [...]string{"(T|TOP|UPPER)", middle, "(B|BOTTOM|LOWER)"}, [...]string{"(L|LEFT)", middle, "(R|RIGHT)"}
	compass := [...]string{"NW", "N", "NE", "W", middle, "E", "SW", "S", "SE"}
	for s := game.A1; s <= game.C3; s++ {
		place := rows[s.Row()] + gap + columns[s.Column()]
		if s == game.B2 {
			place += "|" + middle
		}
		for i, name := range [...]string{
			prefix + s.String(),
			prefix + "(" + place + ")([-_ ]SQUARE)?",
			prefix + compass[s],
			fmt.Sprintf(`(\D*)%d%s(R|ROW|Y)%[2]s%d`, s.Column(), gap, s.Row()),
			fmt.Sprintf(`(\D*)%d%s(R|ROW|Y)%[2]s%d`, s.Column()+1, gap, s.Row()+1),
			fmt.Sprintf(`(\D*)%d\D*%d`, s.Row(), s.Column()),
			fmt.Sprintf(`(\D*)%d\D*%d`, s.Row()+1, s.Column()+1),
			fmt.Sprintf(`(\D*)%d`, int(s)),
			fmt.Sprintf(`(\D*)%d`, int(s)+1),
			prefix + string('A'+rune(s)),
		} {
			names[i][s] = regexp.MustCompile("^" + name + " *$")
		}
	}
	return names
})

// arrange returns a line's nine squares in reading order, or nothing if it
// lacks one of the columns.
func (h *header) arrange(text []byte) (arranged []byte) {
	fields := h.split(text)
	if slices.Max(h.columns[:]) >= len(fields) {
		return nil
	}
	for _, column := range h.columns {
		arranged = append(append(arranged, ','), fields[column]...)
	}
	return arranged[1:]
}

func (h *header) split(text []byte) []string {
	r := csv.NewReader(bytes.NewReader(text))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = h.separator, true, h.separator != '\t'
	fields, _ := r.Read() // A line that is no record has no fields.
	return fields
}
