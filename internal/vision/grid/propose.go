package grid

import (
	"cmp"
	"math"
	"slices"
)

// A side may be one side of a centre square: a line, from one crossing to another.
type side struct {
	line     *line
	from, to crossing
	contrast float64
}

func (s side) steps() int { return max(s.to.step-s.from.step, s.from.step-s.to.step) }

func (s side) span() point { return s.to.Sub(s.from.point) }

func (s side) length() float64 { return s.span().Length() }

func (s side) reversed() side { return side{s.line, s.to, s.from, s.contrast} }

// A turn is a corner of a frame: the line that leads to it, and the line that leads on.
type turn struct{ from, onto *line }

// findSides returns the sides that start at each turn.
func findSides(lines []*line, all crossings) map[turn][]side {
	sides := map[turn][]side{}
	for _, l := range lines {
		for i := range all[l] {
			for _, s := range sidesFrom(l, all[l][i], all[l][i+1:]) {
				forth, back := turn{s.from.other, l}, turn{s.to.other, l}
				sides[forth], sides[back] = append(sides[forth], s), append(sides[back], s.reversed())
			}
		}
	}
	return sides
}

// sidesFrom pairs a crossing with later ones. A side may pass over faint lines,
// which may be the paper's ruling, and over a few strong ones, which may be
// struck through the win or be parts of marks.
func sidesFrom(l *line, from crossing, later []crossing) []side {
	const shortest, mostPassed = 5, 4
	var sides []side
	for i, to := range later {
		passed := func(contrast float64) (count int) {
			for _, c := range later[:i] {
				if c.contrast > 0.7*contrast {
					count++
				}
			}
			return count
		}
		if passed(from.contrast) > mostPassed {
			break
		}
		if to.step-from.step >= shortest && passed(to.contrast) <= mostPassed && isSimilar(from.contrast, to.contrast, 8) {
			sides = append(sides, side{l, from, to, l.contrast(from.step, to.step)})
		}
	}
	return sides
}

// A frame is four sides, clockwise from the top, that may be the centre square of a board.
type frame [4]side

// proposeFrames returns the strongest frames of a likely shape.
func proposeFrames(lines []*line, all crossings) []frame {
	const mostFrames, mostTried = 200, 20000
	sides := findSides(lines, all)
	type proposal struct {
		frame  *frame
		weight float64
	}
	var proposals []proposal
	for _, l := range lines {
		for _, c := range all[l] {
			for _, top := range sides[turn{c.other, l}] {
				if len(proposals) > mostTried || top.span().Unit().X < 0.5 {
					continue
				}
				for _, f := range framesUnder(top, sides) {
					proposals = append(proposals, proposal{&f, f.contrast() * f.evenness() * math.Sqrt(top.length())})
				}
			}
		}
	}
	slices.SortFunc(proposals, func(a, b proposal) int { return cmp.Compare(b.weight, a.weight) })
	var frames []frame
	for _, p := range proposals[:min(len(proposals), mostFrames)] {
		frames = append(frames, *p.frame)
	}
	return frames
}

// framesUnder turns right three times from the end of a side, and keeps the ways that lead back to its start.
func framesUnder(top side, sides map[turn][]side) []frame {
	after := func(s side) []side { return sides[turn{s.line, s.to.other}] }
	var frames []frame
	for _, right := range after(top) {
		if top.span().Cross(right.span()) <= 0 || !isSimilar(top.length(), right.length(), 2.2) {
			continue
		}
		for _, bottom := range after(right) {
			if bottom.to.other != top.from.other {
				continue
			}
			for _, left := range after(bottom) {
				if left.to.other != top.line {
					continue
				}
				if f := (frame{top, right, bottom, left}); f.isSquarish() {
					frames = append(frames, f)
				}
			}
		}
	}
	return frames
}

// isSquarish allows for perspective and a careless hand. Of the four ways to
// list a frame, it takes only the one that starts with the most level side.
func (f frame) isSquarish() bool {
	across, down := f[0].span().Sub(f[2].span()).Unit(), f[1].span().Sub(f[3].span()).Unit()
	return across.X >= math.Abs(down.X) && f[2].span().Cross(f[3].span()) > 0 &&
		isSimilar(f[0].length(), f[2].length(), 1.6) && isSimilar(f[1].length(), f[3].length(), 1.6)
}

func (f frame) corners() quad {
	return quad{f[0].from.point, f[1].from.point, f[2].from.point, f[3].from.point}
}

// contrast returns the contrast of the frame's second faintest side, as one side may lie in glare.
func (f frame) contrast() float64 {
	contrasts := []float64{f[0].contrast, f[1].contrast, f[2].contrast, f[3].contrast}
	slices.Sort(contrasts)
	return contrasts[1]
}

// evenness is 1 if opposite sides are equally strong, as when one pen drew them, and less otherwise.
func (f frame) evenness() float64 {
	ratio := func(a, b side) float64 { return min(a.contrast, b.contrast) / max(a.contrast, b.contrast, faintest) }
	return math.Sqrt(ratio(f[0], f[2]) * ratio(f[1], f[3]))
}

// squareness is the frame's shorter measure, as a share of its longer one.
func (f frame) squareness() float64 {
	width, height := f.corners().Width(), f.corners().Height()
	return min(width, height) / max(width, height)
}

// isSimilar reports whether neither number is more than a factor greater than the other.
func isSimilar(a, b, factor float64) bool { return a <= factor*b && b <= factor*a }
