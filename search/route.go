package search

import "github.com/clew/clew/grid"

// A Route is a way over the grid. It belongs to the caller.
type Route struct {
	// Path runs from the start to the goal and includes both.
	Path []grid.Point
	// Cost is the sum over the cells entered; the start is free.
	Cost float64
	// Partial is set by [Searcher.Closest] when Path stops short of every goal.
	Partial bool
}

// Steps returns the number of moves: 0 when the start is the goal.
func (r Route) Steps() int { return max(len(r.Path)-1, 0) }

// Route returns the cheapest route from a start to the nearest of the goals.
// The error is [ErrNoPath] or an [*EndError].
func (s *Searcher) Route(start grid.Point, goals ...grid.Point) (Route, error) {
	return s.RouteInto(nil, start, goals...)
}

// RouteInto is like [Searcher.Route], but writes the path over buf if it fits.
// Once the searcher has warmed up, it then allocates nothing.
func (s *Searcher) RouteInto(buf []grid.Point, start grid.Point, goals ...grid.Point) (Route, error) {
	if err := s.checkEnds(start); err != nil {
		return Route{}, err
	}
	if err := s.checkEnds(goals...); err != nil {
		return Route{}, err
	}
	if len(goals) == 0 {
		return Route{}, ErrNoPath
	}
	route, found := s.aStar(buf, start, goals)
	if !found {
		return Route{}, ErrNoPath
	}
	return route, nil
}
