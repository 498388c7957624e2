// Package picture draws boards, reviews and brackets as PNG images.
//
// Every picture is dark ink on its own sheet of paper, so it looks the same in
// a dark theme and a light one, and colour only repeats what a shape says.
// Everything here is safe for concurrent use.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
)

var (
	paper     = color.RGBA{0xfb, 0xf8, 0xf1, 0xff}
	highlight = color.RGBA{0xff, 0xe2, 0x8a, 0xff}
	ink       = color.RGBA{0x22, 0x26, 0x2e, 0xff}
	faint     = color.RGBA{0x6b, 0x70, 0x7a, 0xff} // Grids and labels.
	xInk      = color.RGBA{0xc8, 0x37, 0x1e, 0xff}
	oInk      = color.RGBA{0x14, 0x63, 0xb8, 0xff}
)

// newCanvas returns a blank sheet.
func newCanvas(width, height int) *gg.Context {
	c := gg.NewContext(width, height)
	pixels := c.Image().(*image.RGBA).Pix
	// Clear is slow: it sets one pixel at a time.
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

// palette holds the colours above and the blends at their smoothed edges.
var palette = sync.OnceValue(func() color.Palette {
	const steps = 6
	p := color.Palette{paper, highlight, ink, faint, xInk, oInk}
	for _, ground := range [...]color.RGBA{paper, highlight} {
		for _, pen := range [...]color.RGBA{ink, faint, xInk, oInk} {
			for step := 1; step < steps; step++ {
				mix := func(from, to uint8) uint8 { return uint8((int(from)*(steps-step) + int(to)*step) / steps) }
				p = append(p, color.RGBA{mix(ground.R, pen.R), mix(ground.G, pen.G), mix(ground.B, pen.B), 0xff})
			}
		}
	}
	return p
})

// A compressor takes more memory than a picture, so they are reused.
type compressors struct{ pool sync.Pool }

func (c *compressors) Put(b *png.EncoderBuffer) { c.pool.Put(b) }

func (c *compressors) Get() *png.EncoderBuffer {
	b, _ := c.pool.Get().(*png.EncoderBuffer)
	return b
}

var encoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &compressors{}}

// encode writes a canvas in the colours of the palette: one byte to a pixel
// compresses faster, and to a smaller file.
func encode(c *gg.Context) []byte {
	from := c.Image().(*image.RGBA)
	to := image.NewPaletted(from.Rect, palette())
	nearest := map[[4]byte]uint8{}
	var last [4]byte
	var index uint8
	for i := range to.Pix {
		if pixel := [4]byte(from.Pix[4*i:]); pixel != last {
			var known bool
			if index, known = nearest[pixel]; !known {
				index = uint8(to.Palette.Index(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}))
				nearest[pixel] = index
			}
			last = pixel
		}
		to.Pix[i] = index
	}
	var file bytes.Buffer
	if err := encoder.Encode(&file, to); err != nil {
		panic(err) // Only an image of no size fails to encode into memory.
	}
	return file.Bytes()
}

// must is for what can fail only if the embedded font is broken.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
