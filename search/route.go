package search

import "github.com/clew/clew/grid"

// A Route is a path over the grid, with its cost. It belongs to the caller.
type Route struct {
	// Path runs from the start to the goal and includes both.
	Path []grid.Point
	// Cost is the sum of the costs of the cells entered; the start is free. A diagonal
	// step pays √2 times its cell's cost, and a mover also pays for its turns and portals.
	Cost float64
	// Partial means that Path stops short of every goal, as [Query.Closest] and [Query.Budget] allow.
	Partial bool
}

// Steps returns the number of moves: 0 when the start is the goal.
func (r Route) Steps() int { return max(len(r.Path)-1, 0) }

// Route returns the cheapest route from a start to whichever goal is cheapest to reach.
// The error is [ErrNoPath] or an [*EndError].
//
// The same grid and query always give the same route. Which of several equally cheap
// routes that is may change between releases, unless you ask for [Query.Stable].
func (s *Searcher) Route(start grid.Point, goals ...grid.Point) (Route, error) {
	return s.RouteInto(nil, start, goals...)
}

// RouteInto is like [Searcher.Route], but uses buf as [Searcher.FindInto] does.
//
// Deprecated: Use [Searcher.FindInto].
func (s *Searcher) RouteInto(buf []grid.Point, start grid.Point, goals ...grid.Point) (Route, error) {
	g := s.current()
	if err := g.checkEnds(start); err != nil {
		return Route{Path: buf[:0]}, err
	}
	if err := g.checkEnds(goals...); err != nil {
		return Route{Path: buf[:0]}, err
	}
	if len(goals) > 0 {
		if route, found := s.router.route(g, buf, start, goals, anyRoute()); found {
			return route, nil
		}
	}
	return Route{Path: buf[:0]}, ErrNoPath
}
