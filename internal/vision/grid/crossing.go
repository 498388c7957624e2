package grid

import (
	"cmp"
	"math"
	"slices"
)

// A crossing is where a line meets another.
type crossing struct {
	point
	other    *line
	step     int     // How far along the first line it is.
	contrast float64 // Of the other line, near the crossing.
}

// crossings lists, for each line, where others meet it, in order.
type crossings map[*line][]crossing

func findCrossings(lines []*line) crossings {
	all := crossings{}
	for i, a := range lines {
		for _, b := range lines[:i] {
			if at, stepA, stepB, ok := meet(a, b); ok {
				all[a] = append(all[a], crossing{at, b, stepA, b.contrastNear(stepB)})
				all[b] = append(all[b], crossing{at, a, stepB, a.contrastNear(stepA)})
			}
		}
	}
	for _, list := range all {
		slices.SortStableFunc(list, func(a, b crossing) int { return cmp.Compare(a.step, b.step) })
	}
	return all
}

// meet finds where two lines cross or touch at a wide angle. Lines may be bent,
// so it takes them as straight at first, and then looks closer.
func meet(a, b *line) (at point, stepA, stepB int, ok bool) {
	const slack = 3 // Steps by which a line may stop short.
	stepA, stepB = len(a.points)/2, len(b.points)/2
	for _, reach := range [...]int{math.MaxInt32, 12, 6} {
		firstA, lastA := a.around(stepA, reach)
		firstB, lastB := b.around(stepB, reach)
		alongA, alongB := a.points[lastA].Sub(a.points[firstA]), b.points[lastB].Sub(b.points[firstB])
		area := alongA.Cross(alongB)
		if math.Abs(area) <= 0.65*alongA.Length()*alongB.Length() {
			return point{}, 0, 0, false
		}
		apart := b.points[firstB].Sub(a.points[firstA])
		shareA, shareB := apart.Cross(alongB)/area, apart.Cross(alongA)/area
		at = a.points[firstA].Add(alongA.Times(shareA))
		stepA = firstA + int(math.Round(shareA*float64(lastA-firstA)))
		stepB = firstB + int(math.Round(shareB*float64(lastB-firstB)))
		if min(stepA, stepB) < -slack || stepA >= len(a.points)+slack || stepB >= len(b.points)+slack {
			return point{}, 0, 0, false
		}
	}
	return at, stepA, stepB, true
}

// around returns the first and the last step of the line that are within reach of a step.
func (l *line) around(step, reach int) (first, last int) {
	return max(step-reach, 0), min(step+reach, len(l.points)-1)
}

// contrastNear returns the line's typical contrast near a step.
func (l *line) contrastNear(step int) float64 { return l.contrast(l.around(step, 10)) }

// contrast returns the median contrast from one step to another. Beyond its ends, a line has none.
func (l *line) contrast(from, to int) float64 {
	values := make([]float64, 0, 64)
	for step := min(from, to); step <= max(from, to); step++ {
		values = append(values, l.contrastAt(step))
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func (l *line) contrastAt(step int) float64 {
	if step < 0 || step >= len(l.contrasts) {
		return 0
	}
	return l.contrasts[step]
}
