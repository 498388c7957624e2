package sketch

import (
	"image"
	"math"

	"tictactoe/internal/vision/raster"
)

// Picture photographs the sheet: in uneven light, with shadows and glare, and out of focus.
func (p *Paper) Picture() *image.RGBA {
	if p.chance(0.1) { // A lamp, mirrored in a whiteboard.
		at := p.anywhere()
		p.SetRGBA(1, 1, 1, p.between(0.3, 0.7))
		p.DrawRegularPolygon(4, at.X, at.Y, p.between(0.03, 0.12)*float64(p.Width()), p.spread(1))
		p.Fill()
	}
	img := p.pixels()
	if p.chance(0.5) {
		img = raster.Blur(img)
	}
	light, grain := p.light(), p.between(0, 5)
	glareAt, glareSize, glare := p.anywhere(), p.between(0.02, 0.15)*float64(p.Width()), pick(p.canvas, 0, 0, 0, p.between(0.2, 0.7))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			at := point{X: float64(x), Y: float64(y)}
			brightness, noise := light(at), p.spread(grain)
			shine := glare * ramp(3-2*at.Distance(glareAt)/glareSize)
			pixel := img.Pix[y*img.Stride+4*x:][:3]
			for i, value := range pixel {
				lit := float64(value) * brightness
				pixel[i] = byte(min(max(int(lit+(255-lit)*shine+noise), 0), 255))
			}
		}
	}
	return img
}

// light returns the brightness at each place. It falls off to one side, and
// something may cast a shadow with a wavy edge.
func (p *Paper) light() func(point) float64 {
	size := float64(p.Width())
	lamp, falloff := p.anywhere(), p.between(0, 0.35)/(size+float64(p.Height()))
	edge, across := p.anywhere(), raster.Toward(p.between(0, 2*math.Pi))
	depth, softness := pick(p.canvas, 0, p.between(0.1, 0.55)), size*p.between(0.01, 0.15)
	wave, waveLength := size*p.between(0, 0.1), size*p.between(0.05, 0.3)
	return func(at point) float64 {
		brightness := 1 - falloff*at.Distance(lamp)
		if depth == 0 {
			return brightness
		}
		beyond := at.Sub(edge).Dot(across) + wave*math.Sin(at.Cross(across)/waveLength)
		return brightness * (1 - depth*ramp(beyond/softness))
	}
}

// ramp rises smoothly from 0 to 1 as its argument does, and is level elsewhere.
func ramp(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}
