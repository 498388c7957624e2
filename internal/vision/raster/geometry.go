// Package raster holds the geometry and the pixel work that the stages of the
// picture reader share.
package raster

import "math"

// A Point is a place in a picture, or a step from one place to another. The
// top left pixel reaches from (0, 0) to (1, 1).
type Point struct{ X, Y float64 }

// Toward returns a step of length 1, at an angle in radians clockwise from the right.
func Toward(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{cos, sin}
}

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross returns the cross product, which is positive if q points clockwise of p.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Length returns the length of a step.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Distance returns how far q is from p.
func (p Point) Distance(q Point) float64 { return p.Sub(q).Length() }

// Unit returns a step of length 1 in the same direction. No step stays no step.
func (p Point) Unit() Point { return p.Times(1 / max(p.Length(), 1e-9)) }

// Turned returns a step turned clockwise by a right angle.
func (p Point) Turned() Point { return Point{-p.Y, p.X} }

// Between returns the point that lies a share of the way from p to q.
func (p Point) Between(q Point, share float64) Point { return p.Add(q.Sub(p).Times(share)) }

// A Quad is four corners, clockwise from the top left.
type Quad [4]Point

// At returns a point of the quad, where u runs from 0 at its left to 1 at its
// right, and v from its top to its bottom.
func (q Quad) At(u, v float64) Point {
	return q[0].Between(q[1], u).Between(q[3].Between(q[2], u), v)
}

// Centre returns the middle of the quad.
func (q Quad) Centre() Point { return q.At(0.5, 0.5) }

// Part returns the quad between two values of u and two of v, as in [Quad.At].
func (q Quad) Part(left, top, right, bottom float64) Quad {
	return Quad{q.At(left, top), q.At(right, top), q.At(right, bottom), q.At(left, bottom)}
}

// Width returns the mean length of the top and the bottom.
func (q Quad) Width() float64 { return (q[0].Distance(q[1]) + q[3].Distance(q[2])) / 2 }

// Height returns the mean length of the two sides.
func (q Quad) Height() float64 { return (q[0].Distance(q[3]) + q[1].Distance(q[2])) / 2 }

// Times returns the quad as it lies in a picture that is k times as large.
func (q Quad) Times(k float64) Quad {
	return Quad{q[0].Times(k), q[1].Times(k), q[2].Times(k), q[3].Times(k)}
}

// Contains reports whether a point is inside the quad, which must be convex.
func (q Quad) Contains(p Point) bool {
	for i, corner := range q {
		if q[(i+1)%4].Sub(corner).Cross(p.Sub(corner)) < 0 {
			return false
		}
	}
	return true
}
