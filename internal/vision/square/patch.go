package square

import (
	"image"
	"image/color"
	"math"

	"tictactoe/internal/vision/raster"
)

// Side is the width and height of a patch.
const Side = 40

// A Patch is a square of a board, straightened and with its light evened out.
// For each place, row by row, it holds how much darker and how much lighter
// than its surroundings that place is.
type Patch [Side * Side * 2]byte

// Cut makes the patch of a square, whose corners are given for the largest size of the picture.
func Cut(picture raster.Pyramid, corners raster.Quad) *Patch {
	// In a size that is much finer than the patch, thin strokes would fall between the samples.
	for len(picture) > 1 && max(corners.Width(), corners.Height()) > 2.5*Side {
		picture, corners = picture[1:], corners.Times(0.5)
	}
	return evenOut(straighten(picture[0], corners))
}

// places lists where a square is sampled, across and down: twice for each
// place of the patch. They reach a little beyond the square, to take in its
// lines, and are densest in the middle, where a button has its small letter.
var places = func() (places [2 * Side]float64) {
	for i := range places {
		t := (float64(i)+0.5)/Side - 1
		places[i] = 0.5 + 0.55*(0.65*t+0.35*t*t*t)
	}
	return places
}()

func straighten(img *image.RGBA, corners raster.Quad) []raster.Colour {
	samples := make([]raster.Colour, Side*Side)
	for y, v := range places {
		left, right := corners.At(0, v), corners.At(1, v)
		for x, u := range places {
			c, s := raster.Sample(img, left.Between(right, u)), &samples[y/2*Side+x/2]
			s.R, s.G, s.B = s.R+c.R/4, s.G+c.G/4, s.B+c.B/4
		}
	}
	return samples
}

// evenOut measures each sample against its surroundings, and scales by the
// strongest contrast. So shadows, and the colours of paper and ink, drop out.
func evenOut(samples []raster.Colour) *Patch {
	const faintest = 20 // A blank square's noise is not scaled up to look like ink.
	var contrasts [len(Patch{})]float32
	strongest := float32(faintest)
	for i, ground := range smoothAndTurn(smoothAndTurn(samples)) {
		gain := 900 / (400 + ground.R + ground.G + ground.B) // Ink stands out less in a shadow.
		r, g, b := gain*(samples[i].R-ground.R), gain*(samples[i].G-ground.G), gain*(samples[i].B-ground.B)
		darker, lighter := positiveLength(-r, -g, -b), positiveLength(r, g, b)
		contrasts[2*i], contrasts[2*i+1] = darker, lighter
		strongest = max(strongest, darker, lighter)
	}
	var patch Patch
	for i, contrast := range contrasts {
		// The curve lifts faint ink, such as pencil inside a grid of marker.
		const lift = 1.5
		share := contrast / strongest
		patch[i] = byte(255 * share * (1 + lift) / (1 + lift*share))
	}
	return &patch
}

// positiveLength returns the length of the positive part of a difference of colours.
func positiveLength(r, g, b float32) float32 {
	r, g, b = max(r, 0), max(g, 0), max(b, 0)
	return float32(math.Sqrt(float64(r*r + g*g + b*b)))
}

// smoothAndTurn averages samples along their rows, and makes the rows columns.
// Done twice, it smooths both ways and leaves them as they stood.
func smoothAndTurn(samples []raster.Colour) []raster.Colour {
	const reach = 4
	smooth := make([]raster.Colour, len(samples))
	for y := range Side {
		for x := range Side {
			near := samples[y*Side+max(x-reach, 0) : y*Side+min(x+reach+1, Side)]
			var r, g, b float32
			for _, s := range near {
				r, g, b = r+s.R, g+s.G, b+s.B
			}
			share := 1 / float32(len(near))
			smooth[x*Side+y] = raster.Colour{R: r * share, G: g * share, B: b * share}
		}
	}
	return smooth
}

// Turns is the number of ways to turn and mirror a patch.
const Turns = 8

// Input returns the patch as the network takes it, in one of its [Turns].
func (p *Patch) Input(turn int) []float32 {
	input := make([]float32, len(p))
	for place := range Side * Side {
		x, y := place%Side, place/Side
		if turn&1 != 0 {
			x = Side - 1 - x
		}
		if turn&2 != 0 {
			y = Side - 1 - y
		}
		if turn&4 != 0 {
			x, y = y, x
		}
		from := 2 * (y*Side + x)
		// The sum is the same for light and for dark ink, so each shape is learned only once.
		darker, lighter := float32(p[from])/255, float32(p[from+1])/255
		input[2*place], input[2*place+1] = darker+lighter, darker-lighter
	}
	return input
}

// Image shows a patch with what is darker in white, and what is lighter in red.
func (p *Patch) Image() image.Image {
	img := image.NewRGBA(image.Rect(0, 0, Side, Side))
	for place := range Side * Side {
		darker, lighter := p[2*place], p[2*place+1]
		img.SetRGBA(place%Side, place/Side, color.RGBA{max(darker, lighter), darker, darker, 0xff})
	}
	return img
}
