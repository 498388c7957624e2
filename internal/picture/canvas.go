// Package picture draws boards, positions, reviews and brackets as PNG images.
//
// Every picture has its own light background, so it looks the same in a dark
// theme and a light one. No picture relies on colour alone.
// Everything here is safe for concurrent use.
package picture

import (
	"image"
	"image/color"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

	"tictactoe/game"
)

var (
	paper     = color.RGBA{0xfb, 0xf8, 0xf1, 0xff}
	highlight = color.RGBA{0xff, 0xe2, 0x8a, 0xff}
	ink       = color.RGBA{0x22, 0x26, 0x2e, 0xff}
	faint     = color.RGBA{0x6b, 0x70, 0x7a, 0xff} // Grids and labels.
	xInk      = color.RGBA{0xc8, 0x37, 0x1e, 0xff}
	oInk      = color.RGBA{0x14, 0x63, 0xb8, 0xff}

	white     = color.RGBA{0xff, 0xff, 0xff, 0xff} // The background of a small board that is open.
	xTint     = color.RGBA{0xfa, 0xdc, 0xd4, 0xff} // Of one that X has won.
	oTint     = color.RGBA{0xd5, 0xe5, 0xf7, 0xff} // Of one that O has won.
	drawnTint = color.RGBA{0xdd, 0xdb, 0xd6, 0xff} // Of one that is full.

	inks  = [...]color.RGBA{game.Empty: faint, game.X: xInk, game.O: oInk}
	tints = [...]color.RGBA{game.Empty: drawnTint, game.X: xTint, game.O: oTint}
)

// newCanvas returns a canvas in the colour of the paper.
func newCanvas(width, height int) *gg.Context {
	c := gg.NewContext(width, height)
	pixels := c.Image().(*image.RGBA).Pix
	// Clear is slow, as it sets one pixel at a time. This sets the first, and then doubles what is filled.
	for n := copy(pixels, []byte{paper.R, paper.G, paper.B, paper.A}); n < len(pixels); n *= 2 {
		copy(pixels[n:], pixels[:n])
	}
	return c
}

var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

// newFace returns the typeface at a size in pixels. A face serves one picture,
// as it is not safe for concurrent use.
func newFace(size float64) font.Face {
	return must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72}))
}

// blendSteps is the number of steps from a background to a pen.
const blendSteps = 6

// blend returns the colour that lies so many steps on the way from a background to a pen.
func blend(background, pen color.RGBA, step int) color.RGBA {
	mix := func(from, to uint8) uint8 { return uint8((int(from)*(blendSteps-step) + int(to)*step) / blendSteps) }
	return color.RGBA{mix(background.R, pen.R), mix(background.G, pen.G), mix(background.B, pen.B), 0xff}
}

// palette holds the colours above and the blends at their smoothed edges.
var palette = sync.OnceValue(func() color.Palette {
	pens := [...]color.RGBA{ink, faint, xInk, oInk}
	var p color.Palette
	for _, background := range [...]color.RGBA{paper, highlight, white, xTint, oTint, drawnTint} {
		p = append(p, background)
		for _, pen := range pens {
			for step := 1; step < blendSteps; step++ {
				p = append(p, blend(background, pen, step))
			}
		}
	}
	for _, pen := range pens {
		p = append(p, pen)
	}
	return p
})

func encode(c *gg.Context) []byte { return encodePaletted(toPaletted(c)) }

// toPaletted copies a canvas in the colours of the palette: one byte to a pixel
// compresses faster, and to a smaller file.
func toPaletted(c *gg.Context) *image.Paletted {
	from := c.Image().(*image.RGBA)
	to := image.NewPaletted(from.Rect, palette())
	nearest := map[[4]byte]uint8{}
	var last [4]byte
	var index uint8
	for i := range to.Pix {
		pixel := [4]byte(from.Pix[4*i:])
		if pixel != last { // Most pixels are like the one before.
			var known bool
			index, known = nearest[pixel]
			if !known {
				index = uint8(to.Palette.Index(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}))
				nearest[pixel] = index
			}
			last = pixel
		}
		to.Pix[i] = index
	}
	return to
}

// must is for what can fail only if the program itself is broken.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
