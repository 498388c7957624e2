// Package sketch draws random photos and screenshots of boards from a seed,
// to train the picture reader and to test it.
package sketch

import (
	"image"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

	"tictactoe/internal/vision/raster"
	"tictactoe/internal/vision/square"
)

type (
	point = raster.Point
	quad  = raster.Quad
)

// A Grid says what to draw, and where.
type Grid struct {
	Centre   raster.Point
	Side     float64          // Of one square, in pixels.
	Contents []square.Content // Row by row: 9 for a board, 16 for a grid of four by four.
	Struck   []int            // The first and the last square of a line that is struck through, if any.
}

// size returns the number of squares in a row.
func (g Grid) size() int { return int(math.Sqrt(float64(len(g.Contents)))) }

// A Surface is a sheet of paper or a screen.
type Surface interface {
	// Draw adds a grid in a random style, and returns the corners of its squares.
	Draw(Grid) []raster.Quad
	// Picture photographs or captures the surface. Nothing can be drawn after that.
	Picture() *image.RGBA
}

// A colour is red, green and blue, each from 0 to 1.
type colour [3]float64

func grey(level float64) colour { return colour{level, level, level} }

func (c colour) mix(other colour, share float64) colour {
	for i := range c {
		c[i] += (other[i] - c[i]) * share
	}
	return c
}

func (c colour) distance(other colour) float64 {
	return math.Hypot(math.Hypot(c[0]-other[0], c[1]-other[1]), c[2]-other[2])
}

// A canvas is a picture in the making, with its source of chance.
type canvas struct {
	*gg.Context
	rng *rand.Rand
}

func newCanvas(rng *rand.Rand, width, height int) canvas {
	return canvas{gg.NewContext(width, height), rng}
}

func (c canvas) pixels() *image.RGBA { return c.Image().(*image.RGBA) }

func (c canvas) between(low, high float64) float64 { return low + (high-low)*c.rng.Float64() }

// spread returns a number that is at most a limit away from zero.
func (c canvas) spread(limit float64) float64 { return c.between(-limit, limit) }

func (c canvas) chance(share float64) bool { return c.rng.Float64() < share }

func (c canvas) nudge(p point, limit float64) point {
	return p.Add(point{X: c.spread(limit), Y: c.spread(limit)})
}

func (c canvas) anywhere() point {
	return point{X: c.between(0, float64(c.Width())), Y: c.between(0, float64(c.Height()))}
}

func pick[T any](c canvas, choices ...T) T { return choices[c.rng.IntN(len(choices))] }

func (c canvas) use(ink colour) { c.SetRGB(ink[0], ink[1], ink[2]) }

// stroke draws a line through some points.
func (c canvas) stroke(width float64, path ...point) {
	for _, p := range path {
		c.LineTo(p.X, p.Y)
	}
	c.SetLineWidth(width)
	c.Stroke()
}

var typefaces = sync.OnceValue(func() []*opentype.Font {
	var fonts []*opentype.Font
	for _, file := range [][]byte{goregular.TTF, gobold.TTF, gomono.TTF, gomonobold.TTF, goitalic.TTF} {
		fonts = append(fonts, must(opentype.Parse(file)))
	}
	return fonts
})

// write centres a text on a point, with capitals of a given height.
func (c canvas) write(text string, at point, height float64) {
	const capital = 0.72 // The height of a capital, as a share of the font's size.
	c.SetFontFace(must(opentype.NewFace(pick(c, typefaces()...), &opentype.FaceOptions{Size: height / capital, DPI: 72})))
	c.DrawStringAnchored(text, at.X, at.Y+height/2, 0.5, 0)
}

func (c canvas) words() string {
	return pick(c, "Your turn", "Player 1", "Reset", "Tic Tac Toe", "Draw!", "New game", "Score: 12", "wins", "Resign", "TIES")
}

// must is for what can fail only if an embedded font is broken.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
