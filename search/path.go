package search

import (
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// Unwrap returns a path of the mover's as it would run if the grid were repeated past
// every edge that wraps: the step left from column 0 goes to column -1, and so on from
// there. So each step shows which way it goes, even where two ways lead to one cell.
// The facing is that of the [Query].
func (s *Searcher) Unwrap(path []grid.Point, facing grid.Point) []grid.Point {
	unwrapped := slices.Clone(path)
	if s.mover.Wrap == 0 || len(path) == 0 {
		return unwrapped
	}
	s.follow()
	for i, m := range s.cheapestMoves(path, facing) {
		if m == byPortal {
			unwrapped[i+1] = unwrapped[i].Add(path[i+1].Sub(path[i]))
		} else {
			unwrapped[i+1] = m.from(unwrapped[i])
		}
	}
	return unwrapped
}

// cutToBudget returns the first part of a route that the query's budget pays for.
func (s *Searcher) cutToBudget(r Route, q *Query) Route {
	if q.Budget == nil || r.Cost <= *q.Budget {
		return r
	}
	r = s.walk(r.Path, q.Facing, within(*q.Budget))
	r.Partial = true
	return r
}

// walk follows a path for as long as its cost is wanted, and returns that part with its cost.
func (s *Searcher) walk(path []grid.Point, facing grid.Point, want wanted) Route {
	var total length
	lengths := s.firstTurns(facing)
	for i, p := range path[1:] {
		next := total + s.plainStepLength(path[i], p)
		if s.needsStates() {
			lengths, _ = s.lengthsAfter(lengths, path[i], p)
			next = slices.Min(lengths[:s.headings()])
		}
		if !want.allows(next, s.unit()) {
			path = path[:i+1]
			break
		}
		total = next
	}
	return Route{Path: path, Cost: total.costIn(s.unit())}
}

// plainStepLength returns the length of a step to a neighbour, by the grid's costs alone.
func (s *Searcher) plainStepLength(from, to grid.Point) length {
	step := straight
	if from.Row != to.Row && from.Col != to.Col {
		step = s.stepLengths()[cells.UpLeft]
	}
	return step * length(s.grid.Cost(to))
}

// An arrival is a step's move, and the heading before it.
type arrival struct{ by, before move }

// lengthsAfter takes the least length for each heading at one cell of a path, and
// returns the same for the next cell, which several edges may lead to.
func (s *Searcher) lengthsAfter(lengths [8]length, from, to grid.Point) (next [8]length, arrivals [8]arrival) {
	next = [8]length{endless, endless, endless, endless, endless, endless, endless, endless}
	for _, e := range s.edgesBetween(from, to) {
		for heading := range move(s.headings()) {
			after, turn := s.turn(heading, e)
			if l := lengths[heading] + turn + e.length; lengths[heading] != endless && l < next[after] {
				next[after], arrivals[after] = l, arrival{e.move, heading}
			}
		}
	}
	return next, arrivals
}

// cheapestMoves returns the moves by which a path costs least.
func (s *Searcher) cheapestMoves(path []grid.Point, facing grid.Point) []move {
	arrivals := make([][8]arrival, len(path)-1) // by step, and by the heading after it
	lengths := s.firstTurns(facing)
	for i := range arrivals {
		lengths, arrivals[i] = s.lengthsAfter(lengths, path[i], path[i+1])
	}
	least := slices.Min(lengths[:s.headings()])
	moves, heading := make([]move, len(arrivals)), move(slices.Index(lengths[:], least))
	for i, by := range slices.Backward(arrivals) {
		moves[i], heading = by[heading].by, by[heading].before
	}
	return moves
}

// edgesBetween returns the edges from one cell to another. If there is none, as out of
// a wall that a query allowed, it makes one up: a move if one would do, or else a portal.
func (s *Searcher) edgesBetween(from, to grid.Point) []edge {
	var edges []edge
	if s.grid.Contains(from) {
		edges = slices.DeleteFunc(s.edges(from, forwards), func(e edge) bool { return e.to != to })
	}
	for m := move(0); len(edges) == 0; m++ {
		if m == byPortal || s.allowed()&(1<<m) != 0 && s.wrapped(m.from(from)) == to {
			edges = append(edges, edge{to: to, move: m})
		}
	}
	return edges
}
