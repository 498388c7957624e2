package sketch

import (
	"math"
	"math/rand/v2"

	"tictactoe/internal/vision/raster"
)

// Paper is a sheet, a whiteboard or a blackboard, on which grids are drawn by hand.
type Paper struct {
	canvas
	ground colour
	dark   bool
}

// NewPaper returns a plain, ruled or squared sheet, for squares of about a given side.
func NewPaper(rng *rand.Rand, width, height int, side float64) *Paper {
	p := &Paper{canvas: newCanvas(rng, width, height)}
	p.ground = grey(p.between(0.6, 1)).mix(colour{1, p.between(0.6, 1), p.between(0.4, 1)}, p.between(0, 0.4))
	if p.dark = p.chance(0.06); p.dark {
		p.ground = colour{p.between(0, 0.2), p.between(0.1, 0.3), p.between(0, 0.2)}
	}
	p.use(p.ground)
	p.Clear()
	if !p.dark && p.chance(0.45) {
		p.rule(side)
	}
	if p.chance(0.15) {
		p.stain(side)
	}
	return p
}

// stain adds faint blotches, as of a highlighter, a wiped whiteboard or reflections.
func (p *Paper) stain(side float64) {
	tint := pick(p.canvas, grey(1), grey(0.3), colour{p.rng.Float64(), p.rng.Float64(), p.rng.Float64()})
	for range 25 {
		p.use(p.ground.mix(tint, p.between(0.1, 0.35)))
		at := p.anywhere()
		p.stroke(side*p.between(0.1, 0.4), at, p.nudge(at, side))
	}
}

// rule prints lines in one direction, or in two.
func (p *Paper) rule(side float64) {
	angle, spacing := p.spread(pick(p.canvas, 0.05, 0.05, 0.6)), max(side*p.between(0.15, 0.7), 6)
	width := min(max(side*p.between(0.008, 0.025), 0.7), spacing/6)
	p.use(p.ground.mix(pick(p.canvas, grey(0.2), colour{0.1, 0.3, 0.7}), p.between(0.1, 0.4)))
	reach, start := float64(p.Width()+p.Height()), p.anywhere()
	for turn := range pick(p.canvas, 1, 2, 2) {
		along := raster.Toward(angle + float64(turn)*math.Pi/2)
		for offset := -reach; offset < reach; offset += spacing {
			middle := start.Add(along.Turned().Times(offset))
			p.stroke(width, middle.Sub(along.Times(reach)), middle.Add(along.Times(reach)))
		}
	}
}

// A pen is also a pencil, a marker or a piece of chalk.
type pen struct {
	ink   colour
	width float64
	shake float64 // How far the hand strays, as a share of a stroke's length.
}

func (p *Paper) newPen(side float64) pen {
	ink := pick(p.canvas, grey(0.05), grey(0.1), grey(0.3), colour{0.1, 0.1, 0.55}, colour{0.7, 0.1, 0.1}, colour{0.1, 0.5, 0.3})
	if p.dark {
		ink = grey(0.95)
	}
	width := side * pick(p.canvas, p.between(0.015, 0.04), p.between(0.02, 0.07), p.between(0.06, 0.15))
	return pen{ink: ink.mix(p.ground, p.between(0, 0.3)), width: max(width, 1), shake: p.between(0.005, 0.04)}
}

// Draw adds a # or a boxed grid, tilted and in perspective.
func (p *Paper) Draw(g Grid) []raster.Quad {
	n, gridPen := g.size(), p.newPen(g.Side)
	mesh := p.mesh(g)
	p.drawLines(gridPen, mesh)

	pens := [2]pen{gridPen, gridPen}
	if p.chance(0.3) {
		pens[p.rng.IntN(2)] = p.newPen(g.Side)
	}
	var squares []quad
	for i, content := range g.Contents {
		row, column := i/n, i%n
		corners := quad{mesh[row][column], mesh[row][column+1], mesh[row+1][column+1], mesh[row+1][column]}
		squares = append(squares, corners)
		p.drawContent(pens[int(content)%2], content, corners)
	}
	if p.chance(0.15) { // A heading.
		p.use(gridPen.ink)
		top := min(mesh[0][0].Y, mesh[0][n].Y)
		p.write(p.words(), point{X: g.Centre.X + p.spread(g.Side), Y: top - g.Side*p.between(0.2, 0.4)}, g.Side*p.between(0.15, 0.3))
	}
	if g.Struck != nil {
		from, to := squares[g.Struck[0]].Centre(), squares[g.Struck[1]].Centre()
		from, to = p.nudge(from, 0.13*g.Side), p.nudge(to, 0.13*g.Side)
		p.line(pick(p.canvas, pens[0], pens[1], p.newPen(g.Side)), from.Between(to, -p.between(0.05, 0.3)), to.Between(from, -p.between(0.05, 0.3)))
	}
	return squares
}

// mesh returns the corners of a grid's squares, row by row.
func (p *Paper) mesh(g Grid) [][]point {
	n := g.size()
	edges := func() []float64 {
		edges, side := []float64{-float64(n) / 2}, p.between(0.87, 1.1)
		for i := range n {
			edges = append(edges, edges[i]+side*p.between(0.85, 1.2))
		}
		return edges
	}
	across := raster.Toward(p.spread(pick(p.canvas, 0.1, 0.52)))
	down := across.Turned().Add(across.Times(p.spread(0.12)))
	lean := p.nudge(point{}, 0.2/float64(n))
	columns := edges()
	var mesh [][]point
	for _, y := range edges() {
		var row []point
		for _, x := range columns {
			depth := 1 + lean.Dot(point{X: x, Y: y})
			row = append(row, p.nudge(g.Centre.Add(across.Times(x).Add(down.Times(y)).Times(g.Side/depth)), 0.04*g.Side))
		}
		mesh = append(mesh, row)
	}
	return mesh
}

func (p *Paper) drawLines(with pen, mesh [][]point) {
	n, boxed := len(mesh)-1, p.chance(0.3)
	with.shake /= 2
	for i := range mesh {
		if !boxed && (i == 0 || i == n) {
			continue
		}
		var row, column []point
		for j := range mesh {
			row, column = append(row, mesh[i][j]), append(column, mesh[j][i])
		}
		for _, path := range [][]point{row, column} {
			short := 0.3
			if boxed {
				short = 0.03
			}
			path[0] = path[0].Between(path[1], p.between(-0.12, short))
			path[n] = path[n].Between(path[n-1], p.between(-0.12, short))
			p.line(with, path...)
		}
	}
}

// line draws from point to point by hand, each part a little bent.
func (p *Paper) line(with pen, through ...point) {
	const steps = 4
	path := []point{through[0]}
	for i, to := range through[1:] {
		from := through[i]
		bend := to.Sub(from).Turned().Times(p.spread(2 * with.shake))
		for step := 1.0; step <= steps; step++ {
			path = append(path, from.Between(to, step/steps).Add(bend.Times(math.Sin(math.Pi*step/steps))))
		}
	}
	p.trace(with, path)
}

// trace draws a path with uneven pressure.
func (p *Paper) trace(with pen, path []point) {
	for len(path) > 1 {
		count := min(len(path), 3+p.rng.IntN(8))
		p.use(with.ink.mix(p.ground, p.between(0, pick(p.canvas, 0.1, 0.4))))
		p.stroke(with.width*p.between(0.85, 1.15), path[:count]...)
		path = path[count-1:]
	}
}
