package picture

import (
	"image/color"
	"strconv"

	"github.com/fogleman/gg"

	"tictactoe/game"
)

// A paperTile is the paper, with the letters and digits along its edges.
type paperTile struct{}

func (paperTile) draw() *gg.Context {
	c := newCanvas(ultimateSize, ultimateSize)
	c.SetFontFace(newFace(22))
	c.SetColor(faint)
	for i := range 9 {
		middle := float64(cellCorner(i/3, i%3).X + cellSide/2)
		c.DrawStringAnchored(string(rune('A'+i)), middle, ultimateLabels/2+1, 0.5, 0.32)
		c.DrawStringAnchored(strconv.Itoa(i+1), ultimateLabels/2+1, middle, 0.5, 0.32)
	}
	return c
}

// A boardTile is an empty small board. One to play in has a heavy frame.
type boardTile struct{ background color.RGBA }

func (t boardTile) draw() *gg.Context {
	c := blank(smallSide, paper)
	frame, width := blend(paper, faint, 4), 2.0
	if t.background == highlight {
		frame, width = ink, 4
	}
	c.DrawRoundedRectangle(width/2, width/2, smallSide-width, smallSide-width, 10)
	c.SetColor(t.background)
	c.FillPreserve()
	c.SetColor(frame)
	c.SetLineWidth(width)
	c.Stroke()
	const from, length = smallPadding + 3, 3*cellSide - 6
	for _, at := range [...]float64{smallPadding + cellSide - 1, smallPadding + 2*cellSide - 1} {
		c.DrawRectangle(at, from, 2, length)
		c.DrawRectangle(from, at, length, 2)
	}
	c.SetColor(blend(t.background, faint, 2))
	c.Fill()
	return c
}

// A markTile is a mark, pale in a closed board.
type markTile struct {
	mark       game.Mark
	background color.RGBA
	closed     bool
}

func (t markTile) draw() *gg.Context {
	g := grid{blank(cellSide, t.background), 0, 0, cellSide}
	pen := inks[t.mark]
	if t.closed {
		pen = blend(t.background, pen, 2)
	}
	g.traceMark(game.A1, t.mark)
	g.stroke(pen, markWidth)
	return g.Context
}

// A lastMoveTile is a mark, light on dark.
type lastMoveTile struct {
	mark       game.Mark
	background color.RGBA
}

func (t lastMoveTile) draw() *gg.Context {
	const inset = 4
	g := grid{blank(cellSide, t.background), inset, inset, cellSide - 2*inset}
	g.DrawRoundedRectangle(2, 2, cellSide-4, cellSide-4, 8)
	g.SetColor(inks[t.mark])
	g.FillPreserve()
	g.stroke(paper, 0.05)
	g.traceMark(game.A1, t.mark)
	g.stroke(paper, markWidth) // Not the background's colour, which overlay would leave out.
	return g.Context
}

// A winnerTile is a mark as large as a small board.
type winnerTile struct{ mark game.Mark }

func (t winnerTile) draw() *gg.Context {
	const side = 1.25 * smallSide
	g := grid{blank(smallSide, tints[t.mark]), (smallSide - side) / 2, (smallSide - side) / 2, side}
	g.traceMark(game.A1, t.mark)
	g.stroke(inks[t.mark], 0.095)
	return g.Context
}

// A nameTile is a square that may be played, named as on its button.
type nameTile struct{ square game.Square }

func (t nameTile) draw() *gg.Context {
	c := blank(cellSide, highlight)
	c.SetFontFace(newFace(19))
	c.SetColor(blend(highlight, ink, 4))
	c.DrawStringAnchored(t.square.String(), cellSide/2, cellSide/2, 0.5, 0.32)
	return c
}

// A dotTile is a square that would have been better.
type dotTile struct{}

func (dotTile) draw() *gg.Context {
	g := grid{blank(cellSide, white), 0, 0, cellSide}
	g.DrawCircle(cellSide/2, cellSide/2, 0.24*cellSide)
	g.SetColor(ink)
	g.FillPreserve()
	g.stroke(highlight, 0.1)
	return g.Context
}

// drawLargeStrike draws through the winning boards. It is not cached, as it is large and a game needs it once.
func drawLargeStrike(line game.Line) *gg.Context {
	const corner = ultimateLabels - smallGap/2
	g := grid{newCanvas(ultimateSize, ultimateSize), corner, corner, smallSide + smallGap}
	g.strike(line)
	return g.Context
}
