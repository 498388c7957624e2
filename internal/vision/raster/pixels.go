package raster

import (
	"image"
	"image/color"
	"image/draw"
)

// A Colour is red, green and blue, each from 0 to 255.
type Colour struct{ R, G, B float32 }

// Inside reports whether a point is in the picture.
func Inside(img *image.RGBA, p Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < float64(img.Rect.Max.X) && p.Y < float64(img.Rect.Max.Y)
}

// Sample returns the colour at a point, blended from the four nearest pixels.
// Beyond the picture it is the colour of the edge.
func Sample(img *image.RGBA, p Point) Colour {
	left, right, across := neighbours(p.X, img.Rect.Max.X)
	top, bottom, down := neighbours(p.Y, img.Rect.Max.Y)
	upper, lower := img.Pix[top*img.Stride:], img.Pix[bottom*img.Stride:]
	a, b, c, d := [3]byte(upper[4*left:]), [3]byte(upper[4*right:]), [3]byte(lower[4*left:]), [3]byte(lower[4*right:])
	blend := func(a, b, c, d byte) float32 {
		above := int(a)*(256-across) + int(b)*across
		below := int(c)*(256-across) + int(d)*across
		return float32(above*(256-down)+below*down) / (256 * 256)
	}
	return Colour{blend(a[0], b[0], c[0], d[0]), blend(a[1], b[1], c[1], d[1]), blend(a[2], b[2], c[2], d[2])}
}

// neighbours returns the pixels on both sides of a place in a row, and the
// second one's share in 256ths.
func neighbours(place float64, length int) (first, second, share int) {
	fixed := min(max(int(place*256)-128, 0), (length-1)*256)
	return fixed >> 8, min(fixed>>8+1, length-1), fixed & 255
}

// backdrop shows through a transparent picture. It is grey, so that both
// black and white ink stand out.
var backdrop = image.NewUniform(color.Gray{Y: 0xb8})

// Shrink returns an opaque copy in which each pixel is the mean of a block of
// k by k. It converts k rows at a time, so it never holds a second large picture.
func Shrink(img image.Image, k int) *image.RGBA {
	from := img.Bounds()
	across, down := min(k, from.Dx()), min(k, from.Dy())
	to := image.NewRGBA(image.Rect(0, 0, from.Dx()/across, from.Dy()/down))
	if photo, ok := img.(*image.YCbCr); ok {
		shrinkPhoto(to, photo, across, down)
		return to
	}
	strip := image.NewRGBA(image.Rect(0, 0, from.Dx(), down))
	solid, ok := img.(interface{ Opaque() bool })
	opaque := ok && solid.Opaque()
	for y := range to.Rect.Max.Y {
		corner := from.Min.Add(image.Pt(0, y*down))
		if opaque {
			draw.Draw(strip, strip.Rect, img, corner, draw.Src)
		} else {
			draw.Draw(strip, strip.Rect, backdrop, image.Point{}, draw.Src)
			draw.Draw(strip, strip.Rect, img, corner, draw.Over)
		}
		averageBlocks(to.Pix[y*to.Stride:][:to.Stride], strip, across)
	}
	return to
}

// shrinkPhoto is a quick way for JPEGs. It averages only their brightness, as
// their colour is stored coarsely anyway, and converts each block once.
func shrinkPhoto(to *image.RGBA, from *image.YCbCr, across, down int) {
	columns := make([]uint32, to.Rect.Max.X*across)
	for y := range to.Rect.Max.Y {
		top := from.Rect.Min.Y + y*down
		clear(columns)
		for row := top; row < top+down; row++ {
			for i, brightness := range from.Y[from.YOffset(from.Rect.Min.X, row):][:len(columns)] {
				columns[i] += uint32(brightness)
			}
		}
		for x := range to.Rect.Max.X {
			var sum uint32
			for _, column := range columns[x*across:][:across] {
				sum += column
			}
			hue := from.COffset(from.Rect.Min.X+x*across+across/2, top+down/2)
			pixel := to.Pix[y*to.Stride+4*x:][:4]
			pixel[0], pixel[1], pixel[2] = color.YCbCrToRGB(byte(sum/uint32(across*down)), from.Cb[hue], from.Cr[hue])
			pixel[3] = 0xff
		}
	}
}

// averageBlocks fills a row of pixels with the means of a strip's blocks.
func averageBlocks(row []byte, strip *image.RGBA, width int) {
	count := uint32(width * strip.Rect.Max.Y)
	for x := 0; x < len(row); x += 4 {
		var r, g, b uint32
		for start := x * width; start < len(strip.Pix); start += strip.Stride {
			for block := strip.Pix[start:][:4*width]; len(block) >= 4; block = block[4:] {
				r, g, b = r+uint32(block[0]), g+uint32(block[1]), b+uint32(block[2])
			}
		}
		row[x], row[x+1], row[x+2], row[x+3] = byte(r/count), byte(g/count), byte(b/count), 0xff
	}
}

// Blur returns a copy in which each pixel is mixed with its eight neighbours.
func Blur(img *image.RGBA) *image.RGBA {
	to := image.NewRGBA(img.Rect)
	row := func(y int) []byte { return img.Pix[min(max(y, 0), img.Rect.Max.Y-1)*img.Stride:][:img.Stride] }
	sums := make([]uint16, img.Stride+8) // With a pixel repeated at each end.
	for y := range img.Rect.Max.Y {
		above, here, below := row(y-1), row(y), row(y+1)
		for i := range here {
			sums[i+4] = uint16(above[i]) + 2*uint16(here[i]) + uint16(below[i])
		}
		copy(sums, sums[4:8])
		copy(sums[img.Stride+4:], sums[img.Stride:])
		out := to.Pix[y*to.Stride:][:to.Stride]
		for i := range out {
			out[i] = byte((sums[i] + 2*sums[i+4] + sums[i+8] + 8) / 16)
		}
	}
	return to
}

// A Pyramid is a picture at several sizes, each half as wide as the one before.
type Pyramid []*image.RGBA

// NewPyramid halves a picture until a board would no longer fit in it.
func NewPyramid(img *image.RGBA) Pyramid {
	const smallest = 32
	sizes := Pyramid{img}
	for min(img.Rect.Dx(), img.Rect.Dy()) >= 2*smallest {
		img = Shrink(img, 2)
		sizes = append(sizes, img)
	}
	return sizes
}
