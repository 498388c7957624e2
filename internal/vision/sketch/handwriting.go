package sketch

import (
	"math"

	"tictactoe/internal/vision/raster"
	"tictactoe/internal/vision/square"
)

// drawContent fills a square by hand.
func (p *Paper) drawContent(with pen, content square.Content, corners quad) {
	if p.chance(0.12) {
		p.drawSpeck(with, corners)
	}
	if p.chance(0.06) { // A mark that was rubbed out, or shows through from the next page.
		ghost := with
		ghost.ink = p.ground.mix(with.ink, p.between(0.02, 0.08))
		pick(p.canvas, p.drawX, p.drawO)(ghost, p.markBox(corners))
	}
	box := p.markBox(corners)
	with.width = min(with.width, min(box.Width(), box.Height())/4)
	switch content {
	case square.X:
		p.drawX(with, box)
	case square.O:
		p.drawO(with, box)
	case square.Other:
		p.drawOther(with, box)
	}
}

// markBox picks the part of a square that a mark fills.
func (p *Paper) markBox(corners quad) quad {
	size, stretch := p.between(0.15, 0.48), p.between(0.8, 1.25)
	width, height := min(size*stretch, 0.5), min(size/stretch, 0.5)
	centre := point{X: 0.5 + p.spread(0.07+0.65*(0.5-width)), Y: 0.5 + p.spread(0.07+0.65*(0.5-height))}
	tilt := p.spread(pick(p.canvas, 0.15, 0.5))
	across, down := raster.Toward(tilt).Times(width), raster.Toward(tilt+p.spread(0.4)).Turned().Times(height)
	var box quad
	for i, offset := range [...]point{across.Add(down).Times(-1), across.Sub(down), across.Add(down), down.Sub(across)} {
		box[i] = corners.At(centre.X+offset.X, centre.Y+offset.Y)
	}
	return box
}

func (p *Paper) drawSpeck(with pen, corners quad) {
	at := corners.At(p.rng.Float64(), p.rng.Float64())
	p.line(with, at, p.nudge(at, 0.06*corners.Width()))
}

func (p *Paper) drawX(with pen, box quad) {
	with.shake *= 1.5
	ends := box
	for i := range ends {
		ends[i] = p.nudge(box[i], 0.14*box.Width()).Between(box.Centre(), p.between(-0.1, 0.3))
	}
	for range pick(p.canvas, 1, 1, 1, 1, 1, 2) { // Some people go over a mark again.
		p.line(with, p.nudge(ends[0], 0.06*box.Width()), ends[2])
		p.line(with, ends[1], p.nudge(ends[3], 0.06*box.Width()))
	}
	if p.chance(0.15) { // The pen was dragged from one stroke toward the next.
		p.line(with, ends[2], ends[2].Between(p.nudge(ends[1], 0.2*box.Width()), p.between(0.1, 0.5)))
	}
}

func (p *Paper) drawO(with pen, box quad) {
	p.drawArc(with, box, pick(p.canvas, p.between(0.85, 1.1), p.between(1, 1.3), p.between(1, 1.3), p.between(1, 2)))
}

// drawArc draws so many turns of an uneven circle.
func (p *Paper) drawArc(with pen, box quad, turns float64) {
	const steps = 20 // To a turn.
	start, drift := p.between(0, 2*math.Pi), p.spread(0.18)
	dent, dentAt, dents := p.between(0, 0.04), p.between(0, 2*math.Pi), pick(p.canvas, 2.0, 3.0)
	var path []point
	for step := 0.0; step <= math.Ceil(turns*steps); step++ {
		angle := start + 2*math.Pi*step/steps
		radius := 0.47 + drift*(step/steps/turns-0.5) + dent*math.Sin(dents*angle+dentAt)
		offset := raster.Toward(angle).Times(radius)
		path = append(path, box.At(0.5+offset.X, 0.5+offset.Y))
	}
	if p.chance(0.15) { // A tail.
		path = append(path, path[len(path)-2].Between(path[len(path)-1], p.between(2, 3.5)))
	}
	p.trace(with, path)
}

// drawOther draws something that must not be taken for a mark, or for an empty square.
func (p *Paper) drawOther(with pen, box quad) {
	switch p.rng.IntN(8) {
	case 0:
		p.drawX(with, box)
		p.drawO(with, box)
	case 1:
		p.drawArc(with, box, p.between(0.3, 0.45))
	case 2:
		p.line(with, box[0], box.At(0.5, 1), box[1])
	case 3:
		p.line(with, box[1].Between(box[3], 0.1), box[3].Between(box[1], 0.1))
	case 4:
		var scribble []point
		for range 8 + p.rng.IntN(10) {
			scribble = append(scribble, box.At(p.rng.Float64(), p.rng.Float64()))
		}
		p.line(with, scribble...)
	case 5:
		for _, third := range []float64{0.33, 0.67} {
			p.line(with, box.At(third, 0), box.At(third, 1))
			p.line(with, box.At(0, third), box.At(1, third))
		}
	default:
		p.use(with.ink)
		p.write(pick(p.canvas, "2", "3", "4", "5", "7", "8", "A", "B", "E", "M", "S", "?", "hi", "25"), box.Centre(), max(box.Height(), 16))
	}
}
