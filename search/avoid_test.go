package search_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

func newSearcher(t testing.TB, g *grid.Grid, m search.Mover) *search.Searcher {
	t.Helper()
	s, err := search.NewFor(g, m)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAnAvoidedCellKeepsItsArrowAndItsThinWalls(t *testing.T) {
	s := newSearcher(t, parse(".<", "^."), search.Mover{Diagonal: true, Corners: search.AnyCorner})
	avoid, goals := []grid.Point{at(0, 1)}, []grid.Point{at(1, 1)}
	if route, err := s.Find(t.Context(), search.Query{Goals: goals, Avoid: avoid}); !errors.Is(err, search.ErrNoPath) {
		t.Errorf("past an avoided arrow: got %v and %v", route, err)
	}
	var field search.FlowField
	err := s.FlowInto(t.Context(), &field, search.FlowQuery{Goals: goals, Avoid: avoid})
	if next, ok := field.Next(at(0, 0)); ok || err != nil {
		t.Errorf("past an avoided arrow, the field leads to %v, with error %v", next, err)
	}

	monster := []grid.Point{at(0, 1)}
	route, err := search.New(parse(".│")).Find(t.Context(), search.Query{Goals: monster, Avoid: monster, AllowBlocked: true})
	if !errors.Is(err, search.ErrNoPath) {
		t.Errorf("an attack through a thin wall: got %v and %v", route, err)
	}
}

func TestAvoidingNeverAddsARoute(t *testing.T) {
	counts := map[string]int{}
	eachWorld(t, 1500, 6, func(w *world, _ *search.Searcher) error {
		u := &unit{world: w, Mover: w.randomMover()}
		if u.Diagonal {
			u.Corners = search.AnyCorner
		}
		s, q := newSearcher(t, w.Grid, u.Mover), search.Query{Start: u.places(1)[0], Goals: u.places(1)}
		free, freeErr := s.Find(t.Context(), q)
		q.Avoid = u.points(1 + u.rng.IntN(5))
		route, err := s.Find(t.Context(), q)
		if err == nil && (freeErr != nil || route.Cost < free.Cost-1e-9) {
			return fmt.Errorf("mover %+v, %+v: got %v, but %v and %w with nothing avoided", u.Mover, q, route, free, freeErr)
		}
		counts[fmt.Sprint(freeErr == nil, err == nil)]++
		return nil
	})
	checkMix(t, counts, 100, "true true", "true false", "false false")
}

func TestAFieldLeadsEachAvoidedUnitAsFindDoes(t *testing.T) {
	var field search.FlowField
	steps := 0
	eachUnit(t, 300, 10, func(u *unit, s *search.Searcher) error {
		goals, units := u.places(2), u.places(8)
		if u.Size > 1 || u.Step != nil || s.FlowInto(t.Context(), &field, search.FlowQuery{Goals: goals, Avoid: units}) != nil {
			return nil
		}
		for _, p := range units {
			route, err := s.Find(t.Context(), search.Query{Start: p, Goals: goals, Avoid: units})
			cost, ok := field.At(p)
			next, moves := field.Next(p)
			if ok != (err == nil) || !same(cost, route.Cost) || moves && slices.Contains(units, next) {
				return fmt.Errorf("from %v among %v to %v: the field gives %v by %v, but Find %v", p, units, goals, cost, next, route)
			}
			steps += route.Steps()
		}
		return nil
	})
	if steps < 1000 {
		t.Errorf("only %d steps were compared", steps)
	}
}

func TestABudgetCutsTheRealRoute(t *testing.T) {
	counts := map[string]int{}
	eachUnit(t, 500, 10, func(u *unit, s *search.Searcher) error {
		q := u.randomQuery()
		whole, wholeErr := s.Find(t.Context(), q)
		budget := float64(u.rng.IntN(12)) / 2
		q.Budget = &budget
		part, err := s.Find(t.Context(), q)
		if (err == nil) != (wholeErr == nil) {
			return fmt.Errorf("%+v: the error is %w, but without a budget %w", q, err, wholeErr)
		} else if err != nil {
			return nil
		}
		u.apply(q)
		g, isCut := u.graph(), len(part.Path) < len(whole.Path)
		counts[fmt.Sprint(isCut, budget == 0)]++
		if !slices.Equal(part.Path, whole.Path[:len(part.Path)]) || part.Cost > budget || part.Partial != (isCut || whole.Partial) ||
			isCut && g.walkCost(whole.Path[:len(part.Path)+1], q.Facing) <= budget-1e-9 {
			return fmt.Errorf("%+v: a budget of %v cuts %v to %v", q, budget, whole, part)
		}
		return g.checkWalk(part, q.Facing)
	})
	checkMix(t, counts, 20, "true true", "true false", "false false")

	s := search.New(parse(".."))
	for _, budget := range []float64{-1, math.NaN()} {
		if _, err := s.Find(t.Context(), search.Query{Goals: []grid.Point{{}}, Budget: &budget}); err == nil {
			t.Errorf("a budget of %v is accepted", budget)
		}
	}
}

func TestMisuseNamesItsCause(t *testing.T) {
	if _, err := new(search.Index).Route(at(0, 0), at(0, 1)); err == nil || !strings.Contains(err.Error(), "Prepare") {
		t.Errorf("the zero index: got %v", err)
	}
	for want, m := range map[string]search.Mover{
		"Mover.Terrain returned a cost of 0 for row 0, column 0": {Terrain: func(_ grid.Point, tile grid.Tile, _ int) (grid.Tile, int) { return tile, 0 }},
		"Mover.Step returned a cost of 0 for row 0, column 1":    {Step: func(_, _ grid.Point, _ int) (int, bool) { return 0, true }},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got the panic %q, want %q", got, want)
				}
			}()
			_, _ = newSearcher(t, parse(".."), m).Route(at(0, 0), at(0, 1))
		}()
	}
}

func TestAPendingRouteCountsItsRestarts(t *testing.T) {
	g, door := newGrid(t, 40, 3), at(0, 1)
	pending := search.New(g).Begin(search.Query{Start: at(1, 0), Goals: []grid.Point{at(1, 39)}})
	for frame := range 6 {
		if _, done, _ := pending.Continue(4); done || pending.Restarts() != min(frame, 3) {
			t.Fatalf("in frame %d: done %v after %d restarts", frame, done, pending.Restarts())
		}
		if frame < 3 {
			g.Set(door, ^g.At(door))
		}
	}
}

func TestManyCellsToAvoidNearAndFar(t *testing.T) {
	counts := map[string]int{}
	eachUnit(t, 60, 44, func(u *unit, s *search.Searcher) error {
		q := u.randomQuery()
		q.Goals, q.Avoid = q.Goals[:1], u.points(30)
		if u.oneIn(2) {
			q.Goals[0] = q.Start.Add(at(u.rng.IntN(9)-4, u.rng.IntN(9)-4)).Mod(u.Width(), u.Height())
		}
		for i := range 2 * u.rng.IntN(12) { // a fence, which makes some routes go a long way round
			q.Avoid = append(q.Avoid, q.Start.Add(at((1-i%2*2)*i/2, 1)))
		}
		route, err := s.Find(t.Context(), q)
		sort, err := u.checkAnswer(q, route, err)
		counts[sort]++
		if route.Steps() > 16 {
			counts["a long way"]++
		}
		return err
	})
	checkMix(t, counts, 5, "route", "partial", "no path", "a long way")
}

func TestFarCellsToAvoidCostNoWork(t *testing.T) {
	g := newGrid(t, 256, 256)
	q := search.Query{Start: at(5, 5), Goals: []grid.Point{at(5, 8)}}
	for i := range 200 {
		q.Avoid = append(q.Avoid, at(50+i, 50+i%7*20))
	}
	s := newSearcher(t, g, search.Mover{Size: 3, Diagonal: true})
	for query := range 2 {
		before := s.Work()
		route, err := s.Find(t.Context(), q)
		if spent := s.Work() - before; err != nil || route.Steps() != 3 || query > 0 && spent > 100 {
			t.Errorf("got %v and %v for %d units of work", route, err, spent)
		}
	}
}

func TestARangeHoldsTheCellsOnWhichAMoveCanEnd(t *testing.T) {
	var reach search.DistanceMap
	cells := 0
	eachUnit(t, 400, 12, func(u *unit, s *search.Searcher) error {
		q := search.RangeQuery{Start: u.places(1)[0], Budget: float64(u.rng.IntN(14)) / 2, Avoid: u.points(4), PassThrough: u.points(6)}
		q.Facing, q.PassThrough[0] = u.offsets()[u.rng.IntN(4)], q.Start
		err := s.RangeInto(t.Context(), &reach, q)
		want := map[grid.Point]float64{}
		sound := u.apply(search.Query{Start: q.Start, Avoid: q.Avoid})
		g := u.graph()
		if sound {
			want = g.costs(q.Facing, q.Start)
		}
		covers := func(place, cell grid.Point) bool {
			return slices.ContainsFunc(u.square(place), func(p grid.Point) bool { return u.wrap(p) == cell })
		}
		maps.DeleteFunc(want, func(p grid.Point, cost float64) bool {
			return cost > q.Budget+1e-9 || slices.ContainsFunc(q.PassThrough, func(c grid.Point) bool { return covers(p, c) && !covers(q.Start, c) })
		})
		if got := maps.Collect(reach.All()); (err == nil) != sound || !maps.EqualFunc(got, want, same) {
			return fmt.Errorf("%+v: got %v and %w, want %v", q, got, err, want)
		}
		for p := range u.All() {
			route, ok := reach.RouteTo(p)
			if _, inRange := want[p]; ok != inRange {
				return fmt.Errorf("%+v: to %v there is the route %v", q, p, route)
			} else if !ok {
				continue
			}
			cells++
			if err := g.checkWalk(route, q.Facing); err != nil {
				return err
			}
		}
		return nil
	})
	if cells < 3000 {
		t.Errorf("only %d cells were in range", cells)
	}
}

func TestAQueryWrittenInPlaceAllocatesNothing(t *testing.T) {
	s := newSearcher(t, newGrid(t, 64, 64), search.Mover{Diagonal: true})
	var route search.Route
	ask := func() {
		route, _ = s.FindInto(t.Context(), route.Path, search.Query{
			Goals: []grid.Point{at(40, 40)}, Avoid: []grid.Point{at(20, 20)}, Budget: new(30.0),
		})
	}
	ask()
	if allocs := testing.AllocsPerRun(5, ask); allocs != 0 || !route.Partial {
		t.Errorf("%v allocations for %v", allocs, route)
	}
}
