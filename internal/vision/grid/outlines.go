package grid

import "image"

// outlines returns a screenshot's edges, all equally white, on black. The gap
// between tiles of different colours is dark here and light there, but its
// edges make one even line. In a photo, this would make the paper's ruling as
// strong as the pen.
func outlines(img *image.RGBA) *image.RGBA {
	const noise, full, white = 2, 10, 120
	width, height := img.Rect.Dx(), img.Rect.Dy()
	edges := image.NewRGBA(img.Rect)
	for y := range height {
		for x := range width {
			level := byte(white * min(max(change(img, x, y)-noise, 0), full) / full)
			copy(edges.Pix[edges.PixOffset(x, y):], []byte{level, level, level, 0xff})
		}
	}
	return edges
}

// isScreenshot reports whether most pixels have just the colour of those around them, by a sample.
func isScreenshot(img *image.RGBA) bool {
	const spacing = 5
	flat, count := 0, 0
	for y := 0; y+spacing < img.Rect.Dy(); y += spacing {
		for x := 0; x+spacing < img.Rect.Dx(); x += spacing {
			here := img.RGBAAt(x, y)
			if here == img.RGBAAt(x+1, y+1) && (here == img.RGBAAt(x+spacing, y) || here == img.RGBAAt(x, y+spacing)) {
				flat++
			}
			count++
		}
	}
	return 2*flat > count
}

// change returns how much a pixel differs from the next one across or down.
func change(img *image.RGBA, x, y int) int {
	here := pixel(img.Pix[img.PixOffset(x, y):])
	right := pixel(img.Pix[img.PixOffset(min(x+1, img.Rect.Max.X-1), y):])
	below := pixel(img.Pix[img.PixOffset(x, min(y+1, img.Rect.Max.Y-1)):])
	most := 0
	for i := range len(here) {
		across, down := int(here[i])-int(right[i]), int(here[i])-int(below[i])
		most = max(most, across, -across, down, -down)
	}
	return most
}
