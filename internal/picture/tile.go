package picture

import (
	"image"
	"image/color"
	"sync"

	"github.com/fogleman/gg"
)

// A tile is a square part of a picture. Each is drawn once, when it is first
// needed, and copied from then on. Its value is the key under which it is kept.
type tile interface{ draw() *gg.Context }

var tiles sync.Map

func drawn(t tile) *image.Paletted {
	img, ok := tiles.Load(t)
	if !ok {
		img, _ = tiles.LoadOrStore(t, reduce(t.draw()))
	}
	return img.(*image.Paletted)
}

// blank returns a square canvas of one colour.
func blank(side int, ground color.RGBA) *gg.Context {
	c := gg.NewContext(side, side)
	c.SetColor(ground)
	c.Clear()
	return c
}

// stamp copies all of a picture onto another.
func stamp(to, from *image.Paletted, at image.Point) {
	for y := range from.Rect.Dy() {
		copy(to.Pix[to.PixOffset(at.X, at.Y+y):], from.Pix[y*from.Stride:][:from.Stride])
	}
}

// overlay copies a picture but for its ground, which is the colour of its corner.
func overlay(to, from *image.Paletted, at image.Point) {
	ground := from.Pix[0]
	for y := range from.Rect.Dy() {
		row := to.Pix[to.PixOffset(at.X, at.Y+y):]
		for x, index := range from.Pix[y*from.Stride:][:from.Stride] {
			if index != ground {
				row[x] = index
			}
		}
	}
}
