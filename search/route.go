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
	s.follow()
	if err := s.checkEnds(start); err != nil {
		return Route{Path: buf[:0]}, err
	}
	if err := s.checkEnds(goals...); err != nil {
		return Route{Path: buf[:0]}, err
	}
	if len(goals) > 0 {
		if route, found := s.route(buf, start, goals, anyRoute()); found {
			return route, nil
		}
	}
	return Route{Path: buf[:0]}, ErrNoPath
}

// route picks a method. The path goes by the grid and the query alone, never by
// what the searcher did before, so that the same question always gets the same one.
func (s *Searcher) route(buf []grid.Point, start grid.Point, goals []grid.Point, want wanted) (Route, bool) {
	switch {
	case s.needsStates():
		return s.stateRoute(buf, Query{Start: start}, goals, want)
	case want.stable:
		return s.stableRoute(buf, start, goals, want)
	case !s.Diagonal && s.hasFewCosts():
		return s.straightRoute(buf, start, goals, want)
	}
	return s.jumpOrAStar(buf, start, goals, want)
}

// jumpOrAStar suits every grid.
func (s *Searcher) jumpOrAStar(buf []grid.Point, start grid.Point, goals []grid.Point, want wanted) (Route, bool) {
	if s.suitsJumps(start, goals[0]) {
		return s.jump(buf, start, goals, want)
	}
	return s.aStar(buf, start, goals, want)
}

// suitsJumps reports false if most jumps would be cut short.
func (s *Searcher) suitsJumps(from, to grid.Point) bool {
	const cellsPerSided, cellsPerBorder = 50, 4
	store, size := s.store(), s.grid.Width()*s.grid.Height()
	return cellsPerSided*store.SidedCount() <= size && cellsPerBorder*store.BorderCount() <= size &&
		(s.Diagonal || store.IsUniform() || !s.isCluttered(from, to))
}

// isCluttered reports whether some blocks between two cells are open ground with many
// small walls. Sweeps along columns overlap there.
func (s *Searcher) isCluttered(from, to grid.Point) bool {
	const samples, leastOpen, leastCorners = 8, 44, 5 // the last two for a block
	open, corners := 0, 0
	for n := range samples {
		i, _ := s.store().Layout().Locate(from.Row+(to.Row-from.Row)*n/(samples-1), from.Col+(to.Col-from.Col)*n/(samples-1))
		cells, squares := s.store().CountCorners(i)
		open, corners = open+cells, corners+squares
	}
	return open >= samples*leastOpen && corners >= samples*leastCorners
}

// stableRoute uses the methods that weigh every tie. Two of them first pay a little
// for each cell of the grid, so a new searcher begins with the one that does not, and
// goes on with it until it has spent about as much.
func (s *Searcher) stableRoute(buf []grid.Point, start grid.Point, goals []grid.Point, want wanted) (Route, bool) {
	const cellsPerState, worthTrying = 128, 32
	if states := s.grid.Width() * s.grid.Height() / cellsPerState; states >= worthTrying && !s.moveMaps[forwards].IsWhole() {
		a := workspace(&s.stateSearch)
		if a.begin(s, Query{Start: start}, goals, want); a.advance(s, states) {
			return a.route(s, buf, nil)
		}
		s.stateSearch = nil // for its memory
	}
	if s.Diagonal || !s.store().IsUniform() {
		return s.aStar(buf, start, goals, want)
	}
	return s.stableWaveRoute(buf, start, goals, want)
}
