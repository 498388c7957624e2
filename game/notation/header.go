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
	columns   [9]int
}

// readHeader reads a line that names all nine squares. It returns nil unless
// they stand somewhere else than in the first nine columns, in reading order.
func readHeader(text []byte) *header {
	h := header{separator: ' '}
	if i := bytes.IndexAny(text, ",;\t|"); i >= 0 {
		h.separator = rune(text[i])
	}
	fields := h.split(bytes.ToUpper(text))
	if len(fields) < len(h.columns) {
		return nil
	}
	for _, names := range columnNames() {
		for square, name := range names {
			h.columns[square] = slices.IndexFunc(fields, name.MatchString)
		}
		if slices.Contains(h.columns[:], -1) {
			continue
		}
		if h.columns != [...]int{0, 1, 2, 3, 4, 5, 6, 7, 8} {
			return &h
		}
		break
	}
	return nil
}

// columnNames holds the ways to name the squares, such as A1, TL, top-left, r1c1
// and a to i. Numbers, as in cell_1, start from 0 if there is one.
var columnNames = sync.OnceValue(func() (names [7][9]*regexp.Regexp) {
	rows, columns := [...]string{"T(OP)?", "M(IDDLE)?", "B(OTTOM)?"}, [...]string{"L(EFT)?", "M(IDDLE)?", "R(IGHT)?"}
	for s := game.A1; s <= game.C3; s++ {
		for i, name := range [...]string{
			s.String(),
			rows[s.Row()] + "[-_ ]?" + columns[s.Column()] + "([-_ ]SQUARE)?",
			fmt.Sprintf(`\D*%d\D*%d`, s.Row(), s.Column()),
			fmt.Sprintf(`\D*%d\D*%d`, s.Row()+1, s.Column()+1),
			fmt.Sprintf(`\D*%d`, int(s)),
			fmt.Sprintf(`\D*%d`, int(s)+1),
			string('A' + rune(s)),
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
