package picture

import (
	"fmt"
	"image"
	"slices"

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

	captionHeight = 28
)

// A review draws every move of a game of up to shortGame moves, and keySteps
// moves of a longer one.
const (
	shortGame = 12
	keySteps  = 6
)

// Review draws the position after each move, three to a row, with the square
// just played boxed. A mistake is captioned "??", as in chess, and dots show
// the better squares. A long game gets a graph, and only its key
// moves. No words are drawn, so it suits any language.
func Review(steps []game.Step) []byte {
	if isUltimate(steps) {
		return reviewUltimate(steps)
	}
	shown := chooseSteps(steps)
	top := 0
	if len(shown) < len(steps) {
		top = graphHeight
	}
	across := min(max(len(shown), 1), stepsAcross)
	down := max((len(shown)+across-1)/across, 1)
	c := newCanvas(across*stepWidth+stepMargin, top+down*stepHeight+2*stepMargin)
	if top > 0 {
		drawGraph(c, steps)
	}
	labels, captions := newFace(14), newFace(20)
	for place, n := range shown {
		g := stepGrid(c, place)
		g.top += float64(top)
		g.SetFontFace(labels)
		g.drawStep(steps[n])
		g.SetFontFace(captions)
		drawCaption(c, g.left, g.top+3*g.side+8, 3*g.side, n+1, steps[n])
	}
	return encode(c)
}

// DrawnSteps returns the indexes of the steps whose boards [Review] draws, in order.
func DrawnSteps(steps []game.Step) []int {
	if isUltimate(steps) {
		return []int{worstMistake(steps)}
	}
	return chooseSteps(steps)
}

func isUltimate(steps []game.Step) bool {
	return len(steps) > 0 && steps[0].Position.Variant() == game.Ultimate
}

// worstMistake returns the index of the costliest mistake or, if there was none, of the last move.
func worstMistake(steps []game.Step) int {
	found, greatest := len(steps)-1, 0.0
	for n, step := range steps {
		if step.Mistake() && step.Loss >= greatest {
			found, greatest = n, step.Loss
		}
	}
	return found
}

// chooseSteps returns the indexes of the steps to draw, in order. Of a long game
// they are the last, then the latest mistakes, then the latest other moves.
func chooseSteps(steps []game.Step) []int {
	var key, other []int
	for n, step := range slices.Backward(steps) {
		if step.Mistake() || n == len(steps)-1 {
			key = append(key, n)
		} else {
			other = append(other, n)
		}
	}
	shown := slices.Concat(key, other)
	if len(steps) > shortGame {
		shown = shown[:keySteps]
	}
	slices.Sort(shown)
	return shown
}

// reviewUltimate draws the graph, and under it the worst mistake or,
// if there was none, the end.
func reviewUltimate(steps []game.Step) []byte {
	const boardTop = graphHeight + captionHeight + 4
	shown := worstMistake(steps)
	c := newCanvas(ultimateSize, boardTop+ultimateSize)
	drawGraph(c, steps)
	c.SetFontFace(newFace(22))
	drawCaption(c, float64(boardCorner(1).X), graphHeight+4, smallSide, shown+1, steps[shown])
	img := toPaletted(c)
	paste(img, drawUltimateStep(steps[shown]), image.Pt(0, boardTop))
	return encodePaletted(img)
}

func stepGrid(c *gg.Context, n int) grid {
	left, top := n%stepsAcross*stepWidth, n/stepsAcross*stepHeight
	return grid{c, float64(left + stepMargin + stepLabels), float64(top + stepMargin + stepLabels), stepSide}
}

func (g grid) drawStep(step game.Step) {
	g.shade(step.Square)
	g.drawPosition(step.Position)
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

// drawCaption writes a move, light on dark if it is a mistake. A mistake that is
// only estimated gets a single question mark.
func drawCaption(c *gg.Context, left, top, width float64, number int, step game.Step) {
	caption := fmt.Sprintf("%d. %s %s", number, step.Side, step.Square)
	c.SetColor(ink)
	if step.Mistake() {
		caption += " ?"
		if !step.Estimated {
			caption += "?"
		}
		c.DrawRoundedRectangle(left, top, width, captionHeight, 6)
		c.Fill()
		c.SetColor(highlight)
	}
	c.DrawStringAnchored(caption, left+width/2, top+captionHeight/2, 0.5, 0.32)
}
