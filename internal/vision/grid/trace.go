package grid

import (
	"cmp"
	"image"
	"math"
	"slices"

	"tictactoe/internal/vision/raster"
)

// These lengths are in pixels. Every size of the picture is searched, so a line
// of any width is thin enough in one of them.
const (
	stepLength  = 2.0
	lineReach   = 3 // How far from the middle of a line its ground is looked for.
	seedSpacing = 7 // Between the rows, and the columns, in which lines are looked for.
)

const (
	faintest    = 3 // The least contrast that is taken for a line, out of 255.
	longestGap  = 6 // In steps.
	fewestSteps = 11
	mostSteps   = 20000 // For all lines of a shade in one size. The faintest are left out.
	mostLines   = 130
)

// A shade says whether lines are darker or lighter than their ground. The gaps
// between tiles are lines too.
type shade int

const (
	dark  shade = 1
	light shade = -1
)

// contrast returns how much a colour stands out from the ground on both its
// sides. As only the nearest ground counts, uneven light has no effect. A mere
// edge counts a little, for a line may border on a square of its own colour.
func (s shade) contrast(before, middle, after pixel) int {
	best := 0 // In fifths.
	for i := range len(middle) {
		a, b := int(s)*(int(before[i])-int(middle[i])), int(s)*(int(after[i])-int(middle[i]))
		best = max(best, 4*min(a, b)+max(a, b))
	}
	if best < 5 {
		return 0
	}
	// Ink stands out less in a shadow. The greens are a quick measure of the light.
	brightness := int(max(before[1], middle[1], after[1]))
	return best * 52 / (brightness + 60)
}

// A pixel is red, green and blue.
type pixel *[3]byte

// A line is a long, nearly straight stroke.
type line struct {
	points    []point   // A step apart.
	contrasts []float64 // At each point.
	weight    float64   // The sum of the contrasts.
}

// A tracer follows the lines of one shade in one size of the picture.
type tracer struct {
	img     *image.RGBA
	shade   shade
	visited []bool // For each pixel.
}

// traceLines returns the most prominent lines.
func traceLines(img *image.RGBA, s shade) []*line {
	t := tracer{img, s, make([]bool, img.Rect.Dx()*img.Rect.Dy())}
	var lines []*line
	steps := 0
	for _, start := range t.seeds() {
		if t.visited[t.index(start.point)] {
			continue
		}
		l := t.trace(start)
		if fresh := t.visit(l); len(l.points) >= fewestSteps && 6*fresh > len(l.points) {
			lines = append(lines, l)
		}
		if steps += len(l.points) + 2*longestGap; steps > mostSteps {
			break
		}
	}
	slices.SortFunc(lines, func(a, b *line) int { return cmp.Compare(b.weight, a.weight) })
	return lines[:min(len(lines), mostLines)]
}

// A seed is a place that may be on a line.
type seed struct {
	point
	contrast int
}

// seeds returns the peaks of contrast along some rows and columns, strongest first.
func (t *tracer) seeds() []seed {
	var seeds []seed
	width, height := t.img.Rect.Dx(), t.img.Rect.Dy()
	for y := seedSpacing / 2; y < height; y += seedSpacing {
		seeds = t.appendPeaks(seeds, image.Pt(0, y), image.Pt(1, 0), width)
	}
	for x := seedSpacing / 2; x < width; x += seedSpacing {
		seeds = t.appendPeaks(seeds, image.Pt(x, 0), image.Pt(0, 1), height)
	}
	slices.SortFunc(seeds, func(a, b seed) int { return cmp.Compare(b.contrast, a.contrast) })
	return seeds
}

func (t *tracer) appendPeaks(seeds []seed, from, step image.Point, length int) []seed {
	first, stride := t.img.PixOffset(from.X, from.Y), t.img.PixOffset(step.X, step.Y)
	colour := func(i int) pixel { return pixel(t.img.Pix[first+i*stride:]) }
	var before, peak int
	for i := lineReach; i < length-lineReach; i++ {
		after := t.shade.contrast(colour(i-lineReach), colour(i), colour(i+lineReach))
		if peak > faintest && peak >= before && peak > after {
			at := from.Add(step.Mul(i - 1))
			seeds = append(seeds, seed{point{X: float64(at.X) + 0.5, Y: float64(at.Y) + 0.5}, peak})
		}
		before, peak = peak, after
	}
	return seeds
}

// trace follows a line both ways from a seed.
func (t *tracer) trace(start seed) *line {
	heading := t.direction(start.point)
	l := &line{points: []point{start.point}, contrasts: []float64{float64(start.contrast)}}
	t.extend(l, heading)
	slices.Reverse(l.points)
	slices.Reverse(l.contrasts)
	t.extend(l, heading.Times(-1))
	for _, contrast := range l.contrasts {
		l.weight += contrast
	}
	return l
}

// direction returns the direction in which the colours around a point change least.
func (t *tracer) direction(p point) point {
	var xx, xy, yy float64
	x, y := int(p.X), int(p.Y)
	around := image.Rect(x-2, y-2, x+3, y+3).Intersect(t.img.Rect.Inset(1))
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for i := t.img.PixOffset(around.Min.X, y); i < t.img.PixOffset(around.Max.X, y); i++ {
			dx := float64(t.img.Pix[i+4]) - float64(t.img.Pix[i-4])
			dy := float64(t.img.Pix[i+t.img.Stride]) - float64(t.img.Pix[i-t.img.Stride])
			xx, xy, yy = xx+dx*dx, xy+dx*dy, yy+dy*dy
		}
	}
	return raster.Toward(math.Atan2(2*xy, xx-yy) / 2).Turned()
}

// extend walks on from the end of a line until it fades or bends away. It goes
// straight over short gaps, such as where another line crosses.
func (t *tracer) extend(l *line, heading point) {
	const memory = 11 // The heading is that of so many steps.
	const pull = 0.6  // The share of the way to the line's middle that a step makes up.
	at, first, level, gap := l.points[len(l.points)-1], heading, l.contrasts[len(l.points)-1], 0
	for gap <= longestGap {
		at = at.Add(heading.Times(stepLength))
		if !raster.Inside(t.img, at) {
			break
		}
		offset, contrast := t.lookAcross(at, heading.Turned())
		if contrast < max(faintest, 0.1*level) {
			gap++
		} else {
			// A trace of ink pulls less than the line itself, and so does a much stronger stroke nearby.
			at = at.Add(heading.Turned().Times(pull * offset * min(contrast/level, level/contrast)))
			level += (contrast - level) / memory
			gap = 0
		}
		l.points, l.contrasts = append(l.points, at), append(l.contrasts, contrast)

		known := min(len(l.points)-1, memory)
		heading = at.Sub(l.points[len(l.points)-1-known]).Add(first.Times(float64(memory - known))).Unit()
		if heading.Dot(first) < 0.75 {
			break
		}
	}
	l.points, l.contrasts = l.points[:len(l.points)-gap], l.contrasts[:len(l.points)-gap]
}

// lookAcross returns the line's contrast near a point, and how far to the side its middle is.
func (t *tracer) lookAcross(at, sideways point) (offset, contrast float64) {
	var colours [2*lineReach + 3]pixel
	for i := range colours {
		colours[i] = pixel(t.img.Pix[4*t.index(at.Add(sideways.Times(float64(i-lineReach-1)))):])
	}
	var contrasts [3]int
	for i := range contrasts {
		contrasts[i] = t.shade.contrast(colours[i], colours[i+lineReach], colours[i+2*lineReach])
	}
	left, middle, right := contrasts[0], contrasts[1], contrasts[2]
	best := max(left, middle, right)
	return float64(right-left) / float64(max(best, 1)), float64(best)
}

// visit notes the pixels of a line, so that no seed starts it again. It returns
// how many of its points were not on an earlier line.
func (t *tracer) visit(l *line) (fresh int) {
	for _, p := range l.points {
		if !t.visited[t.index(p)] {
			fresh++
		}
	}
	for _, p := range l.points {
		for dy := -1.0; dy <= 1; dy++ {
			for dx := -1.0; dx <= 1; dx++ {
				t.visited[t.index(p.Add(point{X: dx, Y: dy}))] = true
			}
		}
	}
	return fresh
}

func (t *tracer) index(p point) int {
	size := t.img.Rect.Max
	return min(max(int(p.Y), 0), size.Y-1)*size.X + min(max(int(p.X), 0), size.X-1)
}
