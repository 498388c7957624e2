package notation

import (
	"slices"
	"strings"
)

var attribute = pattern(`(?i)^\s*@attribute\s+['"]?([^\s'"]+)`) // Declares a column of an ARFF file.

// findHeader looks above the first board for the names of the squares.
func findHeader(sample drawing) table {
	var declared []string
	for _, l := range sample {
		if match := attribute().FindStringSubmatch(l.text); match != nil {
			declared = append(declared, match[1])
		} else if has(l.whole.squares, letter) {
			break
		} else if t := readHeader(l.text); t.width > 0 {
			return t
		}
	}
	return readHeader(strings.Join(declared, ","))
}

// readHeader gives a table with no width for a line that is no header.
func readHeader(text string) (found table) {
	t := table{separator: ' ', header: text}
	if i := strings.IndexAny(text, ",;\t|"); i >= 0 {
		t.separator = rune(text[i])
	}
	fields := t.split(strings.TrimPrefix(text, "# "))
	if t.width = len(fields); t.width < 9 || t.width >= maxColumns || slices.Contains(fields, "x") && len(text) < 2*t.width {
		return table{}
	}
	fields = shorten(fields)
	for _, naming := range namings {
		names, whole := shorten(strings.Fields(naming)), 0
		for _, field := range fields {
			prefix, ok := strings.CutSuffix(field, names[0])
			if !ok || has(prefix, number) && has(names[0][:1], number) { // "c10" is not "0".
				continue
			}
			named, moved, twice := 0, false, false
			for square, name := range names {
				if at := slices.Index(fields, prefix+name); at >= 0 {
					t.columns[square], named = at, named+1
					moved, twice = moved || at != square, twice || slices.Contains(fields[at+1:], prefix+name)
				}
			}
			if whole += named / 9; named == 9 || named > 4 && moved && whole == 0 { // A few odd names do no harm in reading order.
				t.doubtful = twice || whole != 1
				found = t
			}
		}
		if whole > 0 {
			break
		}
	}
	return found
}

// namings are the ways to name the squares, in reading order. Numbers start from 0 if there is one.
var namings = []string{
	"A1 B1 C1 A2 B2 C2 A3 B3 C3", "TL TM TR ML MM MR BL BM BR", "NW N NE W C E SW S SE",
	"0Y0 1Y0 2Y0 0Y1 1Y1 2Y1 0Y2 1Y2 2Y2", "1Y1 2Y1 3Y1 1Y2 2Y2 3Y2 1Y3 2Y3 3Y3",
	"00 01 02 10 11 12 20 21 22", "11 12 13 21 22 23 31 32 33",
	"0 1 2 3 4 5 6 7 8", "1 2 3 4 5 6 7 8 9", "A B C D E F G H I",
}

var (
	synonyms = strings.NewReplacer("TOP", "T", "UPPER", "T", "BOTTOM", "B", "LOWER", "B", "LEFT", "L", "RIGHT", "R", "ROW", "R", "Y", "R",
		"MIDDLE", "M", "MID", "M", "CENTER", "M", "CENTRE", "M", "C", "M", "SQUARE", "", "-", "", "_", "", " ", "")
	betweenDigits = pattern(`(\d)[^\dR\n]+(\d)`)
)

// shorten spells "top-left" as "TL", "r1c1" as "R11", and the centre as "M".
func shorten(names []string) []string {
	short := strings.ReplaceAll(synonyms.Replace(strings.ToUpper(strings.Join(names, "\n"))), "MM", "M")
	return strings.Split(betweenDigits().ReplaceAllString(short, "$1$2"), "\n")
}
