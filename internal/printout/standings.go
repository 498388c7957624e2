package printout

// Standings is a table to hang on the wall.
type Standings struct {
	Event    string
	Note     string   // Under the title.
	Headings []string // For the rank, the name, the points, and each of the figures.
	Places   []Place
}

// A Place is one player's row.
type Place struct {
	Rank    int // 0 if they are unranked.
	Name    string
	Points  float64
	Figures []any // Numbers or text.
}

func (p Place) rank() any {
	if p.Rank == 0 {
		return "–"
	}
	return p.Rank
}

// Workbook has one worksheet, named after the first heading.
func (s Standings) Workbook() ([]byte, error) {
	const pageWidth, rankWidth, figureWidth = 94.0, 9.0, 13.0
	widths := []float64{rankWidth, pageWidth - rankWidth}
	for range s.Headings[2:] {
		widths[1] -= figureWidth
		widths = append(widths, figureWidth)
	}
	b := newBook()
	p := b.firstPage(s.Headings[0], widths...)
	p.addTitle(s.Event, s.Note, 1)
	p.addRow(p.headings(s.Headings...)...)
	for _, place := range s.Places {
		cells := []cell{{value: place.rank(), style: p.number}, {value: place.Name, style: p.text}, {value: place.Points, style: p.number}}
		for _, figure := range place.Figures {
			cells = append(cells, cell{value: figure, style: p.number})
		}
		p.addRow(cells...)
	}
	return b.finish()
}
