package picture

import (
	"errors"
	"image/color"

	"github.com/fogleman/gg"

	"tictactoe/game"
)

// A grid is a place on a canvas where a board is drawn. All its measures are
// fractions of a square's side.
type grid struct {
	*gg.Context
	left, top, side float64
}

func (g grid) centre(s game.Square) (x, y float64) {
	return g.left + (float64(s.Column())+0.5)*g.side, g.top + (float64(s.Row())+0.5)*g.side
}

// draw draws a board, with its labels and every winner's line.
func (g grid) draw(b game.Board) {
	g.drawLabels()
	for _, at := range [...]float64{g.side, 2 * g.side} {
		g.DrawLine(g.left+at, g.top, g.left+at, g.top+3*g.side)
		g.DrawLine(g.left, g.top+at, g.left+3*g.side, g.top+at)
	}
	g.stroke(faint, 0.04)
	for s, mark := range b {
		g.drawMark(game.Square(s), mark)
	}
	for _, line := range winningLines(b) {
		g.strike(line)
	}
}

// drawLabels uses the canvas's font.
func (g grid) drawLabels() {
	g.SetColor(faint)
	for _, s := range [...]game.Square{game.A1, game.B2, game.C3} {
		x, y := g.centre(s)
		gap := g.FontHeight() * 0.8
		g.DrawStringAnchored(s.String()[:1], x, g.top-gap, 0.5, 0.32)
		g.DrawStringAnchored(s.String()[1:], g.left-gap, y, 0.5, 0.32)
	}
}

// drawPosition draws a position. The marks that vanish next are thin and pale.
func (g grid) drawPosition(p game.Position) {
	b := p.Board()
	for _, side := range [...]game.Mark{game.X, game.O} {
		if s, ok := p.Leaving(side); ok && !p.Result().Finished {
			b[s] = game.Empty
			g.traceMark(s, side)
			g.stroke(blend(paper, inks[side], 3), 0.05)
		}
	}
	g.draw(b)
}

func (g grid) drawMark(s game.Square, mark game.Mark) {
	if mark != game.Empty {
		g.traceMark(s, mark)
		g.stroke(inks[mark], markWidth)
	}
}

const markWidth = 0.125

// traceMark adds the path of an X or an O, for the caller to stroke.
func (g grid) traceMark(s game.Square, mark game.Mark) {
	x, y := g.centre(s)
	if mark == game.O {
		g.DrawCircle(x, y, 0.27*g.side)
		return
	}
	arm := 0.25 * g.side
	g.DrawLine(x-arm, y-arm, x+arm, y+arm)
	g.DrawLine(x-arm, y+arm, x+arm, y-arm)
}

// strike draws through a line. It is thinner than a mark, so that an X still shows under a diagonal.
func (g grid) strike(line game.Line) {
	x0, y0 := g.centre(line[0])
	x1, y1 := g.centre(line[2])
	dx, dy := 0.21*(x1-x0), 0.21*(y1-y0)
	g.DrawLine(x0-dx, y0-dy, x1+dx, y1+dy)
	g.stroke(ink, 0.05)
}

func (g grid) shade(s game.Square) {
	x, y := g.centre(s)
	g.DrawRectangle(x-g.side/2, y-g.side/2, g.side, g.side)
	g.SetColor(highlight)
	g.Fill()
}

func (g grid) stroke(pen color.Color, width float64) {
	g.SetColor(pen)
	g.SetLineWidth(width * g.side)
	g.Stroke()
}

// winningLines returns the lines to mark: none, the winner's, or one for each side.
func winningLines(b game.Board) []game.Line {
	v, err := b.Judge()
	if both, ok := errors.AsType[game.TwoWinnersError](err); ok {
		return []game.Line{both.X, both.O}
	}
	if v.Winner == game.Empty {
		return nil
	}
	return []game.Line{v.Line}
}
