package grid

import (
	"math"
	"slices"
)

// A side is one side of a centre square: a line, from one crossing to another.
type side struct {
	line     *line
	from, to crossing
}

func (s side) steps() int { return max(s.to.step-s.from.step, s.from.step-s.to.step) }

func (s side) length() float64 { return s.from.Distance(s.to.point) }

func (s side) reversed() side { return side{s.line, s.to, s.from} }

// A frame is four lines that enclose what may be the centre square of a board.
// Its sides run clockwise from the top.
type frame [4]side

// proposeFrames returns every frame of a likely shape.
func proposeFrames(lines []*line, all crossings) []frame {
	var frames []frame
	for _, l := range lines {
		for _, top := range sidesOn(l, all[l]) {
			for _, c := range all[top.from.other] {
				if f, ok := closeFrame(top, c.other, all); ok {
					frames = append(frames, f)
				}
			}
		}
	}
	return frames
}

// sidesOn returns the parts of a line that could be the top of a frame, from left to right.
func sidesOn(l *line, list []crossing) []side {
	var sides []side
	for i, from := range list {
		for _, to := range list[i+1:] {
			s := side{l, from, to}
			if to.X < from.X {
				s = s.reversed()
			}
			if s.to.Sub(s.from.point).Unit().X > 0.5 && isWhole(s, list) {
				sides = append(sides, s)
			}
		}
	}
	return sides
}

// isWhole reports whether a side is long enough for a square, and not divided
// by lines like those at its ends. Faint ones may be the paper's ruling, and
// one strong one may be struck through the win, or be part of a mark.
func isWhole(s side, list []crossing) bool {
	const shortest, mostBetween = 5, 2
	if s.steps() < shortest {
		return false
	}
	between := 0
	for _, c := range list {
		if (c.step-s.from.step)*(c.step-s.to.step) < 0 && c.contrast > 0.7*min(s.from.contrast, s.to.contrast) {
			between++
		}
	}
	return between <= mostBetween
}

// closeFrame tries a line as the bottom of a frame.
func closeFrame(top side, bottom *line, all crossings) (frame, bool) {
	lines := [4]*line{top.line, top.to.other, bottom, top.from.other}
	f := frame{top}
	for i := 3; i > 0; i-- {
		from, starts := all.of(lines[i], lines[i-1])
		to, ends := all.of(lines[i], lines[(i+1)%4])
		f[i] = side{lines[i], from, to}
		if !starts || !ends || !isSimilar(top.length(), f[i].length(), 2.2) || !isWhole(f[i], all[lines[i]]) {
			return frame{}, false
		}
		if f[i].to.Sub(f[i].from.point).Dot(top.to.Sub(top.from.point).Turned()) > 0 && i == 3 {
			return frame{}, false // The line is above the top.
		}
	}
	return f, f.isSquarish()
}

// isSquarish allows for perspective and a careless hand. Of a frame's four
// turns, it takes only the one whose top is the most level side.
func (f frame) isSquarish() bool {
	corners := f.corners()
	across, down := corners.At(1, 0.5).Sub(corners.At(0, 0.5)).Unit(), corners.At(0.5, 1).Sub(corners.At(0.5, 0)).Unit()
	return across.X >= math.Abs(down.X) && corners.Contains(corners.Centre()) &&
		isSimilar(f[0].length(), f[2].length(), 1.6) && isSimilar(f[1].length(), f[3].length(), 1.6)
}

func (f frame) corners() quad {
	return quad{f[0].from.point, f[1].from.point, f[2].from.point, f[3].from.point}
}

// contrast returns the contrast of the frame's second faintest side, as one side may lie in glare.
func (f frame) contrast() float64 {
	var contrasts [4]float64
	for i, s := range f {
		contrasts[i] = s.contrast()
	}
	slices.Sort(contrasts[:])
	return contrasts[1]
}

func (s side) contrast() float64 { return s.line.contrast(s.from.step, s.to.step) }

// isSimilar reports whether neither number is more than a factor greater than the other.
func isSimilar(a, b, factor float64) bool { return a <= factor*b && b <= factor*a }
