package search

import (
	"context"
	"iter"
	"math"

	"github.com/clew/clew/grid"
)

// A DistanceMap holds the least cost from any source to each cell that was
// reached. It belongs to the caller, and later changes to the grid leave it alone.
type DistanceMap struct {
	tree   tree
	states *stateTree // in place of tree, for a mover that needs them
}

// Distances measures every cell that can be reached from the sources. Arrows and
// costs make the way back another matter: [Searcher.Flow] measures towards goals.
// The error is an [*EndError].
func (s *Searcher) Distances(sources ...grid.Point) (*DistanceMap, error) {
	return s.DistancesWithin(math.Inf(1), sources...)
}

// DistancesWithin measures the cells that cost at most radius to reach.
// It pays only for the part of the grid that is so near to the sources.
func (s *Searcher) DistancesWithin(radius float64, sources ...grid.Point) (*DistanceMap, error) {
	return s.DistancesContext(context.Background(), radius, sources...)
}

// DistancesContext is like [Searcher.DistancesWithin], but stops with the error of ctx when that ends.
func (s *Searcher) DistancesContext(ctx context.Context, radius float64, sources ...grid.Point) (*DistanceMap, error) {
	m := new(DistanceMap)
	err := s.run(ctx, func(g *moverGraph) error { return s.router.measure(g, m, sources, within(radius)) })
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (r *router) measure(g *moverGraph, m *DistanceMap, sources []grid.Point, want wanted) error {
	if err := g.checkEnds(sources...); err != nil || len(sources) == 0 || !want.allows(0, straight) {
		return err
	}
	if g.needsStates() {
		m.states = workspace(&r.states).measure(g, sources, want)
		return nil
	}
	steps := grid.Point{Row: want.steps(), Col: want.steps()}
	m.tree.reset(boxAround(sources).widen(steps, steps).clip(g.bounds()))
	m.tree.addLengths()
	if g.diagonal || !g.store().IsUniform() {
		everywhere := targetIn(g, g.bounds())
		workspace(&r.aStar).expand(g, &m.tree, sources, &everywhere, want)
	} else {
		r.waves.measure(g, &m.tree, sources, want.steps())
	}
	return nil
}

// At returns the cost of reaching p, and whether p was reached.
func (m *DistanceMap) At(p grid.Point) (cost float64, ok bool) {
	l, ok := m.lengthAt(p)
	return m.cost(l), ok
}

// Exact is like [DistanceMap.At], for a cost that is to be compared with another.
func (m *DistanceMap) Exact(p grid.Point) (cost ExactCost, ok bool) {
	l, ok := m.lengthAt(p)
	return ExactCost(l), ok
}

func (m *DistanceMap) lengthAt(p grid.Point) (length, bool) {
	if m.states != nil {
		return m.states.lengthAt(p)
	}
	return m.tree.lengthAt(p)
}

func (m *DistanceMap) cost(l length) float64 {
	if m.states != nil {
		return l.costIn(m.states.unit)
	}
	return l.cost()
}

// All yields every cell that was reached with its cost, in no promised order.
func (m *DistanceMap) All() iter.Seq2[grid.Point, float64] {
	return func(yield func(grid.Point, float64) bool) {
		withCost := func(p grid.Point, l length) bool { return yield(p, m.cost(l)) }
		if m.states != nil {
			m.states.all(withCost)
		} else {
			m.tree.all(withCost)
		}
	}
}

// RouteTo returns the cheapest route from a source to p, if p was reached.
// Among equal routes the choice is fixed for good: walking back from p, it
// prefers the neighbour above, then below, left, right, and then the diagonals.
// The choice between a portal and an equal way is not fixed.
func (m *DistanceMap) RouteTo(p grid.Point) (Route, bool) {
	cost, ok := m.At(p)
	if !ok {
		return Route{}, false
	}
	if m.states != nil {
		return Route{Path: m.states.path(nil, p), Cost: cost}, true
	}
	return Route{Path: m.tree.appendPath(nil, p), Cost: cost}, true
}
