package maze

import (
	"image"
	"iter"

	"github.com/clew/clew/grid"
)

// An outline is a convex set of cells: row top+i runs from left[i] to right[i],
// and is empty where those cross.
type outline struct {
	top         int
	left, right []int
}

// hullOf returns the convex hull of the walls in box, which has some in its first and last rows.
func hullOf(g *grid.Grid, box image.Rectangle) outline {
	var lefts, rights []grid.Point // the right side is mirrored, so that one rule serves both
	for row := box.Min.Y; row < box.Max.Y; row++ {
		first, last := grid.Point{Row: row, Col: box.Min.X}, grid.Point{Row: row, Col: box.Max.X - 1}
		for first.Col <= last.Col && g.At(first) != grid.Wall {
			first.Col++
		}
		for first.Col <= last.Col && g.At(last) != grid.Wall {
			last.Col--
		}
		if first.Col <= last.Col {
			lefts, rights = append(lefts, first), append(rights, grid.Point{Row: row, Col: -last.Col})
		}
	}
	o := outline{top: box.Min.Y, left: envelope(lefts), right: envelope(rights)}
	for i := range o.right {
		o.right[i] = -o.right[i]
	}
	return o
}

// envelope returns, for each row from the first point's to the last's, the least
// column within a band stretched around the left of the points.
func envelope(points []grid.Point) []int {
	var corners []grid.Point
	for _, p := range points {
		for n := len(corners); n > 1; n-- {
			a, b := corners[n-2], corners[n-1]
			if (b.Col-a.Col)*(p.Row-a.Row) < (p.Col-a.Col)*(b.Row-a.Row) {
				break
			}
			corners = corners[:n-1]
		}
		corners = append(corners, p)
	}
	cols := []int{corners[0].Col}
	for i, b := range corners[1:] {
		a := corners[i]
		rows := b.Row - a.Row
		for k := 1; k <= rows; k++ {
			shift := (b.Col - a.Col) * k
			if shift > 0 {
				shift += rows - 1 // round towards the inside
			}
			cols = append(cols, a.Col+shift/rows)
		}
	}
	return cols
}

func (o outline) contains(p grid.Point) bool {
	i := p.Row - o.top
	return uint(i) < uint(len(o.left)) && o.left[i] <= p.Col && p.Col <= o.right[i]
}

// shrunk returns o without the cells that are within depth of the outside.
func (o outline) shrunk(depth int) outline {
	inner := outline{top: o.top + depth}
	for i := depth; i < len(o.left)-depth; i++ {
		inner.left = append(inner.left, max(o.left[i-depth], o.left[i], o.left[i+depth])+depth)
		inner.right = append(inner.right, min(o.right[i-depth], o.right[i], o.right[i+depth])-depth)
	}
	return inner
}

// wayOut returns a direction in which p, a cell on the edge of o, faces the outside.
func (o outline) wayOut(p grid.Point) grid.Dir {
	for _, d := range grid.Dirs() {
		if !o.contains(p.Step(d)) {
			return d
		}
	}
	return grid.Up
}

// ring yields the cells on the edge of o, clockwise, and whether each is floor.
func (o outline) ring(g *grid.Grid) iter.Seq2[grid.Point, bool] {
	return func(yield func(grid.Point, bool) bool) {
		for _, p := range o.edge() {
			if !yield(p, g.At(p) != grid.Wall) {
				return
			}
		}
	}
}

func (o outline) edge() []grid.Point {
	var cells []grid.Point
	// run adds the cells of row i from one column to another, both included.
	run := func(i, from, to int) {
		step := 1
		if to < from {
			step = -1
		}
		for col := from; col != to+step; col += step {
			if p := (grid.Point{Row: o.top + i, Col: col}); o.contains(p) {
				cells = append(cells, p)
			}
		}
	}
	last := len(o.left) - 1
	if last < 0 {
		return nil
	}
	run(0, o.left[0], o.right[0])
	for i := 1; i < last; i++ {
		run(i, min(o.right[i], o.right[i-1]+1), min(o.right[i], o.right[i+1]+1))
	}
	run(last, o.right[last], o.left[last])
	for i := last - 1; i > 0; i-- {
		run(i, max(o.left[i], o.left[i+1]-1), max(o.left[i], o.left[i-1]-1))
	}
	return cells
}

// light returns how many cells on the edge of o are floor, and how many there are.
func (o outline) light(g *grid.Grid) (light, length int) {
	for _, open := range o.ring(g) {
		if length++; open {
			light++
		}
	}
	return light, length
}

func (o outline) holdsFloor(g *grid.Grid) bool {
	for i := range o.left {
		for col := o.left[i]; col <= o.right[i]; col++ {
			if g.At(grid.Point{Row: o.top + i, Col: col}) != grid.Wall {
				return true
			}
		}
	}
	return false
}
