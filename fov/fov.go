// Package fov finds what can be seen from a cell of a grid: its field of view.
//
// One cell sees another if the straight line between their centres is clear. Two things
// block the line, even if it only touches them:
//
//   - an opaque cell, where the line crosses the middle of that cell's row or column,
//     so that it acts as a diamond and one can see between two that meet at a corner
//   - a thin wall: a side by which a tile can be neither entered nor left
//
// So sight is symmetric: of two cells that are not opaque, each sees the other or neither
// does. An opaque cell is in view if any line reaches it, so a room shows all its walls.
// One-way tiles and costs make no difference.
//
// The method is symmetric shadowcasting.
package fov

import (
	"iter"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A View is the set of cells that can be seen from one cell. The zero View is
// empty and ready to use. Later changes to the grid do not affect it.
type View struct {
	// The view lies within a rectangle of the grid, which isVisible holds in reading order.
	corner        grid.Point
	width, height int
	isVisible     []bool
	visible       []grid.Point

	beams, spare []beam
}

// Compute writes over v the cells of g that can be seen from a cell, itself included,
// and are at most radius cells away in a straight line. The view is empty if the
// radius is negative or the cell is outside the grid.
//
// The function opaque reports whether a cell blocks sight, and is asked only about
// cells of g. If it is nil, the cells that are [grid.Wall] do. Thin walls always do.
//
// Once v has held a view as large, Compute allocates nothing.
func (v *View) Compute(g *grid.Grid, from grid.Point, radius int, opaque func(grid.Point) bool) {
	for _, p := range v.visible {
		v.isVisible[v.index(p)] = false
	}
	v.visible, v.width, v.height = v.visible[:0], 0, 0
	if radius < 0 || !g.Contains(from) {
		return
	}
	if opaque == nil {
		opaque = func(p grid.Point) bool { return g.At(p) == grid.Wall }
	}
	radius = min(radius, g.Width()+g.Height())
	v.corner = grid.Cell(max(from.Row-radius, 0), max(from.Col-radius, 0))
	v.height = min(from.Row+radius+1, g.Height()) - v.corner.Row
	v.width = min(from.Col+radius+1, g.Width()) - v.corner.Col
	v.isVisible = cells.Resize(v.isVisible, v.width*v.height)
	v.add(from)
	for _, ahead := range grid.Dirs() {
		v.scan(&quadrant{grid: g, from: from, ahead: ahead}, radius, opaque)
	}
}

func (v *View) index(p grid.Point) int { return (p.Row-v.corner.Row)*v.width + p.Col - v.corner.Col }

func (v *View) add(p grid.Point) {
	if i := v.index(p); !v.isVisible[i] {
		v.isVisible[i], v.visible = true, append(v.visible, p)
	}
}

// Contains reports whether p is in view.
func (v *View) Contains(p grid.Point) bool {
	return p.Sub(v.corner).In(v.width, v.height) && v.isVisible[v.index(p)]
}

// All yields each cell in view once, in no promised order.
func (v *View) All() iter.Seq[grid.Point] { return slices.Values(v.visible) }

// Line yields the cells of a straight line between two cells, both included. Each is one of the
// eight neighbours of the one before, and the line back has the same cells.
//
// It looks at no grid, but agrees with [View.Compute]: on the way to a cell that is in view and
// not opaque, the line passes no opaque cell.
func Line(from, to grid.Point) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		by := to.Sub(from)
		steps := int64(max(by.Row, -by.Row, by.Col, -by.Col))
		// part returns i/steps of a distance, with a half rounded up whatever its sign.
		part := func(distance int, i int64) int {
			positive := i*int64(distance) + steps*steps
			return int((2*positive+steps)/(2*steps) - steps)
		}
		for i := range steps {
			if !yield(from.Add(grid.Cell(part(by.Row, i), part(by.Col, i)))) {
				return
			}
		}
		yield(to)
	}
}
