package sheet

import (
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// A merge is a cell that reaches down over several rows. Only the first holds its text.
type merge struct {
	column, lastRow int
	text            string
}

// merges follows a worksheet's merged cells from row to row.
type merges struct {
	from  map[int][]merge // By their first row.
	open  []merge
	count int
}

// add takes an area such as "A2:A4". One that stays within a row changes nothing.
func (m *merges) add(area string) error {
	if m.count++; m.count > maxMerges {
		return Error{Cause: TooLarge}
	}
	first, last, _ := strings.Cut(area, ":")
	column, firstRow, _ := excelize.CellNameToCoordinates(first)
	if _, lastRow, _ := excelize.CellNameToCoordinates(last); column > 0 && lastRow > firstRow {
		m.from[firstRow] = append(m.from[firstRow], merge{column: column - 1, lastRow: lastRow})
	}
	return nil
}

// follow takes each line in turn, and adds what reaches down into it.
func (m *merges) follow(l line) line {
	m.open = slices.DeleteFunc(m.open, func(above merge) bool { return above.lastRow < l.number })
	for _, above := range m.open {
		l.merged = withCell(l.merged, above.column, above.text)
	}
	for _, begun := range m.from[l.number] {
		if begun.text = l.cell(begun.column); begun.text != "" && len(m.open) < maxColumns {
			m.open = append(m.open, begun)
		}
	}
	delete(m.from, l.number)
	return l
}
