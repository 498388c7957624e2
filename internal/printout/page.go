// Package printout writes the workbooks of a tournament on paper: a round, and
// the standings. It is handed every word, and stores each as text, never as a formula.
//
// No paper size is set, so the printer's own is used. Every page fits both the
// width of A4 and the height of Letter.
package printout

import (
	"cmp"
	"fmt"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"
)

// A book is a workbook that is being written. It keeps the first error, for finish to return.
type book struct {
	file *excelize.File
	err  error

	title, note, heading, text, number int // Styles.
}

const textFormat = 49 // Excel's "@", under which a typed 1-0 stays a score.

func newBook() *book {
	b := &book{file: excelize.NewFile()}
	box := borders(thin, "left", "right", "top", "bottom")
	b.title = b.style(excelize.Style{Font: &excelize.Font{Bold: true, Size: 16}}, "left")
	b.note = b.style(excelize.Style{}, "left")
	b.heading = b.style(excelize.Style{
		Font:   &excelize.Font{Bold: true},
		Fill:   excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E8E8E8"}},
		Border: box,
	}, "center")
	b.text = b.style(excelize.Style{Border: box}, "left")
	b.number = b.style(excelize.Style{Border: box}, "center")
	return b
}

// Excel's numbers for kinds of line.
const (
	thin   = 1
	dashed = 3
	thick  = 5
)

func borders(line int, sides ...string) (all []excelize.Border) {
	for _, side := range sides {
		all = append(all, excelize.Border{Type: side, Style: line, Color: "000000"})
	}
	return all
}

func (b *book) check(err error) { b.err = cmp.Or(b.err, err) }

func (b *book) style(s excelize.Style, align string) int {
	s.Font = cmp.Or(s.Font, &excelize.Font{})
	s.Font.Family, s.Font.Size = "Calibri", cmp.Or(s.Font.Size, 11)
	s.Alignment = &excelize.Alignment{Horizontal: align, Vertical: "center", WrapText: true}
	if align == "left" {
		s.NumFmt = textFormat
	}
	id, err := b.file.NewStyle(&s)
	b.check(err)
	return id
}

func (b *book) finish() ([]byte, error) {
	data, err := b.file.WriteToBuffer()
	b.check(err)
	b.check(b.file.Close())
	if b.err != nil {
		return nil, fmt.Errorf("writing a workbook: %w", b.err)
	}
	return data.Bytes(), nil
}

// A page is a worksheet that is filled from the top. Rows and columns count from 1.
type page struct {
	*book
	name   string
	widths []float64 // Of its columns, in characters.
	row    int       // The last that was written.
}

// firstPage renames the worksheet that every new workbook has.
func (b *book) firstPage(name string, widths ...float64) *page {
	b.check(b.file.SetSheetName("Sheet1", name))
	return b.page(name, widths...)
}

func (b *book) page(name string, widths ...float64) *page {
	_, err := b.file.NewSheet(name)
	b.check(err)
	for n, w := range widths {
		column, err := excelize.ColumnNumberToName(n + 1)
		b.check(err)
		b.check(b.file.SetColWidth(name, column, column, w))
	}
	b.check(b.file.SetSheetProps(name, &excelize.SheetPropsOptions{FitToPage: new(true)}))
	b.check(b.file.SetPageLayout(name, &excelize.PageLayoutOptions{FitToWidth: new(1), FitToHeight: new(0)}))
	b.check(b.file.SetPageMargins(name, &excelize.PageLayoutMarginsOptions{
		Left: new(0.5), Right: new(0.5), Top: new(0.5), Bottom: new(0.7), Header: new(0.3), Footer: new(0.35), Horizontally: new(true),
	}))
	b.check(b.file.SetHeaderFooter(name, &excelize.HeaderFooterOptions{OddFooter: "&C&P / &N"}))
	b.check(b.file.SetSheetView(name, 0, &excelize.ViewOptions{ShowGridLines: new(false)}))
	return &page{book: b, name: name, widths: widths}
}

// A cell is a value in one column, or merged across several.
type cell struct {
	value   any
	style   int
	columns int // 0 stands for 1.
}

// In points.
const (
	lineHeight  = 15
	cellPadding = 5
)

// addRow is as high as its longest text needs. A spreadsheet would not see to that in merged cells.
func (p *page) addRow(cells ...cell) {
	p.row++
	column, lines := 1, 1
	for _, c := range cells {
		p.put(column, p.row, c)
		room := 0.0
		for range max(c.columns, 1) {
			room += p.widths[column-1]
			column++
		}
		lines = max(lines, linesNeeded(fmt.Sprint(c.value), room))
	}
	p.setHeight(p.row, float64(lines*lineHeight+cellPadding))
}

// addTitle also repeats the title at the top of every page, with so many rows after it.
func (p *page) addTitle(title, note string, alsoRepeated int) {
	const largeLine, largeRoom = 22, 55
	p.addRow(cell{title, p.title, len(p.widths)})
	p.setHeight(p.row, float64(largeLine*linesNeeded(title, largeRoom)+cellPadding))
	p.addRow(cell{note, p.note, len(p.widths)})
	p.check(p.file.SetDefinedName(&excelize.DefinedName{
		Name: "_xlnm.Print_Titles", Scope: p.name, RefersTo: fmt.Sprintf("'%s'!$1:$%d", p.name, p.row+alsoRepeated),
	}))
}

func (p *page) put(column, row int, c cell) {
	first, last := p.cellName(column, row), p.cellName(column+max(c.columns, 1)-1, row)
	if c.value != "" {
		p.check(p.file.SetCellValue(p.name, first, c.value))
	}
	p.check(p.file.SetCellStyle(p.name, first, last, c.style))
	if first != last {
		p.check(p.file.MergeCell(p.name, first, last))
	}
}

func (p *page) cellName(column, row int) string {
	name, err := excelize.CoordinatesToCellName(column, row)
	p.check(err)
	return name
}

func (p *page) setHeight(row int, points float64) { p.check(p.file.SetRowHeight(p.name, row, points)) }

// linesNeeded errs on the high side, as a line breaks early at a space, and fonts differ.
func linesNeeded(text string, room float64) int {
	used := 0.0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			used += 2.2
		case r >= 'a' && r <= 'z', r == ' ':
			used += 1.1
		default:
			used += 1.6
		}
	}
	return 1 + int(used/room)
}
