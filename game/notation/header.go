package notation

import (
	"slices"
	"strings"
	"unicode"
)

// ColumnNames lists the ways in which a header names the nine squares. Each has
// the names in reading order, in lower case and parted by spaces. A heading is
// compared by its letters and digits alone, so "Top-left" is "topleft".
func ColumnNames() []string {
	return []string{
		"a1 b1 c1 a2 b2 c2 a3 b3 c3",
		"1 2 3 4 5 6 7 8 9",
		"0 1 2 3 4 5 6 7 8",
		"a b c d e f g h i",
		"11 12 13 21 22 23 31 32 33",
		"00 01 02 10 11 12 20 21 22",
		"r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3",
		"r0c0 r0c1 r0c2 r1c0 r1c1 r1c2 r2c0 r2c1 r2c2",
		"row1col1 row1col2 row1col3 row2col1 row2col2 row2col3 row3col1 row3col2 row3col3",
		"x0y0 x1y0 x2y0 x0y1 x1y1 x2y1 x0y2 x1y2 x2y2",
		"x1y1 x2y1 x3y1 x1y2 x2y2 x3y2 x1y3 x2y3 x3y3",
		"nw n ne w c e sw s se",
		"tl tm tr ml mm mr bl bm br",
		"tl tc tr ml mc mr bl bc br",
		"topleft topmiddle topright middleleft middlemiddle middleright bottomleft bottommiddle bottomright",
		"topleft topmiddle topright middleleft middle middleright bottomleft bottommiddle bottomright",
		"topleft topmiddle topright middleleft center middleright bottomleft bottommiddle bottomright",
		"topleft topcenter topright middleleft center middleright bottomleft bottomcenter bottomright",
		"topleft topcenter topright middleleft middlecenter middleright bottomleft bottomcenter bottomright",
		"topleft topcentre topright middleleft centre middleright bottomleft bottomcentre bottomright",
		"upperleft uppermiddle upperright middleleft center middleright lowerleft lowermiddle lowerright",
	}
}

// withHeader returns the table that a line announces, if it is a header. The
// receiver is the table that the records themselves showed.
func (t table) withHeader(text string) (table, bool) {
	for _, separator := range separators {
		headings := splitFields(strings.TrimPrefix(text, "# "), separator)
		if len(headings) < 9 || len(headings) > maxColumns {
			continue
		}
		whole, shuffled := findNames(headings)
		if len(whole) == 0 && !shuffled {
			continue
		}
		named := table{separator: separator, width: len(headings), named: true, noBlanks: t.noBlanks}
		// Records may have a column that the header lacks, such as an index.
		recordsDiffer := t.width > 0 && !t.named && (t.width > named.width || t.separator != separator)
		switch {
		case !shuffled && t.width > 0 && (len(whole) > 1 || recordsDiffer):
			return t, true
		case len(whole) == 1:
			named.columns = whole[0]
		default:
			named.columns, named.unclear = t.columns, true
			named.separator, named.width = t.separator, t.width
		}
		return named, true
	}
	return t, false
}

// findNames returns each set of nine columns that the headings name, with any
// one prefix, as in "cell_1". It also reports whether most squares are named, but
// not in reading order.
func findNames(headings []string) (whole [][9]int, shuffled bool) {
	for i, heading := range headings {
		headings[i] = strings.TrimSuffix(strings.Map(keepInHeading, heading), "square")
	}
	for _, naming := range ColumnNames() {
		names := strings.Fields(naming)
		for _, prefix := range prefixesOf(headings, names) {
			var columns []int
			twice := false
			for _, name := range names {
				if i := slices.Index(headings, prefix+name); i >= 0 {
					columns = append(columns, i)
					twice = twice || slices.Contains(headings[i+1:], prefix+name)
				}
			}
			shuffled = shuffled || len(columns) > 4 && !slices.IsSorted(columns)
			switch {
			case len(columns) == 9 && twice:
				return nil, true
			case len(columns) == 9 && !slices.Contains(whole, [9]int(columns)):
				whole = append(whole, [9]int(columns))
			}
		}
	}
	return whole, shuffled
}

// prefixesOf returns what stands before the first or the last of the names, in any heading.
func prefixesOf(headings, names []string) (prefixes []string) {
	for _, heading := range headings {
		for _, name := range []string{names[0], names[8]} {
			if prefix, ok := strings.CutSuffix(heading, name); ok && !slices.Contains(prefixes, prefix) {
				prefixes = append(prefixes, prefix)
			}
		}
	}
	return prefixes
}

func keepInHeading(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return unicode.ToLower(r)
	}
	return -1
}
