package search

// A line between the middles of two cells is a row of moves: a straight one wherever
// it crosses a side, and a diagonal one wherever it passes exactly through a corner.
//
//	A > v . .
//	. . > > B

import (
	"math"

	"github.com/clew/clew/grid"
)

// Sees reports whether the mover can walk straight from the centre of one cell to the
// centre of another: through no wall or thin wall, and against no one-way tile. It is not
// about eyesight, and need not be the same both ways; for a field of view, use package fov.
//
// The line has no width. Where it passes exactly through a corner of a cell, [Mover.Corners]
// applies, even without diagonal steps. It takes no portal and does not wrap.
func (s *Searcher) Sees(from, to grid.Point) bool {
	_, ok := s.current().lineCost(from, to)
	return ok
}

// lineCost returns the length of a line times the mean cost of the cells that it enters, if it is open.
func (g *moverGraph) lineCost(from, to grid.Point) (float64, bool) {
	if g.grid.At(from) == grid.Wall || g.grid.At(to) == grid.Wall {
		return 0, false
	}
	by := to.Sub(from)
	rows, cols := int64(abs(by.Row)), int64(abs(by.Col))
	vertical, _ := moveBy(grid.Point{Row: sign(by.Row)})
	sideways, _ := moveBy(grid.Point{Col: sign(by.Col)})
	both, _ := moveBy(grid.Point{Row: sign(by.Row), Col: sign(by.Col)})
	var total, entered float64
	// lead is how much sooner the line next crosses into another row than into another column.
	for p, lead := from, rows-cols; p != to; entered++ {
		m := both
		switch {
		case lead > 0:
			m, lead = vertical, lead-2*cols
		case lead < 0:
			m, lead = sideways, lead+2*rows
		default:
			lead += 2 * (rows - cols)
		}
		if g.movesAt(p, forwards)&(1<<m) == 0 {
			return 0, false
		}
		cost, ok := g.stepCost(p, m.from(p), m)
		if !ok {
			return 0, false
		}
		p, total = m.from(p), total+float64(cost)
	}
	return math.Hypot(float64(rows), float64(cols)) * total / max(entered, 1), true
}

// Smooth turns a path into waypoints: some of its cells, the first and the last among them,
// from each of which the mover can walk straight to the next (see [Searcher.Sees]). A straight
// line replaces steps only if it crosses no cell to avoid and costs no more than they do, at
// the mean cost of its cells. A step through a portal or across an edge keeps both its ends.
//
// The result is short, not shortest: it bends only at cells of the path.
func (s *Searcher) Smooth(path []grid.Point, avoid ...grid.Point) []grid.Point {
	if len(path) == 0 {
		return nil
	}
	g := s.current()
	defer g.undoChanges()
	g.avoid(avoid, path[0])
	waypoints, costs := []grid.Point{path[0]}, make([]float64, len(path)) // from the start
	for at := 0; at < len(path)-1; {
		end := at // of the steps from here that are lines
		for ; end < len(path)-1; end++ {
			_, isMove := moveBy(path[end+1].Sub(path[end]))
			if !isMove {
				break
			}
			cost, ok := g.lineCost(path[end], path[end+1])
			if !ok {
				break
			}
			costs[end+1] = costs[end] + cost
		}
		if end == at {
			end++
		}
		for at < end {
			at += g.longestLine(path[at:end+1], costs[at:end+1])
			waypoints = append(waypoints, path[at])
		}
	}
	return waypoints
}

// longestLine returns a number of steps, at least 1, that a line from the path's start can
// stand for. It doubles and then halves, so a long line is not traced once for each step.
func (g *moverGraph) longestLine(path []grid.Point, costs []float64) int {
	const rounding = 1e-9
	serves := func(steps int) bool {
		cost, ok := g.lineCost(path[0], path[steps])
		return ok && cost <= (costs[steps]-costs[0])*(1+rounding)
	}
	good, last := 1, len(path)-1
	for good < last && serves(min(2*good, last)) {
		good = min(2*good, last)
	}
	for bad := min(2*good, last); good+1 < bad; {
		if steps := (good + bad) / 2; serves(steps) {
			good = steps
		} else {
			bad = steps
		}
	}
	return good
}
