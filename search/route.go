package search

import "github.com/clew/clew/grid"

// A Route is a way over the grid. It belongs to the caller.
type Route struct {
	// Path runs from the start to the goal and includes both.
	Path []grid.Point
	// Cost is the sum over the cells entered; the start is free. A mover
	// also pays for its turns and portals.
	Cost float64
	// Partial is set by [Searcher.Closest] and [Query.Closest] when Path stops short of every goal.
	Partial bool
}

// Steps returns the number of moves: 0 when the start is the goal.
func (r Route) Steps() int { return max(len(r.Path)-1, 0) }

// Route returns the cheapest route from a start to the nearest of the goals.
// Which of several equal routes it returns depends only on the grid and the
// query, but may change between releases; see [Query.Stable] for a fixed choice.
// The error is [ErrNoPath] or an [*EndError].
func (s *Searcher) Route(start grid.Point, goals ...grid.Point) (Route, error) {
	return s.RouteInto(nil, start, goals...)
}

// RouteInto is like [Searcher.Route], but writes the path over buf if it fits.
// Once the searcher has warmed up, it then allocates nothing. If it fails, the
// route's path is buf emptied, so that it can serve the next query.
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
