package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"tictactoe/game"
)

var attribute = regexp.MustCompile(`(?i)^\s*@attribute\s+['"]?([^\s'"]+)`) // Declares a column of an ARFF file.

// findHeader looks above the first board for the names of the squares, and
// reports whether they say more than the lines below could.
func findHeader(sample []*line) (t table, named bool) {
	var declared []string
	for _, l := range sample {
		if match := attribute.FindStringSubmatch(l.text); match != nil {
			declared = append(declared, match[1])
		} else if l.kind == board && l.boards != nil && has(l.boards[0], letter) {
			break
		} else if t, named = readHeader(l.text); t.header != "" {
			return t, named
		}
	}
	return readHeader(strings.Join(declared, ","))
}

// readHeader gives a table with no header for a line that is none.
func readHeader(text string) (t table, named bool) {
	t = table{separator: ' ', header: text}
	if i := strings.IndexAny(text, ",;\t|"); i >= 0 {
		t.separator = rune(text[i])
	}
	fields := t.split(strings.ToUpper(strings.TrimLeft(strings.TrimPrefix(text, "# "), " ")))
	mistypedBoard := record.MatchString(text) && count(text, sign|separator) >= len(text)-1
	if t.width = len(fields); t.width < 9 || t.width >= maxColumns || mistypedBoard {
		return table{}, false
	}
	var partial table
	for _, names := range columnNames() {
		whole := 0
		for _, squares := range findNamings(fields, names) {
			columns, found, moved := [9]int{}, 0, false
			for square, at := range squares {
				if len(at) > 0 {
					columns[square], found, moved = at[0], found+1, moved || at[0] != square
				}
			}
			if found == 9 {
				whole, named, t.columns = whole+1, moved || t.width > 9, columns
				t.doubtful = whole > 1 || len(slices.Concat(squares[:]...)) > 9
			} else if found > 4 && (partial.header == "" || partial.doubtful) { // A few odd names do no harm in reading order.
				partial = table{separator: t.separator, header: text, doubtful: moved || squares[0] == nil}
			}
		}
		if whole > 0 {
			return t, named
		}
	}
	return partial, false
}

// findNamings lists the columns that name each square. It keeps prefixes
// apart, so that "round1" is not taken for one of "c1" to "c9".
func findNamings(fields []string, names [9]*regexp.Regexp) map[string][9][]int {
	namings := map[string][9][]int{}
	for column, field := range fields {
		for square, name := range names {
			if match := name.FindStringSubmatch(strings.TrimSpace(field)); match != nil {
				squares := namings[match[1]]
				squares[square] = append(squares[square], column)
				namings[match[1]] = squares
			}
		}
	}
	return namings
}

// columnNames holds the ways to name the squares, such as A1, TL, top-left, NW,
// x0y0, r1c1 and a to i, each with its prefix as the first submatch. Numbers, as
// in cell_1, start from 0 if there is one.
var columnNames = sync.OnceValue(func() (names [10][9]*regexp.Regexp) {
	const prefix, gap, middle = `(|.*[-_ ])`, `[-_ ]?`, `(M|MID|MIDDLE|C|CENTER|CENTRE)`
	rows, columns := [...]string{"(T|TOP|UPPER)", middle, "(B|BOTTOM|LOWER)"}, [...]string{"(L|LEFT)", middle, "(R|RIGHT)"}
	compass := [...]string{"NW", "N", "NE", "W", middle, "E", "SW", "S", "SE"}
	for s := game.A1; s <= game.C3; s++ {
		place := rows[s.Row()] + gap + columns[s.Column()] + [9]string{game.B2: "|" + middle}[s] // The centre may stand alone.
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
			names[i][s] = regexp.MustCompile("^" + name + "$")
		}
	}
	return names
})
