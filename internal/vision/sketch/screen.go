package sketch

import (
	"image"
	"math/rand/v2"

	"tictactoe/internal/vision/raster"
	"tictactoe/internal/vision/square"
)

// A Screen is the window of an app, a web page or a chat.
type Screen struct {
	canvas
	ground colour
}

// NewScreen returns a light, dark or coloured window.
func NewScreen(rng *rand.Rand, width, height int) *Screen {
	s := &Screen{canvas: newCanvas(rng, width, height)}
	s.ground = s.anyColour()
	s.use(s.ground)
	s.Clear()
	return s
}

func (s *Screen) anyColour() colour {
	hue := colour{s.rng.Float64(), s.rng.Float64(), s.rng.Float64()}
	return pick(s.canvas, grey(1), grey(s.between(0, 0.25)), hue, hue, hue.mix(grey(1), 0.8), hue.mix(grey(0), 0.7))
}

// against picks a colour that is at least a distance away from some grounds.
func (s *Screen) against(distance float64, grounds ...colour) colour {
	for {
		candidate, fits := s.anyColour(), true
		for _, ground := range grounds {
			fits = fits && candidate.distance(ground) >= distance
		}
		if fits {
			return candidate
		}
	}
}

// Picture captures the screen, sometimes blurred as if it had been scaled.
func (s *Screen) Picture() *image.RGBA {
	if s.chance(0.2) {
		return raster.Blur(s.pixels())
	}
	return s.pixels()
}

// Draw adds a grid of lines, of tiles or of chat buttons, with some text around it.
func (s *Screen) Draw(g Grid) []raster.Quad {
	buttons := g.Side >= 40 && s.chance(0.25)
	n, width, height := g.size(), g.Side, g.Side*pick(s.canvas, 1, 1, s.between(0.8, 1.2))
	if buttons {
		height = g.Side * s.between(0.55, 0.9)
	}
	corner := g.Centre.Sub(point{X: width, Y: height}.Times(float64(n) / 2))
	first := quad{corner, corner.Add(point{X: width}), corner.Add(point{X: width, Y: height}), corner.Add(point{Y: height})}
	var squares []quad
	for i := range g.Contents {
		column, row := float64(i%n), float64(i/n)
		squares = append(squares, first.Part(column, row, column+1, row+1))
	}
	whole := first.Part(0, 0, float64(n), float64(n))

	s.drawSurroundings(whole, height)
	tiled := buttons || s.chance(0.5)
	grounds := s.squareGrounds(g, tiled)
	if tiled {
		s.drawTiles(squares, grounds)
	} else {
		s.drawLines(whole, squares, grounds, n)
	}
	style := s.newMarkStyle(height, buttons)
	for i, content := range g.Contents {
		s.drawContent(style, content, squares[i], grounds[i])
	}
	if g.Struck != nil && !buttons && s.chance(0.7) {
		from, to, beyond := squares[g.Struck[0]].Centre(), squares[g.Struck[1]].Centre(), s.between(0.05, 0.25)
		s.use(pick(s.canvas, style.inks[square.X], style.inks[square.O], s.against(0.4, grounds[0])))
		s.stroke(min(max(g.Side*s.between(0.02, 0.1), 1), style.size/5), from.Between(to, -beyond), to.Between(from, -beyond))
	}
	return squares
}

// drawSurroundings may add a heading, a button below, and the names of rows and columns.
func (s *Screen) drawSurroundings(whole quad, side float64) {
	s.use(s.against(0.5, s.ground))
	if s.chance(0.6) {
		s.write(s.words(), whole.At(s.between(0.2, 0.6), 0).Sub(point{Y: side * s.between(0.25, 0.6)}), side*s.between(0.15, 0.3))
	} else if s.chance(0.3) {
		for i, middle := range []float64{1.0 / 6, 0.5, 5.0 / 6} {
			s.write("ABC"[i:i+1], whole.At(middle, -0.08), side/5)
			s.write("123"[i:i+1], whole.At(-0.08, middle), side/5)
		}
	}
	if s.chance(0.5) {
		top := s.between(1.02, 1.15)
		button := whole.Part(s.between(0, 0.2), top, s.between(0.5, 1), top+s.between(0.15, 0.3))
		s.box(button, 0, side/10)
		s.Fill()
		s.use(s.ground)
		s.write(s.words(), button.Centre(), side/6)
	}
}

// squareGrounds colours the squares: all alike, by their marks, or with the winning ones lit.
func (s *Screen) squareGrounds(g Grid, tiled bool) []colour {
	plain := s.ground
	if tiled {
		plain = s.against(0.1, s.ground)
		plain = s.ground.mix(plain, pick(s.canvas, 1, 0.1/plain.distance(s.ground)))
	}
	byContent := [...]colour{plain, plain, plain, plain, plain}
	if s.chance(0.3) {
		byContent[square.X], byContent[square.O] = s.against(0.15, s.ground), s.against(0.15, s.ground)
	}
	var grounds []colour
	for _, content := range g.Contents {
		grounds = append(grounds, byContent[content])
	}
	if g.Struck != nil && s.chance(0.5) {
		from, to, lit := g.Struck[0], g.Struck[1], s.against(0.15, s.ground)
		grounds[from], grounds[(from+to)/2], grounds[to] = lit, lit, lit
	}
	return grounds
}

// box outlines an upright quad, less a margin, with rounded corners.
func (s *Screen) box(q quad, margin, radius float64) {
	s.DrawRoundedRectangle(q[0].X+margin, q[0].Y+margin, q.Width()-2*margin, q.Height()-2*margin, radius)
}

func (s *Screen) drawTiles(squares []quad, grounds []colour) {
	side := squares[0].Height()
	margin, radius := max(side*s.between(0.015, 0.11), 1), side*pick(s.canvas, 0.01, s.between(0.03, 0.2))
	outlined, shadowed, trim := s.chance(0.25), s.chance(0.25), s.against(0.2, s.ground)
	for i, q := range squares {
		if shadowed {
			s.use(s.ground.mix(grey(0), 0.4))
			s.box(q.Part(0, 0.04, 1, 1.04), margin, radius)
			s.Fill()
		}
		s.use(grounds[i])
		s.box(q, margin, radius)
		s.FillPreserve()
		if outlined {
			s.use(trim)
			s.SetLineWidth(max(side/40, 1))
			s.Stroke()
		}
		s.ClearPath()
	}
}

func (s *Screen) drawLines(whole quad, squares []quad, grounds []colour, n int) {
	for i, q := range squares {
		s.use(grounds[i])
		s.box(q, 0, 0.1)
		s.Fill()
	}
	s.use(s.against(0.2, grounds...))
	width, first := max(squares[0].Width()*s.between(0.005, pick(s.canvas, 0.03, 0.12)), 1), pick(s.canvas, 0, 1)
	for i := first; i <= n-first; i++ {
		share := float64(i) / float64(n)
		s.stroke(width, whole.At(share, 0), whole.At(share, 1))
		s.stroke(width, whole.At(0, share), whole.At(1, share))
	}
}
