package notation

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"

	"tictactoe/game"
)

// A table says which columns of a file hold the squares.
type table struct {
	separator rune
	width     int
	columns   [9]int // In reading order.
	header    string // The line that names them, if one does.
	doubtful  bool   // Other columns would do as well.
	crowded   bool   // A column beside them may hold a square, and so hide a slip.
	spelt     bool   // Empty squares have a sign, so a blank is a missing value.
}

// findTable returns the table that a file's first lines show, if they show one.
func findTable(sample []*line) *table {
	t, named := findHeader(sample)
	if found := findColumns(sample); !named && found.width > 0 {
		found.header, found.doubtful = t.header, found.doubtful || t.doubtful
		t = found
	} else if t.header == "" {
		return nil
	}
	spelt, blanks := 0, 0
	for _, l := range sample {
		if fields := t.split(l.text); len(fields) == t.width && has(t.squares(fields), sign) {
			t.crowded = t.crowded || t.hasNeighbour(fields)
			spelt, blanks = spelt+count(t.squares(fields), empty&^blank), blanks+count(t.squares(fields), blank)
		}
	}
	t.spelt = spelt > 10*max(1, blanks)
	return &t
}

// findColumns picks the nine columns that hold a board in the most lines.
func findColumns(sample []*line) (best table) {
	records, unsound := map[table][][]string{}, map[table]int{}
	for _, l := range sample {
		for _, separator := range ",;\t| " {
			t := table{separator: separator}
			fields := t.split(l.text)
			t.width = len(fields)
			ownLayout := l.kind == plainRow && l.boards == nil || l.boards != nil && (l.spread || strings.Contains(l.text, "[") || separator == ' ' && t.width == 9)
			for first := 0; !ownLayout && first+9 <= t.width && t.width < maxColumns; first++ {
				for i := range t.columns {
					t.columns[i] = first + i
				}
				if s := t.squares(fields); !isSound(s) {
					unsound[t] += min(1, count(s, mark))
				} else if records[t] = append(records[t], fields); len(records[t]) > len(records[best]) {
					best = t
				}
			}
		}
	}
	var rivals, explained []table
	for t, lines := range records {
		nearly := 2*len(lines) > len(records[best]) || len(lines) == len(records[best])-1
		if nearly && t.separator == best.separator && t.width == best.width {
			if rivals = append(rivals, t); t.explains(lines) {
				explained = append(explained, t)
			}
		}
	}
	if len(explained) == 1 && (len(rivals) == 2 || len(rivals) == 3 && len(records[best]) > 2) {
		return explained[0]
	}
	best.doubtful = len(rivals) > 1 || unsound[best] > len(records[best])+1
	return best
}

// isSound reports whether nine signs are a board that tells where its columns
// are, as one with no mark, or with an index or padding at an end, does not.
func isSound(squares string) bool {
	_, cause := interpret(cmp.Or(squares, "........."))
	return cause == "" && has(squares, mark) && squares[0] != '0' && (!has(squares, blank) || !has(squares, underscore))
}

// explains reports whether the lines show these columns to be the board: one
// beside them names each winner, or many boards are all from games that X started.
func (t table) explains(records [][]string) bool {
	var named, misnamed [2]int
	unreal, slips := 0, len(records)/20
	for _, fields := range records {
		r, _ := interpret(t.squares(fields))
		if starters, _ := r.Board.Starters(); !slices.Contains(starters, game.X) {
			unreal++
		}
		verdict, _ := r.Board.Judge()
		for side, s := range t.neighbours(fields) {
			if has(s, mark) && marks[s[0]] == verdict.Winner {
				named[side]++
			} else if has(s, mark) || has(s, sign) && strings.Contains(t.squares(fields), s) {
				misnamed[side]++
			}
		}
	}
	return named[0] > slips && misnamed[0] <= slips || named[1] > slips && misnamed[1] <= slips || slips > 0 && unreal <= slips
}

// neighbours returns the squares, if any, just before and after the board's.
func (t table) neighbours(fields []string) [2]string {
	return [2]string{squaresIn(fields, slices.Min(t.columns[:])-1), squaresIn(fields, slices.Max(t.columns[:])+1)}
}

func (t table) hasNeighbour(fields []string) bool {
	n := t.neighbours(fields)
	return has(n[0]+n[1], sign&^number) || n[1] == " " && has(t.squares(fields), blank)
}

func (t table) split(text string) []string {
	if t.separator == ' ' {
		return strings.Fields(text)
	} else if t.separator == '|' && strings.Count(text, "|") > 9 && strings.HasPrefix(text, "|") { // A frame.
		text = strings.TrimSuffix(strings.TrimSpace(text[1:]), "|")
	}
	if !strings.Contains(text, `"`) {
		return strings.Split(text, string(t.separator))
	}
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = t.separator, true, t.separator != '\t'
	fields, _ := r.Read() // A line that is no record has no fields.
	return fields
}

func (t table) squares(fields []string) string { return squaresIn(fields, t.columns[:]...) }

// squaresIn returns the signs in some columns, or nothing if one has none.
func squaresIn(fields []string, columns ...int) string {
	cells := make([]string, 0, 9)
	for _, column := range columns {
		if 0 <= column && column < len(fields) {
			cells = append(cells, fold(fields[column]))
		}
	}
	return layout{}.squares(cells, len(columns))
}

// read reads a line of the file by the table. Other lines stand on their own,
// unless they could be the table's with a column lost or gained.
func (t table) read(text string) *line {
	l, fields := line{text: text}, t.split(text)
	s := t.squares(fields)
	written := has(s, sign&^(dash|underscore)) || has(s, sign) && t.separator != ' ' && t.separator != '|'
	if written && !t.doubtful && (!t.spelt || !has(s, blank)) && (len(fields) == t.width || !t.crowded && !t.hasNeighbour(fields)) {
		for _, column := range t.columns {
			fields[column] = ""
		}
		l.boards, l.aside = []string{s}, strings.Join(slices.DeleteFunc(fields, isBlank), ", ")
		return l.asBoard()
	}
	alone := classify(text)
	if written || alone.kind == board && alone.err.Cause == "" && len(fields) > mostOfABoard && (t.separator != ' ' || t.crowded) {
		return l.refused(board, Error{Cause: Ambiguous})
	}
	return alone
}
