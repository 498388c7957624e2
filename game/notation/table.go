package notation

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"

	"tictactoe/game"
)

const maxColumns = 200

// A table says which columns of a file hold the squares.
type table struct {
	separator rune
	width     int
	columns   [9]int // In reading order.
	header    string // The line that names them, if one does.
	doubtful  bool   // Other columns would do as well.
	crowded   bool   // A column beside them may hold a square, and so hide a slip.
}

// findTable returns the table that a file's first lines show, or one with no width.
func findTable(sample drawing) table {
	t, found := findHeader(sample), findColumns(sample)
	if t.width == 0 || (t.width == 9 || t.width == found.width-1 && !found.doubtful) && !t.doubtful && slices.IsSorted(t.columns[:]) { // The lines below say more.
		t.separator, t.width, t.columns, t.doubtful = found.separator, found.width, found.columns, found.doubtful
	}
	for _, l := range sample {
		fields := t.split(l.text)
		t.crowded = t.crowded || len(fields) == t.width && has(t.squares(fields), letter) && has(t.neighbours(fields), sign&^number)
	}
	return t
}

// findColumns picks the nine columns that hold a board in most lines of the commonest width.
func findColumns(sample drawing) table {
	records, best := map[table][][]string{}, table{}
	drawn := slices.DeleteFunc(slices.Clone(sample), func(l numbered) bool { return l.rows == nil }) // Among these, a wide line is rows run together.
	for _, l := range sample {
		for _, separator := range ",;\t| " {
			t := table{separator: separator}
			fields := t.split(l.text)
			ownLayout := l.rows != nil || l.whole.spread || strings.Contains(l.text, "[")
			if t.width = len(fields); t.width >= 9 && t.width < maxColumns && (l.kind == board || separator != ' ' && has(l.text, cross)) && !ownLayout {
				if records[t] = append(records[t], fields); len(records[t]) > max(len(records[best]), len(drawn)/4) {
					best = t
				}
			}
		}
	}
	found, fits, most := table{}, 0, 0
	for first := range max(0, best.width-8) {
		t := best
		for i := range t.columns {
			t.columns[i] = first + i
		}
		weight := t.weigh(records[best])
		if fits += min(weight, 1); weight > most {
			found, most = t, weight
		} else if weight == most {
			found.doubtful = most > 0
		}
	}
	found.doubtful = found.doubtful || fits > 3 || fits == 3 && len(records[best]) < 5
	return found
}

// weigh gives 0 unless the columns mostly hold a board. It gives more if all those
// are from games that X started, and most if a column beside them names each winner.
func (t table) weigh(records [][]string) int {
	var sound, played, named, misnamed int
	for _, fields := range records {
		s := t.squares(fields)
		r, cause := interpret(cmp.Or(s, "000000000"))
		if cause != "" || s[0] == '0' { // That may be an index.
			continue
		}
		sound++
		if starters, _ := r.Board.Starters(); slices.Contains(starters, game.X) {
			played++
		}
		verdict, _ := r.Board.Judge()
		for _, beside := range t.neighbours(fields) {
			if mark.holds(beside) && marks[beside] == verdict.Winner {
				named++
			} else if (mark | classOf(s)&empty&^blank).holds(beside) {
				misnamed++
			}
		}
	}
	slips := len(records) / 20
	switch allPlayed := played >= sound-slips; {
	case sound == 0, 2*sound <= len(records) && len(records) > 2:
		return 0
	case named > slips && misnamed <= slips && (allPlayed || sound > 4):
		return 3
	case allPlayed && sound > 4:
		return 2
	}
	return 1
}

// neighbours returns any squares just before and after the board's.
func (t table) neighbours(fields []string) string {
	return squareIn(fields, slices.Min(t.columns[:])-1) + squareIn(fields, slices.Max(t.columns[:])+1)
}

func (t table) split(text string) []string {
	if t.separator == '|' && strings.Count(text, "|") > 9 && strings.HasPrefix(text, "|") && strings.HasPrefix(cmp.Or(t.header, text), "|") { // A frame.
		text = strings.TrimSuffix(strings.TrimSpace(text[1:]), "|")
	}
	if t.separator == ' ' {
		text = strings.Join(strings.Fields(text), " ")
	}
	if !strings.Contains(text, `"`) {
		return strings.Split(text, string(t.separator))
	}
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = t.separator, true, t.separator != '\t'
	fields, _ := r.Read() // A line that is no record has no fields.
	return fields
}

// squares returns the nine signs of a record, or nothing if it lacks one.
func (t table) squares(fields []string) string {
	squares := make([]byte, 0, 9)
	for _, column := range t.columns {
		squares = append(squares, squareIn(fields, column)...)
	}
	return string(squares[:len(squares)/9*9])
}

func squareIn(fields []string, column int) string {
	if column < 0 || column >= len(fields) {
		return ""
	} else if cell := fields[column]; len(cell) == 1 && has(cell, letter) {
		return cell
	} else if cell = cmp.Or(strings.Trim(fold(cell), ` "`), blankSign); len(cell) == 1 && has(cell, sign) {
		return cell
	}
	return ""
}

// read reads a line of the file by the table. One that is no record stands on its
// own, unless it could be a record with a slip, or with a column lost or gained.
func (t table) read(text string) *line {
	l, fields := line{text: text}, t.split(text)
	s, ragged := t.squares(fields), len(fields) != t.width
	beside := slices.Clone(fields)
	for _, column := range t.columns[:len(s)] {
		beside[column] = ""
	}
	l.beside = strings.Join(slices.DeleteFunc(beside, func(f string) bool { return only(f, space) }), ", ")
	drawn := only(s, stroke) && (l.beside == "" || t.header == "" && l.beside == fields[0]) // A rule, padding or a title.
	if s != "" && !drawn && !t.doubtful && (!ragged || !t.crowded && len(fields) < t.width+8 && !has(t.neighbours(fields), letter)) {
		l.add([]way{{squares: s}})
		return l.asBoard()
	}
	alone := classify(text)
	shifted := alone.kind == board && alone.err.Cause == "" && len(fields) >= 9 && (t.crowded || t.doubtful || s == "" && (!ragged || t.header != ""))
	if shifted || s != "" && !drawn {
		return l.refused(board, Error{Cause: Ambiguous})
	}
	return alone
}
