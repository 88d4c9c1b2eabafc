package search

import (
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/hierarchy"
)

// A sector holds the lines that take one sweep and then one ray. Its two run maps have the same places.
type sector struct {
	sweeps, rays           *runMap
	sweepOffset, rayOffset int // between cells
}

// appendEdges appends the edges from a cell, which are straight or have one of some
// slants. Unless the cell is irregular, the same lead to it.
func (c *cornerGraph) appendEdges(edges []hierarchy.Edge, p grid.Point, slants slant) []hierarchy.Edge {
	const none = math.MaxInt
	before, cell := len(edges), c.cell(p)
	stepsToNode := [8]int{none, none, none, none, none, none, none, none} // by move
	for i := range c.sectors {
		s := &c.sectors[i]
		place, wanted := s.rays.place(p), slants&s.rays.slant != 0
		raySteps, toNode := s.rays.runs[place].parts()
		if raySteps == longSteps {
			raySteps, toNode = s.rays.clearFrom(p, grid.MaxCells)
		}
		if m := s.rays.move & 7; toNode {
			stepsToNode[m] = min(stepsToNode[m], raySteps+1)
		}
		sweepSteps, toNode := s.sweeps.runs[place].parts()
		if sweepSteps == longSteps {
			sweepSteps, toNode = s.sweeps.clearFrom(p, grid.MaxCells)
		}
		if m := s.sweeps.move & 7; toNode && (wanted || !m.isDiagonal()) {
			stepsToNode[m] = min(stepsToNode[m], sweepSteps+1)
		}
		if wanted {
			edges = s.appendBent(edges, p, cell, place, sweepSteps, raySteps)
		}
	}
	for m, steps := range stepsToNode {
		if steps != none {
			edges = append(edges, hierarchy.Edge{To: int32(c.cell(move(m).times(steps, p))), Length: uint64(length(steps) * move(m).length())})
		}
	}
	for i, store := before, storeOf(c.grid); i < len(edges); i++ { // so far they lead to cells, over floor
		e := &edges[i]
		e.Length, e.To = e.Length*uint64(store.CostAt(int(e.To))), c.nodeAt[e.To]
	}
	return edges
}

// appendBent takes the ray of each cell of a sweep, and appends a line for each that ends at a
// node and is shorter than all before it. The first is held against limit.
func (s *sector) appendBent(edges []hierarchy.Edge, p grid.Point, cell, place, sweepSteps, limit int) []hierarchy.Edge {
	rays, stride, sweepLength := s.rays.runs, s.rays.lanes*s.sweeps.move.offset().Row, s.sweeps.move.length()
	for n := 1; n <= sweepSteps && limit > 0; n++ {
		place += stride
		steps, toNode := rays[place].parts()
		if steps >= limit {
			continue
		}
		if steps == longSteps {
			steps, toNode = s.rays.clearFrom(s.sweeps.move.times(n, p), limit)
		}
		if steps < limit && toNode {
			edges = append(edges, hierarchy.Edge{
				To:     int32(cell + n*s.sweepOffset + (steps+1)*s.rayOffset),
				Length: uint64(length(n)*sweepLength + length(steps+1)*straight),
			})
		}
		limit = min(limit, steps)
	}
	return edges
}
