package notation

import (
	"encoding/csv"
	"slices"
	"strings"

	"tictactoe/game"
)

const (
	separators = ",;\t| "
	maxColumns = 200
)

// A table says which columns of a file hold the squares. A file that is no table has one of width 0.
type table struct {
	separator rune
	width     int
	columns   [9]int // In reading order.
	named     bool   // A header names them.
	unclear   bool   // Other columns would do as well.
	noBlanks  bool   // Empty squares have a sign, so a blank is a missing value.
	fields    []string
}

// findTable returns the table that a file's first lines show, whatever its header says.
func findTable(sample []string) table {
	type shape struct {
		separator rune
		width     int
	}
	records := map[shape][][]string{}
	var commonest shape
	rows := 0
	for _, text := range sample {
		if len(text) > maxLine || remark.MatchString(text) {
			continue
		}
		l := parseLine(text)
		if l.fitsRow() {
			rows++
		}
		if l.fitsRow() || l.spread {
			continue
		}
		for _, separator := range separators {
			fields := splitFields(text, separator)
			if len(fields) < 9 || len(fields) > maxColumns || len(boardColumns([][]string{fields})) == 0 {
				continue
			}
			s := shape{separator, len(fields)}
			records[s] = append(records[s], fields)
			if len(records[s]) > len(records[commonest]) {
				commonest = s
			}
		}
	}
	if rows > 3*len(records[commonest]) { // Among grids, a long line is rows that ran together.
		return table{}
	}
	starts := boardColumns(records[commonest])
	if len(starts) == 0 || len(starts) > 7 { // Sixteen squares are a larger board.
		return table{}
	}
	if len(starts) == 2 {
		starts = settleTenthColumn(records[commonest], starts)
	}
	t := table{separator: commonest.separator, width: commonest.width, unclear: len(starts) > 1}
	for i := range t.columns {
		t.columns[i] = starts[0] + i
	}
	t.noBlanks = hasSignForEmpty(records[commonest], starts[0])
	return t
}

// hasSignForEmpty reports whether more records write their empty squares than leave them blank.
func hasSignForEmpty(records [][]string, start int) bool {
	signs, blanks := 0, 0
	for _, fields := range records {
		switch board := squaresAt(fields, start); board.empty() {
		case blank:
			blanks++
		case noSymbol:
		default:
			signs++
		}
	}
	return signs > blanks
}

func squaresAt(fields []string, start int) (board squares) {
	for i := range board {
		board[i] = symbolInField(fields[start+i])
	}
	return board
}

func symbolInField(field string) symbol {
	if len(field) == 3 && field[0] == '\'' && field[2] == '\'' { // As in an ARFF file.
		field = field[1:2]
	}
	return symbolOf(field)
}

// boardAt reads nine fields, if they are a board with a mark on it.
func boardAt(fields []string, start int) (game.Board, bool) {
	board := squaresAt(fields, start)
	if slices.Contains(board[:], noSymbol) {
		return game.Board{}, false
	}
	reading, cause := board.read()
	return reading.Board, cause == "" && reading.Board != game.Board{}
}

// boardColumns returns each column from which nine fields are a board in most of the records.
func boardColumns(records [][]string) (starts []int) {
	for start := 0; len(records) > 0 && start+9 <= len(records[0]); start++ {
		boards := 0
		for _, fields := range records {
			if _, ok := boardAt(fields, start); ok {
				boards++
			}
		}
		if 2*boards > len(records) {
			starts = append(starts, start)
		}
	}
	return starts
}

// settleTenthColumn chooses between the first nine and the last nine of ten
// columns of squares. It returns both unless the tenth names each winner for just
// one choice, or just one gives games that X could have started.
func settleTenthColumn(records [][]string, starts []int) []int {
	const enough = 5 // Fewer records might fit by chance.
	var named, played []int
	for _, start := range starts {
		tenth := starts[0] // It is the column that this choice leaves over.
		if start == starts[0] {
			tenth = start + 9
		}
		allNamed, allPlayed, anyWon := starts[1] == starts[0]+1, true, false
		for _, fields := range records {
			board, ok := boardAt(fields, start)
			if !ok {
				continue
			}
			verdict, _ := board.Judge() // With two winners, it names none.
			starters, _ := board.Starters()
			allNamed = allNamed && symbolInField(fields[tenth]).mark() == verdict.Winner
			allPlayed = allPlayed && slices.Contains(starters, game.X)
			anyWon = anyWon || verdict.Winner != game.Empty
		}
		if allNamed && anyWon && (len(records) >= enough || allPlayed && len(records) > 1) {
			named = append(named, start)
		}
		if allPlayed && len(records) >= enough {
			played = append(played, start)
		}
	}
	switch {
	case len(named) == 1:
		return named
	case len(played) == 1:
		return played
	}
	return starts
}

// read reads a line as a record. It reports false for a line that is none.
func (t *table) read(text string) (entry Entry, ok bool, err error) {
	if t.width == 0 {
		return entry, false, nil
	}
	t.fields = appendFields(t.fields[:0], text, t.separator)
	if len(t.fields) != t.width || isRemark(text) {
		return entry, false, nil
	}
	var board squares
	for i, column := range t.columns {
		board[i] = symbolInField(t.fields[column])
	}
	unknown, blanks := board.count(noSymbol), board.count(blank)
	switch {
	case blanks == 9 && isPadding(text): // With no other columns, it may be an empty board.
		return entry, !t.noBlanks && t.width == 9, quote(Ambiguous, text)
	case unknown > 2, unknown+blanks == 9 && (unknown > 0 || !t.named), board.empty() == '-' && isRule(text):
		return entry, false, nil // A title, a header or a rule.
	case t.unclear:
		return entry, true, Error{Cause: UnclearColumns}
	case unknown > 0:
		i := slices.Index(board[:], noSymbol)
		return entry, true, quote(BadCharacter, t.fields[t.columns[i]])
	case blanks > 0 && t.noBlanks:
		return entry, true, quote(Ambiguous, text)
	}
	reading, cause := board.read()
	if cause != "" {
		return entry, true, quote(cause, text)
	}
	return Entry{Reading: reading, Beside: t.beside()}, true, nil
}

func isRemark(text string) bool {
	return strings.HasPrefix(text, "# ") || strings.HasPrefix(text, "% ")
}

// beside returns the other columns of the record that was read last.
func (t *table) beside() string {
	for _, column := range t.columns {
		t.fields[column] = ""
	}
	others := slices.DeleteFunc(t.fields, func(field string) bool { return strings.TrimSpace(field) == "" })
	for i, field := range others {
		others[i] = besideOf(field)
	}
	return strings.Join(others, ", ")
}

// resemblesRecord reports a line that is no record, although it has a mark and
// nearly nine squares among its fields. Such a line must not pass for a title.
func (t *table) resemblesRecord(text string) bool {
	if t.width == 0 {
		return false
	}
	squares, hasMark := 0, false
	for _, field := range splitFields(text, t.separator) {
		if s := symbolInField(field); s != noSymbol {
			squares++
			hasMark = hasMark || s.mark() != game.Empty
		}
	}
	return hasMark && squares >= 7
}

// couldShift reports whether a line that is no record may be one that has lost or gained a column.
func (t *table) couldShift(text string) bool {
	if t.width == 0 || t.width == 9 && slices.IsSorted(t.columns[:]) {
		return false
	}
	fields := len(splitFields(text, t.separator))
	return fields >= 9 && fields != t.width
}

func splitFields(text string, separator rune) []string { return appendFields(nil, text, separator) }

func appendFields(fields []string, text string, separator rune) []string {
	switch {
	case separator == ' ':
		return slices.AppendSeq(fields, strings.FieldsSeq(text))
	case separator == '|' && strings.Count(text, "|") > 9:
		if framed := strings.TrimSpace(text); framed[0] == '|' && framed[len(framed)-1] == '|' {
			text = framed[1 : len(framed)-1]
		}
	}
	if strings.Contains(text, `"`) {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.LazyQuotes, r.TrimLeadingSpace = separator, true, separator != '\t'
		record, _ := r.Read() // A line that is no record has no fields.
		return append(fields, record...)
	}
	start := 0
	for i := range len(text) {
		if rune(text[i]) == separator {
			fields = append(fields, text[start:i])
			start = i + 1
		}
	}
	return append(fields, text[start:])
}
