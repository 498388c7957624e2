package picture

import (
	"image"
	"image/color"
	"sync"

	"github.com/fogleman/gg"
)

// A tile is a square part of a picture. Each is drawn once, when it is first
// needed, and copied from then on. The tile's value is its key in the cache.
type tile interface{ draw() *gg.Context }

var tiles sync.Map

func cachedTile(t tile) *image.Paletted {
	img, ok := tiles.Load(t)
	if !ok {
		img, _ = tiles.LoadOrStore(t, toPaletted(t.draw()))
	}
	return img.(*image.Paletted)
}

// blank returns a square canvas of one colour.
func blank(side int, background color.RGBA) *gg.Context {
	c := gg.NewContext(side, side)
	c.SetColor(background)
	c.Clear()
	return c
}

// paste copies all of a picture onto another.
func paste(to, from *image.Paletted, at image.Point) {
	for y := range from.Rect.Dy() {
		copy(to.Pix[to.PixOffset(at.X, at.Y+y):], from.Pix[y*from.Stride:][:from.Stride])
	}
}

// overlay copies a picture without its background, which is the colour of its corner.
func overlay(to, from *image.Paletted, at image.Point) {
	background := from.Pix[0]
	for y := range from.Rect.Dy() {
		row := to.Pix[to.PixOffset(at.X, at.Y+y):]
		for x, index := range from.Pix[y*from.Stride:][:from.Stride] {
			if index != background {
				row[x] = index
			}
		}
	}
}
