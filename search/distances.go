package search

import (
	"context"
	"iter"
	"math"

	"github.com/clew/clew/grid"
)

// A DistanceMap holds the least cost from any source to each cell that was reached.
// It belongs to the caller, and later changes to the grid do not affect it.
// The zero DistanceMap is empty.
type DistanceMap struct {
	tree      tree
	states    stateTree // in place of tree, if hasStates
	hasStates bool
	passed    Region // cells that a route may cross but not end on
}

// Distances returns the cost of reaching each cell from the nearest of the sources.
// With one-way tiles or costs the way back may differ: for that, use [Searcher.Flow].
// The error is an [*EndError].
func (s *Searcher) Distances(sources ...grid.Point) (*DistanceMap, error) {
	return s.DistancesWithin(math.Inf(1), sources...)
}

// DistancesWithin is [Searcher.DistancesContext] without a context.
//
// Deprecated: Use [Searcher.DistancesContext], or [Searcher.RangeInto] for a unit's range of movement.
func (s *Searcher) DistancesWithin(radius float64, sources ...grid.Point) (*DistanceMap, error) {
	return s.DistancesContext(context.Background(), radius, sources...)
}

// DistancesContext is like [Searcher.Distances], but leaves out the cells that cost more than
// radius, and takes no time for them. Pass math.Inf(1) for no limit. If ctx ends first, it returns that error.
func (s *Searcher) DistancesContext(ctx context.Context, radius float64, sources ...grid.Point) (*DistanceMap, error) {
	m := new(DistanceMap)
	err := s.run(ctx, func(g *moverGraph) error {
		err := g.checkEnds(sources...)
		if want := within(radius); err == nil && len(sources) > 0 && want.allows(0, straight) {
			s.router.measure(g, m, sources, grid.Point{}, want)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}

// A RangeQuery asks [Searcher.RangeInto] where a unit can move.
type RangeQuery struct {
	// Start is where the unit stands. It is always in range.
	Start grid.Point
	// Budget is the most that a move may cost. With 0, the unit cannot walk at all.
	Budget float64
	// Avoid lists cells that the unit cannot enter, such as those of enemies.
	// Cells that it covers at the start are left out.
	Avoid []grid.Point
	// PassThrough lists cells that the unit may cross but not end on, such as those
	// of friends. Cells that it covers at the start are left out.
	PassThrough []grid.Point
	// Facing is the heading at the start, as for [Query.Facing].
	Facing grid.Point
}

// RangeInto writes over m the cells on which a unit can end a move, each with its cost and
// its route. It pays only for the area round the start, and once m and the searcher have
// been used for a range as large, it allocates nothing.
//
// The error is an [*EndError], that of ctx if it ends first, or says what else is wrong
// with q. After an error m is empty.
func (s *Searcher) RangeInto(ctx context.Context, m *DistanceMap, q RangeQuery) error {
	err := s.run(ctx, func(g *moverGraph) error {
		want, start := within(q.Budget), []grid.Point{q.Start}
		area := g.areaWithin(start, want)
		_, err := g.setUp(&Query{Start: q.Start, Budget: &q.Budget, Avoid: g.avoidedIn(area, q.Avoid), Facing: q.Facing})
		if err != nil {
			return err
		}
		s.router.measure(g, m, start, q.Facing, want)
		m.passed.reset(g.store().Layout())
		for _, cell := range g.avoidedIn(area, q.PassThrough) {
			for p := range g.covering(cell).all {
				if place := g.wrapped(p); g.grid.Contains(place) && !g.covers(q.Start, cell) {
					m.passed.add(place)
				}
			}
		}
		return nil
	})
	if err != nil {
		*m = DistanceMap{}
	}
	return err
}

// measure writes over m the distances from some open cells, of which there must be one.
func (r *router) measure(g *moverGraph, m *DistanceMap, sources []grid.Point, facing grid.Point, want wanted) {
	m.hasStates = g.needsStates()
	if m.hasStates {
		workspace(&r.states).measure(g, &m.states, sources, facing, want)
		return
	}
	steps := grid.Cell(want.steps(), want.steps())
	m.tree.reset(boxAround(sources).widen(steps, steps).clip(g.bounds()))
	m.tree.addLengths()
	if g.diagonal || !g.store().IsUniform() {
		everywhere := targetIn(g, g.bounds())
		workspace(&r.aStar).expand(g, &m.tree, sources, &everywhere, want)
	} else {
		r.waves.measure(g, &m.tree, sources, want.steps())
	}
}

// At returns the cost of reaching p, and whether p was reached.
func (m *DistanceMap) At(p grid.Point) (cost float64, ok bool) {
	l, ok := m.lengthAt(p)
	return m.cost(l), ok
}

// Exact is like [DistanceMap.At], but returns a cost that can be added and compared without rounding errors.
func (m *DistanceMap) Exact(p grid.Point) (cost ExactCost, ok bool) {
	l, ok := m.lengthAt(p)
	return ExactCost(l), ok
}

func (m *DistanceMap) lengthAt(p grid.Point) (length, bool) {
	if m.passed.Contains(p) {
		return 0, false
	}
	if m.hasStates {
		return m.states.lengthAt(p)
	}
	return m.tree.lengthAt(p)
}

func (m *DistanceMap) cost(l length) float64 {
	if m.hasStates {
		return l.costIn(m.states.unit)
	}
	return l.cost()
}

// All yields every cell that was reached with its cost, in no promised order.
func (m *DistanceMap) All() iter.Seq2[grid.Point, float64] {
	return func(yield func(grid.Point, float64) bool) {
		withCost := func(p grid.Point, l length) bool { return m.passed.Contains(p) || yield(p, m.cost(l)) }
		if m.hasStates {
			m.states.all(withCost)
		} else {
			m.tree.all(withCost)
		}
	}
}

// RouteTo returns the cheapest route from a source to p, if p was reached.
// Among equally cheap routes the choice is the same in every release: walking back from p,
// it prefers the neighbour above, then below, left, right, and then the diagonals.
// Only the choice between a portal and an equally cheap walk may change.
func (m *DistanceMap) RouteTo(p grid.Point) (Route, bool) {
	cost, ok := m.At(p)
	if !ok {
		return Route{}, false
	}
	if m.hasStates {
		return Route{Path: m.states.path(nil, p), Cost: cost}, true
	}
	return Route{Path: m.tree.appendPath(nil, p), Cost: cost}, true
}
