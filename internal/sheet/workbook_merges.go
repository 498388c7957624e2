package sheet

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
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
	from map[int][]merge // By their first row.
	open []merge
}

// survey finds a worksheet's merged cells, which excelize would load all of it for.
// It fails on a fault in the XML, at which excelize would end the rows without a word.
func survey(worksheet []byte) (merges, error) {
	m := merges{from: map[int][]merge{}}
	if worksheet == nil {
		return m, Error{Cause: NotASheet}
	}
	for d := xml.NewDecoder(bytes.NewReader(worksheet)); ; {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return m, nil
		} else if err != nil {
			return m, Error{Cause: NotASheet}
		}
		if tag, ok := token.(xml.StartElement); ok && tag.Name.Local == "mergeCell" && len(tag.Attr) > 0 {
			first, last, _ := strings.Cut(tag.Attr[0].Value, ":")
			column, firstRow, _ := excelize.CellNameToCoordinates(first)
			if _, lastRow, _ := excelize.CellNameToCoordinates(last); column > 0 && lastRow > firstRow {
				m.from[firstRow] = append(m.from[firstRow], merge{column: column - 1, lastRow: lastRow})
			}
		}
	}
}

// follow takes each line in turn, and adds what reaches down into it.
func (m *merges) follow(l line) line {
	if len(l.cells) == 0 {
		return l
	}
	m.open = slices.DeleteFunc(m.open, func(above merge) bool { return above.lastRow < l.number })
	for _, above := range m.open {
		l.merged = append(l.merged, make([]string, max(0, above.column+1-len(l.merged)))...)
		l.merged[above.column] = above.text
	}
	for _, begun := range m.from[l.number] {
		if begun.text = l.cell(begun.column); begun.text != "" && len(m.open) < maxColumns {
			m.open = append(m.open, begun)
		}
	}
	return l
}
