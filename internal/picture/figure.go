package picture

import (
	"math"

	"github.com/clew/clew/grid"
)

// A vec is a place or an offset in pixels, with y growing downwards.
type vec struct{ x, y float64 }

func (v vec) add(w vec) vec       { return vec{v.x + w.x, v.y + w.y} }
func (v vec) sub(w vec) vec       { return vec{v.x - w.x, v.y - w.y} }
func (v vec) times(k float64) vec { return vec{v.x * k, v.y * k} }
func (v vec) length() float64     { return math.Hypot(v.x, v.y) }

// heading returns the unit vector of d.
func heading(d grid.Dir) vec {
	p := grid.Point{}.Step(d)
	return vec{float64(p.Col), float64(p.Row)}
}

// polar returns the vector of the given length, turned clockwise from the right.
func polar(length, angle float64) vec {
	sin, cos := math.Sincos(angle)
	return vec{length * cos, length * sin}
}

type box struct{ min, max vec }

func (b box) grown(by float64) box {
	return box{b.min.sub(vec{by, by}), b.max.add(vec{by, by})}
}

// A figure is a run of points: a polygon when filled, a line when stroked.
type figure []vec

func (b box) figure() figure {
	return figure{b.min, {b.max.x, b.min.y}, b.max, {b.min.x, b.max.y}}
}

// bend returns the line f with each corner cut by a curve of at most the given
// radius.
func (f figure) bend(radius float64) figure {
	if len(f) < 3 {
		return f
	}
	out := figure{f[0]}
	for i := 1; i < len(f)-1; i++ {
		out = appendCorner(out, f[i-1], f[i], f[i+1], radius)
	}
	return append(out, f[len(f)-1])
}

// round is bend for a polygon.
func (f figure) round(radius float64) figure {
	var out figure
	for i, corner := range f {
		out = appendCorner(out, f[(i+len(f)-1)%len(f)], corner, f[(i+1)%len(f)], radius)
	}
	return out
}

func appendCorner(f figure, from, corner, to vec, radius float64) figure {
	back, on := from.sub(corner), to.sub(corner)
	radius = min(radius, back.length()/2, on.length()/2)
	if radius < 1 {
		return append(f, corner)
	}
	back, on = back.times(radius/back.length()), on.times(radius/on.length())
	pieces := math.Ceil(1.5 * math.Sqrt(radius))
	for i := 0.0; i <= pieces; i++ {
		t := i / pieces
		f = append(f, corner.add(back.times((1-t)*(1-t))).add(on.times(t*t)))
	}
	return f
}

// A frame lets a shape be described once, around (0, 0) in a cell of size 1,
// and drawn at any place, size and angle.
type frame struct {
	centre vec
	right  vec // where (1, 0) lies, from the centre
}

func upright(centre vec, size float64) frame { return frame{centre, vec{size, 0}} }

func (f frame) size() float64 { return f.right.length() }

func (f frame) at(v vec) vec {
	return f.centre.add(f.right.times(v.x)).add(vec{-f.right.y, f.right.x}.times(v.y))
}

// facing returns f turned so that a shape that points right points along v.
func (f frame) facing(v vec) frame { return frame{f.centre, f.at(v).sub(f.centre)} }

func (f frame) figure(points ...vec) figure {
	out := make(figure, len(points))
	for i, v := range points {
		out[i] = f.at(v)
	}
	return out
}

// rect returns the rectangle that reaches from (x0, y0) to (x1, y1).
func (f frame) rect(x0, y0, x1, y1 float64) figure {
	return f.figure(box{vec{x0, y0}, vec{x1, y1}}.figure()...)
}
