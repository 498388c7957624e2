package printout

import (
	"slices"

	"github.com/xuri/excelize/v2"
)

// A page has two slips across and three down.
const (
	slipsAcross = 2
	slipsDown   = 3
)

// The parts of a slip: widths in characters, and heights in points.
const (
	marginWidth = 2
	gridWidth   = 21.0
	winnerWidth = 19

	titleHeight = 24
	nameHeight  = 40
	gridHeight  = 108.0
	footHeight  = 14
)

// slips is the worksheet of slips, which the players fill in at their table.
type slips struct {
	*page
	size                  int // Of a grid.
	bold, player, cutLine int // Styles.
	cutDown, winner       int
	squares               [][]int // The style of each square, by row.
}

func (r Round) addSlips(b *book) {
	size := r.GridSize
	widths := slices.Concat([]float64{marginWidth}, slices.Repeat([]float64{gridWidth / float64(size)}, size), []float64{marginWidth, winnerWidth, marginWidth})
	s := slips{page: b.page(r.Words.Slips, slices.Repeat(widths, slipsAcross)...), size: size}
	s.bold = b.style(excelize.Style{Font: &excelize.Font{Bold: true}}, "left")
	s.player = b.style(excelize.Style{Font: &excelize.Font{Size: 10}}, "left")
	s.cutLine = b.style(excelize.Style{Border: borders(dashed, "bottom")}, "left")
	s.cutDown = b.style(excelize.Style{Border: borders(dashed, "right")}, "left")
	s.winner = b.style(excelize.Style{Border: borders(thin, "top")}, "center")
	s.squares = squareStyles(b, size)

	band := 0
	for tables := range slices.Chunk(r.Tables, slipsAcross) {
		if band > 0 && band%slipsDown == 0 {
			b.check(b.file.InsertPageBreak(s.name, s.cellName(1, s.row+1)))
		}
		for n, t := range tables {
			s.addSlip(n*len(widths)+2, t, r.Words.Winner)
		}
		s.finishBand()
		band++
	}
}

// squareStyles draws a large grid's small boards with thinner lines than those between them.
func squareStyles(b *book, size int) [][]int {
	const boardsToASide = 3
	after := func(n int, side string) []excelize.Border {
		switch {
		case n == size-1:
			return nil
		case (n+1)%(size/boardsToASide) == 0:
			return borders(thick, side)
		}
		return borders(thin, side)
	}
	styles := make([][]int, size)
	for row := range size {
		for column := range size {
			lines := append(after(row, "bottom"), after(column, "right")...)
			styles[row] = append(styles[row], b.style(excelize.Style{Border: lines}, "center"))
		}
	}
	return styles
}

// addSlip writes a slip below the last row, with its grid from that column on.
func (s slips) addSlip(column int, t Table, winner string) {
	across := s.size + 2
	s.put(column, s.row+1, cell{t.Title, s.bold, across})
	s.put(column, s.row+2, cell{"X  " + t.X, s.player, across})
	s.put(column, s.row+3, cell{"O  " + t.O, s.player, across})
	for row, styles := range s.squares {
		for n, style := range styles {
			s.put(column+n, s.row+4+row, cell{value: "", style: style})
		}
	}
	s.put(column+across-1, s.row+3+s.size, cell{value: winner, style: s.winner})
}

// finishBand sizes the rows of the slips that stand side by side, and draws the lines to cut along.
func (s slips) finishBand() {
	grid := slices.Repeat([]float64{gridHeight / float64(s.size)}, s.size)
	for _, height := range slices.Concat([]float64{titleHeight, nameHeight, nameHeight}, grid, []float64{footHeight}) {
		s.row++
		s.setHeight(s.row, height)
		s.put(len(s.widths)/slipsAcross, s.row, cell{value: "", style: s.cutDown})
	}
	s.check(s.file.SetCellStyle(s.name, s.cellName(1, s.row), s.cellName(len(s.widths), s.row), s.cutLine))
}
