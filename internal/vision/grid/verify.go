package grid

import "math"

// An arm is where a side's line goes on beyond the centre square. A # has
// eight. Lengths along an arm are counted in squares.
type arm struct {
	side      // Which ends where the arm starts.
	crossings []crossing
}

// step returns the line's step at a distance along the arm.
func (a arm) step(distance float64) int {
	return a.to.step + int(math.Round(distance*float64(a.to.step-a.from.step)))
}

// distance is the reverse of step.
func (a arm) distance(step int) float64 {
	return float64(step-a.to.step) / float64(a.to.step-a.from.step)
}

// share returns the contrast of a part of the arm, as a share of its side's.
func (a arm) share(from, to float64) float64 {
	return a.line.contrast(a.step(from), a.step(to)) / max(a.contrast, faintest)
}

// completeness is 1 if the arm is clearly inked for most of a square, and 0 if it has no ink.
func (a arm) completeness() float64 {
	return (min(a.share(0.1, 0.5), 0.7) + min(a.share(0.5, 0.9), 0.7)) / 1.4
}

// reach returns how far the arm goes before it ends, or fades into the paper's ruling.
func (a arm) reach() float64 {
	const farthest = 2.5
	half := a.contrast / 2
	var reach, balance, best float64
	for distance := 0.0; distance < farthest; distance += 1 / float64(a.steps()) {
		balance += min(a.line.contrastAt(a.step(distance))-half, half)
		if balance > best {
			reach, best = distance, balance
		}
	}
	return reach
}

// at returns the point at a distance along the arm. The end of a stroke often
// curls, so the arm is followed only part of the way, and then goes straight on.
func (a arm) at(distance float64) point {
	followed := min(distance, a.reach(), 0.7)
	end := a.line.points[min(max(a.step(followed), 0), len(a.line.points)-1)]
	heading := end.Sub(a.from.point).Unit()
	return end.Add(heading.Times((distance - followed) * a.length()))
}

// An edge is one of the four outer parts of a board: two arms, side by side.
type edge [2]arm

// edges returns a frame's edges clockwise from the top, each with its arms in clockwise order.
func (f frame) edges(all crossings) (edges [4]edge) {
	for i := range f {
		before, after := f[(i+3)%4], f[(i+1)%4].reversed()
		edges[i] = edge{{before, all[before.line]}, {after, all[after.line]}}
	}
	return edges
}

// border returns the distance of the next line that crosses both arms and is as strong as the grid's own.
func (e edge) border(contrast float64) (distance float64, found bool) {
	const nearest, farthest = 0.72, 1.6
	for _, first := range e[0].crossings {
		for _, second := range e[1].crossings {
			if first.other != second.other || max(first.contrast, second.contrast) < 0.5*contrast {
				continue
			}
			if length := stepLength * float64(len(first.other.points)); length < 2.2*first.Distance(second.point) {
				continue // It is a stroke of a mark, as it does not pass along the other squares.
			}
			d := (e[0].distance(first.step) + e[1].distance(second.step)) / 2
			if d > nearest && d < farthest && (!found || math.Abs(d-1) < math.Abs(distance-1)) {
				distance, found = d, true
			}
		}
	}
	return distance, found
}

// measure returns how deep the edge's squares are, and how it ends.
func (e edge) measure(contrast float64) (depth float64, ending Ending) {
	depth = min(max(e[0].reach(), e[1].reach(), 0.95), 1.6)
	border, found := e.border(contrast)
	if !found {
		return depth, Open
	}
	beyond := func(a arm) float64 { return min(a.share(1.1*border, 1.5*border), a.share(1.5*border, 1.95*border)) }
	switch {
	case min(beyond(e[0]), beyond(e[1])) > 0.45:
		return border, GoesOn
	case max(e[0].share(1.2*border, 1.6*border), e[1].share(1.2*border, 1.6*border)) > 0.3:
		return border, MayGoOn
	case border > depth+0.25: // The line belongs to something else.
		return depth, Open
	}
	return border, Boxed
}

// verify checks that a frame's lines go on to make a #, and lays out its squares.
func verify(f frame, all crossings) (Grid, bool) {
	edges := f.edges(all)
	for _, e := range edges {
		for _, a := range e {
			if a.contrast < faintest || a.share(0.1, 0.45) < 0.1 {
				return Grid{}, false
			}
		}
	}

	g := Grid{Contrast: f.contrast()}
	var ends [4][2]point
	for i, e := range edges {
		depth, ending := e.measure(min(f[i].contrast, g.Contrast))
		ends[i] = [2]point{e[0].at(depth), e[1].at(depth)}
		g.Endings[i] = ending
		g.Evidence += (e[0].completeness() + e[1].completeness()) / 8
	}
	g.Evidence *= f.evenness() * math.Pow(f.squareness(), 0.15)
	g.mesh = newMesh(f.corners(), ends)
	return g, true
}

// newMesh arranges the corners of the centre square and the ends of the arms,
// and adds the board's corners, where a # has no ink.
func newMesh(centre quad, ends [4][2]point) mesh {
	var outer quad
	for i := range outer {
		outer[i] = ends[i][0].Add(ends[(i+3)%4][1]).Sub(centre[i])
	}
	return mesh{
		{outer[0], ends[0][0], ends[0][1], outer[1]},
		{ends[3][1], centre[0], centre[1], ends[1][0]},
		{ends[3][0], centre[3], centre[2], ends[1][1]},
		{outer[3], ends[2][1], ends[2][0], outer[2]},
	}
}
