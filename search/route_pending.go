package search

import (
	"context"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A PendingRoute is a search that runs a little at a time, such as once a frame. A searcher may
// have many, and answer other questions in between. Use it on that searcher's goroutine.
type PendingRoute struct {
	searcher *Searcher
	query    Query
	search   stateSearch
	starts   int // how often the search has begun

	// What the search so far took for granted.
	version  cells.Version
	diagonal bool
}

// Begin returns a search for the answer to q, which it copies. It does no work: see [PendingRoute.Continue].
func (s *Searcher) Begin(q Query) *PendingRoute {
	q.Goals, q.Avoid = slices.Clone(q.Goals), slices.Clone(q.Avoid)
	if q.Budget != nil {
		q.Budget = new(*q.Budget)
	}
	return &PendingRoute{searcher: s, query: q}
}

// Continue searches at most the given number of cells, and reports whether the search is done.
// If so, the route and the error are what [Searcher.Find] would return for the grid as it is
// now, though it may choose another of several equally cheap routes. With a turn cost, a
// cell counts once for each direction in which it is entered.
//
// The grid may change between calls. A change in or beside the cells searched so far starts
// the search again, as do very many changes anywhere. Beside a door that keeps changing it
// may therefore never finish: see [PendingRoute.Restarts]. The answers of [Mover.Step] must
// not change until it is done.
//
// Each call also takes time for the query's goals and cells to avoid, and for changes to the
// grid. The last call builds the path, and for [Query.Closest] may look at every cell reached.
func (p *PendingRoute) Continue(cells int) (route Route, done bool, err error) {
	a, q := &p.search, &p.query
	err = p.searcher.run(context.Background(), func(g *moverGraph) error {
		ends, err := g.setUp(q)
		if err == nil && len(ends) == 0 && len(q.closeTo()) == 0 {
			err = ErrNoPath
		}
		if err != nil {
			return err
		}
		if !p.stillHolds(g, ends) {
			a.begin(g, *q, ends, q.wanted())
			p.starts++
		}
		p.version, p.diagonal = storeOf(g.source).Version(), g.diagonal
		if !a.advance(g, cells) {
			return nil
		}
		route, done = a.result(g, nil, q.closeTo())
		if !done {
			return ErrNoPath
		}
		route = g.cutToBudget(route, q)
		return nil
	})
	return route, done || err != nil, err
}

// Restarts returns how many times a change to the grid has made the search start again.
// If that keeps rising, give up waiting and call [Searcher.Find], which no change can interrupt.
func (p *PendingRoute) Restarts() int { return max(p.starts-1, 0) }

// stillHolds reports whether the search so far would have gone the same way on the grid as it now is.
func (p *PendingRoute) stillHolds(g *moverGraph, ends []grid.Point) bool {
	holds := true
	if p.starts == 0 || p.diagonal != g.diagonal || !slices.Equal(ends, p.search.ends) {
		return false
	}
	isReached := func(place grid.Point) bool { _, ok := p.search.tree.lengthAt(place); return ok }
	listed := storeOf(g.source).EachEdit(p.version, func(row, col int) {
		one := grid.Point{Row: 1, Col: 1}
		for place := range g.covering(grid.Point{Row: row, Col: col}).widen(one, one).all {
			place = g.wrapped(place)
			holds = holds && !isReached(place) &&
				!slices.ContainsFunc(g.portals[backwards][place], func(e edge) bool { return isReached(e.to) })
		}
	})
	return listed && holds
}
