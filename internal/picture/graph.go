package picture

import (
	"strconv"

	"github.com/fogleman/gg"

	"tictactoe/game"
)

// The layout of a graph, in pixels.
const (
	graphLeft   = 44
	graphRight  = 22
	graphTop    = 20
	graphPlot   = 150
	graphHeight = graphTop + graphPlot + 42
)

// A graph shows who stood better after each move: X above the middle, O below.
type graph struct {
	*gg.Context
	steps []game.Step
}

// drawGraph fills the top of a canvas.
func drawGraph(c *gg.Context, steps []game.Step) {
	g := graph{c, steps}
	g.drawAxes()
	for n, step := range steps {
		g.LineTo(g.x(n), graphY(step.Score))
	}
	g.SetColor(ink)
	g.SetLineWidth(3.5)
	g.Stroke()
	for n, step := range steps {
		if step.Mistake() {
			g.DrawCircle(g.x(n), graphY(step.Score), 7.5)
			g.SetColor(inks[step.Side])
			g.FillPreserve()
			g.SetColor(white)
			g.SetLineWidth(2)
			g.Stroke()
		}
	}
}

func (g graph) width() float64 { return float64(g.Width() - graphLeft - graphRight) }

func (g graph) x(n int) float64 { return graphLeft + g.width()*float64(n+1)/float64(len(g.steps)) }

func graphY(score float64) float64 { return graphTop + graphPlot*(1-score) }

func (g graph) drawAxes() {
	const half, markSize = graphPlot / 2, 36
	for i, side := range [...]game.Mark{game.X, game.O} {
		top := float64(graphTop + i*half)
		g.DrawRectangle(graphLeft, top, g.width(), half)
		g.SetColor(tints[side])
		g.Fill()
		grid{g.Context, 5, top + (half-markSize)/2, markSize}.drawMark(game.A1, side)
	}
	g.SetFontFace(newFace(19))
	every := labelInterval(len(g.steps))
	for number := every; number <= len(g.steps); number += every {
		x := g.x(number - 1)
		g.DrawRectangle(float64(int(x))-1, graphTop, 2, graphPlot)
		g.SetColor(white)
		g.Fill()
		g.SetColor(faint)
		g.DrawStringAnchored(strconv.Itoa(number), x, graphTop+graphPlot+20, 0.5, 0.32)
	}
}

// labelInterval says how many moves apart the numbers on the axis stand.
func labelInterval(moves int) int {
	switch {
	case moves <= 10:
		return 1
	case moves <= 30:
		return 5
	}
	return 10
}
