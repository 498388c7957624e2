package picture

import (
	"fmt"

	"github.com/fogleman/gg"

	"tictactoe/game"
)

// The layout of a review, in pixels.
const (
	stepsAcross = 3
	stepSide    = 50
	stepLabels  = 28
	stepWidth   = stepLabels + 3*stepSide + 22
	stepHeight  = stepLabels + 3*stepSide + 46
	stepMargin  = 8
)

// Review draws the position after each move, three to a row, with the square
// just played boxed. A mistake is captioned "??", as in chess, and dots show
// the squares that would have held. No words are drawn, so it suits any language.
func Review(steps []game.Step) []byte {
	across := min(max(len(steps), 1), stepsAcross)
	down := max((len(steps)+across-1)/across, 1)
	c := newCanvas(across*stepWidth+stepMargin, down*stepHeight+2*stepMargin)
	labels, captions := newFace(14), newFace(20)
	for n, step := range steps {
		g := stepGrid(c, n)
		g.SetFontFace(labels)
		g.drawStep(step)
		g.SetFontFace(captions)
		g.drawCaption(n+1, step)
	}
	return encode(c)
}

func stepGrid(c *gg.Context, n int) grid {
	left, top := n%stepsAcross*stepWidth, n/stepsAcross*stepHeight
	return grid{c, float64(left + stepMargin + stepLabels), float64(top + stepMargin + stepLabels), stepSide}
}

func (g grid) drawStep(step game.Step) {
	g.shade(step.Square)
	g.draw(step.Board)
	x, y := g.centre(step.Square)
	g.DrawRectangle(x-g.side/2, y-g.side/2, g.side, g.side)
	g.stroke(ink, 0.06)
	if step.Mistake() {
		for _, better := range step.Before.Best {
			x, y := g.centre(better)
			g.DrawCircle(x, y, 0.11*g.side)
		}
		g.Fill()
	}
}

// drawCaption writes the move under its board, light on dark if it is a mistake.
func (g grid) drawCaption(number int, step game.Step) {
	const height = 28
	caption := fmt.Sprintf("%d. %s %s", number, step.Side, step.Square)
	top := g.top + 3*g.side + 8
	g.SetColor(ink)
	if step.Mistake() {
		caption += " ??"
		g.DrawRoundedRectangle(g.left, top, 3*g.side, height, 6)
		g.Fill()
		g.SetColor(highlight)
	}
	g.DrawStringAnchored(caption, g.left+1.5*g.side, top+height/2, 0.5, 0.32)
}
