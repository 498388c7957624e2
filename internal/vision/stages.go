package vision

import (
	"image"

	"github.com/fogleman/gg"

	"tictactoe/internal/vision/grid"
	"tictactoe/internal/vision/square"
)

// Stages returns a picture of what each stage of the reading made, by a name
// that sorts in their order. They show a developer where a board was lost.
func (p *Page) Stages() map[string]image.Image {
	grids := grid.Find(p.picture)
	return map[string]image.Image{
		"1-decoded": p.Picture(),
		"2-lines":   p.showLines(),
		"3-grids":   p.showGrids(grids),
		"4-squares": p.showSquares(readGrids(p.picture, grids)),
	}
}

func (p *Page) showLines() image.Image {
	c, scale := p.canvas()
	for i, line := range grid.Lines(p.picture) {
		for _, point := range line {
			c.LineTo(point.X*scale, point.Y*scale)
		}
		c.SetRGB(float64(i%2), float64(i/2%2), float64(i/4%2))
		c.Stroke()
	}
	return c.Image()
}

// showGrids outlines each grid's centre square: in red if it is part of a larger grid.
func (p *Page) showGrids(grids []grid.Grid) image.Image {
	c, scale := p.canvas()
	for _, g := range grids {
		drawQuad(c, g.Square(4).Times(scale))
		c.SetColor(gridInk)
		if g.IsPartOfLarger() {
			c.SetRGB(1, 0, 0)
		}
		c.SetLineWidth(1 + 3*g.Strength()/grids[0].Strength())
		c.Stroke()
	}
	return c.Image()
}

// showSquares has a row for each grid that was read: its nine patches, and the likeliest mark of each.
func (p *Page) showSquares(readings []reading) image.Image {
	const pitch = square.Side + 4
	c := gg.NewContext(9*pitch, max(len(readings), 1)*pitch)
	c.SetColor(gridInk)
	for row, r := range readings {
		for n, mark := range r.marks() {
			c.DrawImage(square.Cut(p.picture, r.Square(n)).Image(), n*pitch, row*pitch)
			c.DrawString(mark.String(), float64(n*pitch+2), float64(row*pitch+12))
		}
	}
	return c.Image()
}
