package sheet

import (
	"bytes"
	"errors"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

const maxColumns = 256 // A lone cell far to the right costs all those before it.

// readWorkbook reads one worksheet: that on which the workbook opens or, if it
// has no header, the first that has.
func readWorkbook(file []byte) (Sheet, error) {
	parts, err := unpack(file)
	if err != nil {
		return Sheet{}, err
	}
	// With both limits the same, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return Sheet{}, Error{Cause: NotASheet}
	}
	defer book.Close()

	names := book.GetSheetList()
	if len(names) == 0 {
		return Sheet{}, Error{Cause: NotASheet}
	} else if active := book.GetActiveSheetIndex(); active > 0 && active < len(names) {
		names = slices.Concat(names[active:active+1], names[:active], names[active+1:])
	}
	for _, name := range names[:min(len(names), maxTitle)] {
		merges, err := survey(parts.take(book, name))
		if err != nil {
			return Sheet{}, err
		}
		if s, err := readLines(worksheetLines(book, name, merges), false); !errors.Is(err, Error{Cause: NoHeader}) {
			if len(names) > 1 {
				s.Worksheet = name
			}
			return s, err
		}
	}
	return Sheet{}, Error{Cause: NoHeader}
}

// wholeNumber is how Google Sheets stores one.
var wholeNumber = regexp.MustCompile(`^\d+\.0$`)

func worksheetLines(book *excelize.File, name string, merges merges) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		rows, err := book.Rows(name)
		if err != nil {
			yield(line{}, Error{Cause: NotASheet})
			return
		}
		defer rows.Close()
		for number := 1; rows.Next(); number++ {
			cells, err := rows.Columns(excelize.Options{RawCellValue: true}) // A format may hide digits.
			if err != nil {
				err = Error{Cause: NotASheet}
			} else if len(cells) > maxColumns || number > excelize.TotalRows {
				err = Error{Cause: TooLarge}
			}
			for n, cell := range cells {
				if wholeNumber.MatchString(cell) {
					cells[n] = strings.TrimSuffix(cell, ".0")
				}
			}
			if !yield(merges.follow(line{number: number, cells: cells}), err) {
				return
			}
		}
		if rows.Error() != nil {
			yield(line{}, Error{Cause: NotASheet})
		}
	}
}
