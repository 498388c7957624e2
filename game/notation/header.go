package notation

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"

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
	named := map[game.Square]bool{}
	for column, field := range h.split(text) {
		if square, ok := squareNamed(field); ok && !named[square] {
			h.columns[square], named[square] = column, true
		}
	}
	if len(named) < len(h.columns) || h.columns == [...]int{0, 1, 2, 3, 4, 5, 6, 7, 8} {
		return nil
	}
	return &h
}

var placeName = regexp.MustCompile(`^(T|M|B)(?:OP|IDDLE|OTTOM)?[-_ ]?(L|M|R)(?:EFT|IDDLE|IGHT)?(?:[-_ ]SQUARE)?$`)

// squareNamed reads a column's name: "A1", "TL" or "top-left".
func squareNamed(field string) (game.Square, bool) {
	field = strings.ToUpper(strings.TrimSpace(field))
	if match := placeName.FindStringSubmatch(field); match != nil {
		return game.Square(3*strings.Index("TMB", match[1]) + strings.Index("LMR", match[2])), true
	}
	square, err := game.ParseSquare(field)
	return square, err == nil
}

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
