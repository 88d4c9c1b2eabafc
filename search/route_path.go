package search

import (
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// Unwrap removes the jumps from a path that crosses an edge of the grid (see [Mover.Wrap]),
// so that you can animate it. It treats the grid as repeated past that edge: a step left from
// column 0 goes to column -1, and the path goes on from there. Pass the query's [Query.Facing],
// which decides the direction where two steps lead to the same cell.
func (s *Searcher) Unwrap(path []grid.Point, facing grid.Point) []grid.Point {
	unwrapped := slices.Clone(path)
	if s.graph.mover.Wrap == 0 || len(path) == 0 {
		return unwrapped
	}
	for i, m := range s.current().cheapestMoves(path, facing) {
		if m == byPortal {
			unwrapped[i+1] = unwrapped[i].Add(path[i+1].Sub(path[i]))
		} else {
			unwrapped[i+1] = m.from(unwrapped[i])
		}
	}
	return unwrapped
}

// cutToBudget returns the first part of a route that the query's budget pays for.
func (g *moverGraph) cutToBudget(r Route, q *Query) Route {
	if q.Budget == nil || r.Cost <= *q.Budget {
		return r
	}
	r = g.walk(r.Path, q.Facing, within(*q.Budget))
	r.Partial = true
	return r
}

// walk follows a path for as long as its cost is wanted, and returns that part with its cost.
func (g *moverGraph) walk(path []grid.Point, facing grid.Point, want wanted) Route {
	var total length
	lengths := g.firstTurns(facing)
	for i, p := range path[1:] {
		next := total + g.plainStepLength(path[i], p)
		if g.needsStates() {
			lengths, _ = g.lengthsAfter(lengths, path[i], p)
			next = slices.Min(lengths[:g.headings()])
		}
		if !want.allows(next, g.unit()) {
			path = path[:i+1]
			break
		}
		total = next
	}
	return Route{Path: path, Cost: total.costIn(g.unit())}
}

// plainStepLength returns the length of a step to a neighbour, by the grid's costs alone.
func (g *moverGraph) plainStepLength(from, to grid.Point) length {
	step := straight
	if from.Row != to.Row && from.Col != to.Col {
		step = g.stepLengths()[cells.UpLeft]
	}
	return step * length(g.grid.Cost(to))
}

// An arrival is a step's move, and the heading before it.
type arrival struct{ by, before move }

// lengthsAfter takes the least length for each heading at one cell of a path, and
// returns the same for the next cell, which several edges may lead to.
func (g *moverGraph) lengthsAfter(lengths [8]length, from, to grid.Point) (next [8]length, arrivals [8]arrival) {
	next = [8]length{endless, endless, endless, endless, endless, endless, endless, endless}
	for _, e := range g.edgesBetween(from, to) {
		for heading := range move(g.headings()) {
			after, turn := g.turn(heading, e)
			if l := lengths[heading] + turn + e.length; lengths[heading] != endless && l < next[after] {
				next[after], arrivals[after] = l, arrival{e.move, heading}
			}
		}
	}
	return next, arrivals
}

// cheapestMoves returns the moves by which a path costs least.
func (g *moverGraph) cheapestMoves(path []grid.Point, facing grid.Point) []move {
	arrivals := make([][8]arrival, len(path)-1) // by step, and by the heading after it
	lengths := g.firstTurns(facing)
	for i := range arrivals {
		lengths, arrivals[i] = g.lengthsAfter(lengths, path[i], path[i+1])
	}
	least := slices.Min(lengths[:g.headings()])
	moves, heading := make([]move, len(arrivals)), move(slices.Index(lengths[:], least))
	for i, by := range slices.Backward(arrivals) {
		moves[i], heading = by[heading].by, by[heading].before
	}
	return moves
}

// edgesBetween returns the edges from one cell to another. If there is none, as out of
// a wall that a query allowed, it makes one up: a move if one would do, or else a portal.
func (g *moverGraph) edgesBetween(from, to grid.Point) []edge {
	var edges []edge
	if g.grid.Contains(from) {
		edges = slices.DeleteFunc(g.edges(from, forwards), func(e edge) bool { return e.to != to })
	}
	for m := move(0); len(edges) == 0; m++ {
		if m == byPortal || g.allowed()&(1<<m) != 0 && g.wrapped(m.from(from)) == to {
			edges = append(edges, edge{to: to, move: m})
		}
	}
	return edges
}
