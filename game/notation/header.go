package notation

import (
	"slices"
	"strings"
)

var attribute = pattern(`(?i)^\s*@attribute\s+['"]?([^\s'"]+)`) // Declares a column of an ARFF file.

// findHeader looks above the first board for the names of the squares, and
// reports whether they say more than the lines below could.
func findHeader(sample []*line) (t table, named bool) {
	var declared []string
	for _, l := range sample {
		if match := attribute().FindStringSubmatch(l.text); match != nil {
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
	fields := t.split(strings.TrimLeft(strings.TrimPrefix(text, "# "), " "))
	mistypedBoard := record().MatchString(text) && count(text, sign|separator) >= len(text)-1
	if t.width = len(fields); t.width < 9 || t.width >= maxColumns || mistypedBoard {
		return table{}, false
	}
	var partial table
	for _, names := range namings {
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

// namings are the ways to name the squares, in reading order. Numbers start from 0 if there is one.
var namings = []string{
	"A1 B1 C1 A2 B2 C2 A3 B3 C3", "TL TM TR ML MM MR BL BM BR", "NW N NE W C E SW S SE",
	"0Y0 1Y0 2Y0 0Y1 1Y1 2Y1 0Y2 1Y2 2Y2", "1Y1 2Y1 3Y1 1Y2 2Y2 3Y2 1Y3 2Y3 3Y3",
	"00 01 02 10 11 12 20 21 22", "11 12 13 21 22 23 31 32 33",
	"0 1 2 3 4 5 6 7 8", "1 2 3 4 5 6 7 8 9", "A B C D E F G H I",
}

// findNamings lists the columns that name each square. It keeps prefixes
// apart, so that "round1" is not taken for one of "c1" to "c9".
func findNamings(fields []string, names string) map[string][9][]int {
	found, short := map[string][9][]int{}, strings.Split(shorten(strings.ReplaceAll(names, " ", "\n")), "\n")
	for column, field := range fields {
		field = shorten(field)
		for square, name := range short {
			if prefix, ok := strings.CutSuffix(field, name); ok && (!has(prefix, number) || !has(name[:1], number)) { // "c10" is not "0".
				squares := found[prefix]
				squares[square] = append(squares[square], column)
				found[prefix] = squares
			}
		}
	}
	return found
}

var (
	synonyms = strings.NewReplacer("TOP", "T", "UPPER", "T", "BOTTOM", "B", "LOWER", "B", "LEFT", "L", "RIGHT", "R", "ROW", "R", "Y", "R",
		"MIDDLE", "M", "MID", "M", "CENTER", "M", "CENTRE", "M", "C", "M", "SQUARE", "", "-", "", "_", "", " ", "")
	betweenDigits = pattern(`(\d)[^\dR\n]+(\d)`)
)

// shorten spells "top-left" as "TL", "r1c1" as "R11", and the centre as "M".
func shorten(name string) string {
	return betweenDigits().ReplaceAllString(strings.ReplaceAll(synonyms.Replace(strings.ToUpper(name)), "MM", "M"), "$1$2")
}
