package printout

import (
	"fmt"

	"github.com/xuri/excelize/v2"
)

// A Round is the paper pairings of one round.
type Round struct {
	Event     string
	Number    int
	Note      string // Under the title.
	Tables    []Table
	Byes      []string // A sentence for each.
	Standings []Place  // Before this round.
	GridSize  int      // Squares to a side of a slip's grid.
	Words     RoundWords
}

// RoundWords are a round's headings.
type RoundWords struct {
	Round, Table, Pairing, Winner string
	Slips, Standings, Points      string
}

// A Table is one pairing. X starts.
type Table struct {
	Pairing int // Its number in the event, by which commands know it.
	X, O    string
	Title   string   // Of its slip.
	Choices []string // For the winner.
}

// choicesSheet holds the drop-downs' lists. A list in the cell itself could hold no name with a comma.
const choicesSheet = "Choices"

// Workbook has the pairings and the standings on its first worksheet, and slips on its second.
//
// It is also read back as a sheet of results. So below the pairings, nothing may begin in the columns of X and O.
func (r Round) Workbook() ([]byte, error) {
	b := newBook()
	p := b.firstPage(fmt.Sprint(r.Words.Round, " ", r.Number), 8, 9, 11, 23, 23, 20)
	r.addSlips(b)
	_, err := b.file.NewSheet(choicesSheet)
	b.check(err)
	b.check(b.file.SetSheetVisible(choicesSheet, false))

	p.addTitle(r.Event, r.Note, 0)
	p.addRow(p.headings(r.Words.Round, r.Words.Table, r.Words.Pairing, "X", "O", r.Words.Winner)...)
	for n, t := range r.Tables {
		p.addRow(
			cell{value: r.Number, style: p.number}, cell{value: n + 1, style: p.number}, cell{value: t.Pairing, style: p.number},
			cell{value: t.X, style: p.text}, cell{value: t.O, style: p.text}, cell{value: "", style: p.text},
		)
		p.addDropDown(t.Choices)
	}
	for _, bye := range r.Byes {
		p.addRow(cell{bye, p.note, len(p.widths)})
	}
	r.addStandings(p)
	return b.finish()
}

func (p *page) headings(words ...string) (cells []cell) {
	for _, word := range words {
		cells = append(cells, cell{value: word, style: p.heading})
	}
	return cells
}

// addDropDown offers choices in the last cell of the last row. It lets any other text be typed too.
func (p *page) addDropDown(choices []string) {
	p.check(p.file.SetSheetRow(choicesSheet, p.cellName(1, p.row), &choices))
	last, err := excelize.CoordinatesToCellName(len(choices), p.row, true)
	p.check(err)
	list := excelize.NewDataValidation(true)
	list.Sqref = p.cellName(len(p.widths), p.row)
	list.SetSqrefDropList(fmt.Sprintf("%s!$A$%d:%s", choicesSheet, p.row, last))
	p.check(p.file.AddDataValidation(p.name, list))
}

func (r Round) addStandings(p *page) {
	const tablesThatLeaveRoom = 10
	if len(r.Standings) == 0 {
		return
	}
	if len(r.Tables) > tablesThatLeaveRoom {
		p.check(p.file.InsertPageBreak(p.name, p.cellName(1, p.row+1)))
	} else {
		p.addRow()
	}
	p.addRow(cell{r.Words.Standings, p.heading, 5}, cell{value: r.Words.Points, style: p.heading})
	for _, place := range r.Standings {
		p.addRow(cell{value: place.rank(), style: p.number}, cell{place.Name, p.text, 4}, cell{value: place.Points, style: p.number})
	}
}
