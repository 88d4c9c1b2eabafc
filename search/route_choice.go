package search

import "github.com/clew/clew/grid"

// A router chooses among the methods that find routes, and holds them. Those behind
// a pointer are large, and are made when first used.
type router struct {
	race    detourRace
	waves   waveSearch
	jump    *jumpSearch
	aStar   *aStarSearch
	states  *stateSearch
	portals *portalSearch
	avoider lazyAvoider
	filler  fillSearch // for the cells closest to a goal
}

// route picks a method. The path goes by the grid and the query alone, never by
// what the searcher did before, so that the same question always gets the same one.
func (r *router) route(g *moverGraph, buf []grid.Point, start grid.Point, goals []grid.Point, want wanted) (Route, bool) {
	switch {
	case suitsLegs(g, want):
		return workspace(&r.portals).route(g, r, buf, start, goals, want)
	case g.needsStates():
		return workspace(&r.states).route(g, buf, Query{Start: start}, goals, want)
	}
	return r.walkingRoute(g, buf, start, goals, want)
}

// walkingRoute picks a method that knows only the map of moves and the costs of cells.
func (r *router) walkingRoute(g *moverGraph, buf []grid.Point, start grid.Point, goals []grid.Point, want wanted) (Route, bool) {
	switch {
	case want.stable:
		return r.stableRoute(g, buf, start, goals, want)
	case !g.diagonal && hasFewCosts(g):
		return r.straightRoute(g, buf, start, goals, want)
	}
	return r.jumpOrAStar(g, buf, start, goals, nil, want)
}

// jumpOrAStar suits every grid. The landmarks may be nil.
func (r *router) jumpOrAStar(g *moverGraph, buf []grid.Point, start grid.Point, goals []grid.Point, l *landmarks, want wanted) (Route, bool) {
	target := targetOf(g, goals)
	if l != nil {
		target.guide = l.guide(g, start, goals)
	}
	if suitsJumps(g, start, goals[0]) {
		return workspace(&r.jump).route(g, buf, start, goals, &target, want)
	}
	return workspace(&r.aStar).route(g, buf, start, goals, &target, want)
}

// suitsJumps reports false if most jumps would be cut short.
func suitsJumps(g *moverGraph, from, to grid.Point) bool {
	const cellsPerSided, cellsPerBorder = 50, 4
	store, size := g.store(), g.grid.Width()*g.grid.Height()
	return cellsPerSided*store.SidedCount() <= size && cellsPerBorder*store.BorderCount() <= size &&
		(g.diagonal || store.IsUniform() || !isCluttered(g, from, to))
}

// isCluttered reports whether some blocks between two cells are open ground with many
// small walls. Sweeps along columns overlap there.
func isCluttered(g *moverGraph, from, to grid.Point) bool {
	const samples, leastOpen, leastCorners = 8, 44, 5 // the last two for a block
	open, corners := 0, 0
	for n := range samples {
		i, _ := g.store().Layout().Locate(from.Row+(to.Row-from.Row)*n/(samples-1), from.Col+(to.Col-from.Col)*n/(samples-1))
		cells, squares := g.store().CountCorners(i)
		open, corners = open+cells, corners+squares
	}
	return open >= samples*leastOpen && corners >= samples*leastCorners
}

// stableRoute uses the methods that weigh every tie. Two of them first pay a little
// for each cell of the grid, so a new searcher begins with the one that does not, and
// goes on with it until it has spent about as much.
func (r *router) stableRoute(g *moverGraph, buf []grid.Point, start grid.Point, goals []grid.Point, want wanted) (Route, bool) {
	const cellsPerState, worthTrying = 128, 32
	if states := g.grid.Width() * g.grid.Height() / cellsPerState; states >= worthTrying && !g.moveMaps[forwards].IsWhole() {
		a := workspace(&r.states)
		a.begin(g, Query{Start: start}, goals, want)
		if a.advance(g, states) {
			return a.result(g, buf, nil)
		}
		r.states = nil // for its memory
	}
	if g.diagonal || !g.store().IsUniform() {
		target := targetOf(g, goals)
		return workspace(&r.aStar).route(g, buf, start, goals, &target, want)
	}
	return r.waves.route(g, buf, start, goals, want)
}
