package search_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

func (u *unit) randomFlowQuery() search.FlowQuery {
	q := search.FlowQuery{Goals: u.places(4), AllowBlocked: u.oneIn(3), Avoid: u.points(u.rng.IntN(2) * u.rng.IntN(6))}
	if q.AllowBlocked {
		q.Goals = append(q.Goals, u.point())
	}
	if scale := []float64{0, 0, 1, 0.25, 500}[u.rng.IntN(5)]; scale != 0 {
		for range q.Goals {
			q.Values = append(q.Values, scale*float64(u.rng.IntN(21)-10))
		}
	}
	if u.oneIn(4) {
		q.MaxCost = float64(u.rng.IntN(20)-4) / 2
	}
	return q
}

func TestAFlowFieldLeadsToTheBestGoal(t *testing.T) {
	var field search.FlowField
	counts := map[string]int{}
	ask := func(u *unit, s *search.Searcher) error {
		q := u.randomFlowQuery()
		err := s.FlowInto(t.Context(), &field, q)
		blocked := !q.AllowBlocked && slices.ContainsFunc(q.Goals, func(p grid.Point) bool { return u.placeTile(p) == grid.Wall })
		if _, badEnd := errors.AsType[*search.EndError](err); badEnd && blocked || errors.Is(err, errors.ErrUnsupported) && u.TurnCost > 0 {
			return nil
		}
		if err != nil || blocked || u.TurnCost > 0 {
			return fmt.Errorf("%+v: the error is %w", q, err)
		}
		u.changed = map[grid.Point]grid.Tile{}
		for _, p := range q.Avoid {
			u.changed[p] = grid.Wall
		}
		counts[fmt.Sprint(len(q.Values) == 0 && !u.Diagonal)]++
		if err := u.graph().checkField(&field, q); err != nil {
			return fmt.Errorf("%+v: %w", q, err)
		}
		return nil
	}
	eachUnit(t, 400, 10, ask)
	eachUnit(t, 20, 40, ask)
	checkMix(t, counts, 100, "true", "false")
}

// withExits adds the places that cover a cell to avoid, each with the steps that cover no further one.
func (g graph) withExits(free graph, avoid []grid.Point) graph {
	all := graph{g.unit, maps.Clone(g.steps)}
	for p, steps := range free.steps {
		if g.fits(p) {
			continue
		}
		standing := *g.unit
		standing.changed = map[grid.Point]grid.Tile{}
		for _, cell := range avoid {
			if !slices.ContainsFunc(g.square(p), func(c grid.Point) bool { return g.wrap(c) == cell }) {
				standing.changed[cell] = grid.Wall
			}
		}
		all.steps[p] = slices.DeleteFunc(slices.Clone(steps), func(s step) bool {
			return standing.placeTile(s.to) == grid.Wall || s.by != (grid.Point{}) && !standing.canGo(standing.placeTile, p, s.by)
		})
	}
	return all
}

func (g graph) checkField(field *search.FlowField, q search.FlowQuery) error {
	walled, free := g, g.unavoided().graph()
	g = g.withExits(free, q.Avoid)
	back, want, values := g.reversed(), map[grid.Point]float64{}, map[grid.Point]float64{}
	keepLeast := func(costs map[grid.Point]float64, p grid.Point, cost float64) {
		if old, ok := costs[p]; (!ok || cost < old) && (q.MaxCost == 0 || cost < q.MaxCost+1e-9) {
			costs[p] = cost
		}
	}
	for i, goal := range q.Goals {
		value := 0.0
		if q.Values != nil {
			value = q.Values[i]
		}
		ends := []grid.Point{goal}
		if q.AllowBlocked && !walled.fits(goal) {
			ends = slices.Concat(ends, walled.beside(goal), slices.DeleteFunc(free.beside(goal), walled.fits))
		}
		ends = slices.DeleteFunc(ends, func(p grid.Point) bool { return !g.fits(p) })
		for _, p := range ends {
			keepLeast(values, p, value)
		}
		for p, cost := range back.costs(grid.Point{}, ends...) {
			keepLeast(want, p, cost+value)
		}
	}
	if got := maps.Collect(field.All()); !maps.EqualFunc(got, want, same) {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	for p := range g.All() {
		cost, reached := want[p]
		next, moves := field.Next(p)
		value, isGoal := values[p]
		if moves && !slices.ContainsFunc(g.steps[p], func(s step) bool { return s.to == next && reached && same(cost, s.cost+want[next]) }) ||
			!moves && (next != p || reached && (!isGoal || !same(cost, value))) {
			return fmt.Errorf("at %v, which costs %v, Next gives %v and %v", p, cost, next, moves)
		}
		for steps := 0; moves; next, moves = field.Next(next) {
			steps++
			if steps > len(want) {
				return fmt.Errorf("from %v it leads in a circle", p)
			}
		}
	}
	return nil
}

func TestExactCostsFindTheCellsOnCheapestRoutes(t *testing.T) {
	eachWorld(t, 200, 20, func(w *world, s *search.Searcher) error {
		start, goal := w.ends(1)[0], w.ends(1)[0]
		from, err := s.Distances(start)
		to, flowErr := s.Flow(goal)
		if err := errors.Join(err, flowErr); err != nil {
			return err
		}
		whole, _ := to.Exact(start)
		cost, _ := from.At(goal)
		if back, _ := to.At(start); back != cost || !same(whole.Float(), cost) {
			return fmt.Errorf("the route costs %v forwards, %v backwards and %v exactly", cost, back, whole.Float())
		}
		for p, before := range from.All() {
			after, ok := to.At(p)
			exactBefore, _ := from.Exact(p)
			if exactAfter, _ := to.Exact(p); ok && (exactBefore+exactAfter == whole) != same(before+after, cost) {
				return fmt.Errorf("at %v: %v + %v against %v", p, exactBefore, exactAfter, whole)
			}
		}
		return nil
	})
}

func TestBadValuesLeaveAFieldUnchanged(t *testing.T) {
	s := search.New(parse("..>.."))
	field, _ := s.Flow(at(0, 4))
	for _, values := range [][]float64{{1, 2}, {math.NaN()}, {math.Inf(-1)}} {
		err := s.FlowInto(t.Context(), field, search.FlowQuery{Goals: []grid.Point{{}}, Values: values})
		if cost, _ := field.At(at(0, 0)); err == nil || cost != 4 {
			t.Errorf("with %v: error %v, and then a cost of %v", values, err, cost)
		}
	}
	if next, ok := new(search.FlowField).Next(at(0, 0)); ok {
		t.Errorf("the zero field leads to %v", next)
	}
}

func TestWarmMoversAllocateNothing(t *testing.T) {
	slow := func(_ grid.Point, tile grid.Tile, _ int) (grid.Tile, int) { return tile, 2 }
	uphill := func(from, to grid.Point, cost int) (int, bool) { return cost + max(from.Row-to.Row, 0), true }
	portals := []search.Portal{{From: at(0, 0), To: at(57, 57), TwoWay: true}}
	for _, m := range []search.Mover{{}, {Size: 2}, {Terrain: slow, Diagonal: true}, {Portals: portals}, {Wrap: search.AllEdges, Portals: portals}, {Step: uphill}} {
		w := newGrid(t, 59, 59)
		w.Set(at(2, 2), grid.Wall)
		s, _ := search.NewFor(w, m)
		goals, avoid := []grid.Point{at(30, 30), at(2, 2)}, []grid.Point{at(0, 58)}
		var route search.Route
		var field search.FlowField
		var reach search.DistanceMap
		budget := new(5.0)
		ask := func() {
			w.Set(at(58, 0), grid.Wall)
			w.Set(at(58, 0), grid.Floor)
			var err error
			route, err = s.FindInto(t.Context(), route.Path, search.Query{Start: at(54, 54), Goals: goals, Avoid: avoid, AllowBlocked: true, Budget: budget})
			err = errors.Join(err, s.RangeInto(t.Context(), &reach, search.RangeQuery{Start: at(3, 55), Budget: 5, Avoid: avoid, PassThrough: goals}))
			if err := errors.Join(err, s.FlowInto(t.Context(), &field, search.FlowQuery{Goals: goals, Avoid: avoid, AllowBlocked: true})); err != nil {
				t.Fatal(err)
			}
			field.Next(at(0, 0))
		}
		ask()
		ask()
		if allocs := testing.AllocsPerRun(2, ask); allocs != 0 {
			t.Errorf("%+v: %v allocations", m, allocs)
		}
	}
}
