package search

import (
	"math"

	"github.com/clew/clew/grid"
)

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
func (s *Searcher) RouteInto(buf []grid.Point, start grid.Point, goals ...grid.Point) (Route, error) {
	route, err := s.Closest(start, goals...)
	if err != nil {
		return Route{}, err
	}
	if route.Partial {
		return Route{}, ErrNoPath
	}
	route.Path = append(buf[:0], route.Path...)
	return route, nil
}

// Closest is like [Searcher.Route], but when no goal can be reached it returns
// a Partial route to the reachable cell that is closest to one as the crow flies.
func (s *Searcher) Closest(start grid.Point, goals ...grid.Point) (Route, error) {
	if err := s.checkEnds(goals...); err != nil {
		return Route{}, err
	}
	distances, err := s.Distances(start)
	if err != nil {
		return Route{}, err
	}
	best, bestGap, bestCost := start, math.MaxInt, 0.0
	for p, cost := range distances.All() {
		for _, goal := range goals {
			rows, cols := p.Row-goal.Row, p.Col-goal.Col
			if gap := rows*rows + cols*cols; gap < bestGap || gap == bestGap && cost < bestCost {
				best, bestGap, bestCost = p, gap, cost
			}
		}
	}
	route, _ := distances.RouteTo(best)
	route.Partial = bestGap > 0
	return route, nil
}
