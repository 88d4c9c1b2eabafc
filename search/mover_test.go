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

func (u *unit) randomQuery() search.Query {
	q := search.Query{Start: u.places(1)[0], Goals: u.places(3), AllowBlocked: u.oneIn(3), Closest: u.oneIn(3), Stable: u.oneIn(3)}
	if q.AllowBlocked {
		q.Start, q.Goals = u.point(), u.points(1+u.rng.IntN(2))
	}
	if u.oneIn(3) {
		q.Avoid = append(u.points(u.rng.IntN(8)), []grid.Point{q.Start, q.Goals[0]}[:u.rng.IntN(3)]...)
	}
	if u.oneIn(2) {
		q.Facing = u.offsets()[u.rng.IntN(len(u.offsets()))]
	}
	if u.oneIn(4) {
		q.MaxCost = float64(1+u.rng.IntN(20)) / 2
	}
	return q
}

// gap returns the squared distance from p to the nearest goal, as the crow flies.
func (u *unit) gap(p grid.Point, goals []grid.Point) int {
	least := math.MaxInt
	for _, goal := range goals {
		rows, cols := max(p.Row-goal.Row, goal.Row-p.Row), max(p.Col-goal.Col, goal.Col-p.Col)
		if u.Wrap&search.TopBottom != 0 {
			rows = min(rows, u.Height()-rows)
		}
		if u.Wrap&search.LeftRight != 0 {
			cols = min(cols, u.Width()-cols)
		}
		least = min(least, rows*rows+cols*cols)
	}
	return least
}

// checkAnswer holds an answer to q against the plain search, and says what sort of answer it is.
func (u *unit) checkAnswer(q search.Query, route search.Route, err error) (string, error) {
	u.changed = nil
	if !u.apply(q) {
		if _, ok := errors.AsType[*search.EndError](err); !ok {
			return "", fmt.Errorf("%+v: got %v and %w, want an EndError", q, route, err)
		}
		return "bad end", nil
	}
	g := u.graph()
	costs := g.costs(q.Facing, q.Start)
	maps.DeleteFunc(costs, func(_ grid.Point, cost float64) bool { return q.MaxCost != 0 && cost > q.MaxCost+1e-9 })
	var ends []grid.Point
	for _, goal := range q.Goals {
		ends = append(ends, g.endsFor(goal, q.AllowBlocked)...)
	}
	ends = slices.DeleteFunc(ends, func(p grid.Point) bool { _, ok := costs[p]; return !ok })
	sort := "route"
	if len(ends) == 0 && q.Closest {
		sort, ends = "partial", slices.Collect(maps.Keys(costs))
		least := u.gap(slices.MinFunc(ends, func(a, b grid.Point) int { return u.gap(a, q.Goals) - u.gap(b, q.Goals) }), q.Goals)
		ends = slices.DeleteFunc(ends, func(p grid.Point) bool { return u.gap(p, q.Goals) > least })
	}
	if len(ends) == 0 {
		if !errors.Is(err, search.ErrNoPath) {
			return "", fmt.Errorf("%+v: got %v and %w, want no path", q, route, err)
		}
		return "no path", nil
	}
	want := math.Inf(1)
	for _, p := range ends {
		want = min(want, costs[p])
	}
	if err != nil || !same(route.Cost, want) || route.Path[0] != q.Start || !slices.Contains(ends, route.Path[route.Steps()]) || route.Partial != (sort == "partial") {
		return "", fmt.Errorf("%+v: got %+v and %w, want a %s at cost %v to one of %v", q, route, err, sort, want, ends)
	}
	return sort, g.checkWalk(route, q.Facing)
}

func checkMix(t *testing.T, counts map[string]int, least int, sorts ...string) {
	t.Helper()
	for _, sort := range sorts {
		if counts[sort] < least {
			t.Errorf("too few of %q among %v", sort, counts)
		}
	}
}

func TestEveryMixOfRulesFindsTheCheapestRoute(t *testing.T) {
	counts := map[string]int{}
	ask := func(u *unit, s *search.Searcher) error {
		q := u.randomQuery()
		route, err := s.Find(t.Context(), q)
		sort, err := u.checkAnswer(q, route, err)
		counts[sort]++
		return err
	}
	eachUnit(t, 900, 10, ask)
	eachUnit(t, 40, 30, ask)
	checkMix(t, counts, 100, "route", "partial", "no path", "bad end")
}

func TestAPendingRouteIsRightForTheGridAsItEnds(t *testing.T) {
	counts := map[string]int{}
	eachUnit(t, 250, 14, func(u *unit, s *search.Searcher) error {
		q := u.randomQuery()
		pending := s.Begin(q)
		for calls := 0; ; calls++ {
			route, done, err := pending.Continue(1 + u.rng.IntN(6))
			if done {
				sort, err := u.checkAnswer(q, route, err)
				if calls > 2 {
					counts[sort]++
				}
				return err
			}
			if calls < 12 {
				u.edit(u.point())
				_, _ = s.Find(t.Context(), u.randomQuery())
			}
		}
	})
	checkMix(t, counts, 20, "route", "partial", "no path")
}

func TestAPendingRouteWorksALittleAtATime(t *testing.T) {
	w := mazeWorld(t, 200, 2)
	w.SetCost(at(0, 1), 2)
	s, far := search.New(w.Grid), at(199, 199)
	q := search.Query{Start: at(0, 0), Goals: []grid.Point{at(100, 100)}}
	want, err := s.Find(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	// Edits in a corner that is walled off must not start it again.
	for _, p := range around(far) {
		if w.Contains(p) {
			w.Set(p, grid.Wall)
		}
	}
	pending := s.Begin(q)
	for calls := range 1000 {
		before := s.Work()
		route, done, err := pending.Continue(100)
		if spent := s.Work() - before; spent > 100 || err != nil {
			t.Fatalf("a call did %d units of work, with error %v", spent, err)
		}
		if done {
			if route.Cost != want.Cost || calls < 10 {
				t.Errorf("after %d calls the cost is %v, want %v", calls, route.Cost, want.Cost)
			}
			return
		}
		w.SetCost(far, 1+calls%2)
	}
	t.Error("it never ends")
}

func TestAStableRouteIsTheDistanceMaps(t *testing.T) {
	routes := 0
	check := func(s, fresh *search.Searcher, start grid.Point, goals []grid.Point) error {
		distances, err := s.Distances(start)
		if err != nil {
			return nil
		}
		var want search.Route
		for _, goal := range goals {
			if route, ok := distances.RouteTo(goal); ok && (want.Path == nil || route.Cost < want.Cost-1e-9) {
				want = route
			}
		}
		for _, s := range []*search.Searcher{s, fresh} {
			got, err := s.Find(t.Context(), search.Query{Start: start, Goals: goals, Stable: true})
			if _, badEnd := errors.AsType[*search.EndError](err); !badEnd && (!slices.Equal(got.Path, want.Path) || got.Cost != want.Cost) {
				return fmt.Errorf("from %v to %v: got %v and %w, want %v", start, goals, got, err, want)
			}
			routes += min(got.Steps(), 1)
		}
		return nil
	}
	ask := func(w *world, s *search.Searcher) error {
		start, goals, fresh := w.ends(1)[0], w.ends(6), search.New(w.Grid)
		fresh.Diagonal = w.diagonal
		for range w.rng.IntN(3) { // goals so near that a new searcher never maps the grid
			if p := start.Add(at(w.rng.IntN(7)-3, w.rng.IntN(7)-3)); w.At(p) != grid.Wall {
				goals = append(goals, p)
			}
		}
		return check(s, fresh, start, goals)
	}
	eachWorld(t, 500, 14, ask)
	eachWorld(t, 100, 170, ask)
	eachUnit(t, 400, 12, func(u *unit, s *search.Searcher) error {
		if len(u.Portals) > 0 {
			return nil
		}
		return check(s, s, u.places(1)[0], u.places(4))
	})
	if routes < 3000 {
		t.Errorf("only %d routes were compared", routes)
	}
}

func TestAMoversDistancesFillsAndSteps(t *testing.T) {
	eachUnit(t, 300, 10, func(u *unit, s *search.Searcher) error {
		g, sources, radius := u.graph(), u.places(2), []float64{math.Inf(1), 3, 7.5}[u.rng.IntN(3)]
		sources = slices.DeleteFunc(sources, func(p grid.Point) bool { return !g.fits(p) })
		if len(sources) == 0 {
			return nil
		}
		distances, err := s.DistancesWithin(radius, sources...)
		from, fromErr := s.Fill(sources...)
		to, toErr := s.FillTo(sources...)
		if err := errors.Join(err, fromErr, toErr); err != nil {
			return err
		}
		want := g.costs(grid.Point{}, sources...)
		if err := u.checkRegion(from, func(p grid.Point) bool { _, ok := want[p]; return ok }); err != nil {
			return fmt.Errorf("Fill: %w", err)
		}
		reaches := g.reversed().costs(grid.Point{}, sources...)
		if err := u.checkRegion(to, func(p grid.Point) bool { _, ok := reaches[p]; return ok }); err != nil {
			return fmt.Errorf("FillTo: %w", err)
		}
		maps.DeleteFunc(want, func(_ grid.Point, cost float64) bool { return cost > radius+1e-9 })
		if got := maps.Collect(distances.All()); !maps.EqualFunc(got, want, same) {
			return fmt.Errorf("from %v within %v: got %v, want %v", sources, radius, got, want)
		}
		p, i := u.point(), 0
		for q, cost := range s.Steps(p) {
			i++
			if !slices.ContainsFunc(g.steps[p], func(s step) bool { return s.to == q && same(s.cost, cost) }) {
				return fmt.Errorf("there is no step from %v to %v at %v", p, q, cost)
			}
		}
		if i != len(g.steps[p]) {
			return fmt.Errorf("got %d steps from %v, want %v", i, p, g.steps[p])
		}
		if route, ok := distances.RouteTo(p); ok {
			return g.checkWalk(route, grid.Point{})
		}
		return nil
	})
}

// reversed returns g with every step the other way, which is right for all but turns.
func (g graph) reversed() graph {
	back := graph{g.unit, map[grid.Point][]step{}}
	for p, steps := range g.steps {
		for _, s := range steps {
			back.steps[s.to] = append(back.steps[s.to], step{to: p, cost: s.cost})
		}
	}
	return back
}

func TestAMoversOtherRoute(t *testing.T) {
	counts := map[string]int{}
	eachUnit(t, 900, 4, func(u *unit, s *search.Searcher) error {
		q := u.randomQuery()
		q.MaxCost, q.Closest = 0, false
		route, err := s.Find(t.Context(), q)
		if err != nil {
			return nil
		}
		u.apply(q)
		g := u.graph()
		var ends []grid.Point
		for _, goal := range q.Goals {
			ends = append(ends, g.endsFor(goal, q.AllowBlocked)...)
		}
		if slices.ContainsFunc(route.Path[:route.Steps()], func(p grid.Point) bool { return slices.Contains(ends, p) }) {
			return nil // it leaves a goal by a free portal, so is not among the paths counted
		}
		other, err := s.FindOther(t.Context(), q, route)
		counts[fmt.Sprint(err)]++
		if paths := g.countPaths([]grid.Point{q.Start}, ends); (paths > 1) != (err == nil) {
			return fmt.Errorf("%+v has %d paths, but beside %v there is %v and %w", q, paths, route, other, err)
		}
		if err != nil {
			return nil
		}
		if slices.Equal(other.Path, route.Path) || other.Path[0] != q.Start || !slices.Contains(ends, other.Path[other.Steps()]) {
			return fmt.Errorf("%+v: %v is no other route than %v", q, other, route)
		}
		return g.checkWalk(other, q.Facing)
	})
	checkMix(t, counts, 300, "<nil>", "no path")
}

// countPaths counts the ways to go on to an end with no cell twice, and gives up past one.
func (g graph) countPaths(path, ends []grid.Point) (n int) {
	if slices.Contains(ends, path[len(path)-1]) {
		return 1
	}
	tried := slices.Clone(path)
	for _, s := range g.steps[path[len(path)-1]] {
		if n < 2 && !slices.Contains(tried, s.to) {
			tried = append(tried, s.to)
			n += g.countPaths(append(path, s.to), ends)
		}
	}
	return n
}

func TestRegionsSayWhoReachesWhom(t *testing.T) {
	counts := map[string]int{}
	eachUnit(t, 300, 10, func(u *unit, s *search.Searcher) error {
		regions, err := s.Regions(t.Context())
		if err != nil {
			return err
		}
		g, from, numbers := u.graph(), u.places(1)[0], map[int]bool{}
		there, back := g.costs(grid.Point{}, from), g.reversed().costs(grid.Point{}, from)
		home, _ := regions.At(from)
		for p := range u.All() {
			_, goes := there[p]
			_, returns := back[p]
			goes = goes && g.fits(from)
			region, ok := regions.At(p)
			if ok != g.fits(p) || regions.Reaches(from, p) != goes || ok && g.fits(from) && (region == home) != (goes && returns) {
				return fmt.Errorf("from %v in region %d to %v in region %d: there %v, back %v", from, home, p, region, goes, returns)
			}
			if ok {
				numbers[region] = region < regions.Len()
				counts[fmt.Sprint(goes, returns)]++
			}
		}
		if len(numbers) != regions.Len() || slices.Contains(slices.Collect(maps.Values(numbers)), false) {
			return fmt.Errorf("%d regions have the numbers %v", regions.Len(), numbers)
		}
		return nil
	})
	checkMix(t, counts, 100, "true true", "true false", "false true", "false false")
}

func TestBadRulesAreRefused(t *testing.T) {
	g := parse("...", ".#.")
	for want, m := range map[string]search.Mover{
		"needs diagonal steps":  {Corners: search.OneCorner},
		"needs diagonal":        {DiagonalCostsOne: true},
		"no rule for corners":   {Diagonal: true, Corners: 3},
		"no set of edges":       {Wrap: 4},
		"size of -1":            {Size: -1},
		"turn cost of -1":       {TurnCost: -1},
		"portal 0: a cost":      {Portals: []search.Portal{{Cost: -1}}},
		"portal 1: row 2, colu": {Portals: []search.Portal{{}, {To: at(2, 0)}}},
	} {
		if _, err := search.NewFor(g, m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", m, err, want)
		}
	}
	s, _ := search.NewFor(g, search.Mover{TurnCost: 1, Size: 2})
	if _, err := s.Flow(at(0, 0)); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("a field with turns: got %v", err)
	}
	if _, err := s.FindOther(t.Context(), search.Query{MaxCost: 1}, search.Route{}); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("another route within a cost: got %v", err)
	}
	for want, q := range map[string]search.Query{"cannot face": {Facing: at(1, 1)}, "no room for 2 x 2": {}} {
		if _, err := s.Find(t.Context(), q); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", q, err, want)
		}
	}
}

func TestAFailedQueryKeepsTheBuffer(t *testing.T) {
	s, buf := search.New(parse(".#.")), make([]grid.Point, 3, 8)
	for _, goal := range []grid.Point{at(0, 1), at(0, 2)} {
		route, err := s.RouteInto(buf, at(0, 0), goal)
		found, findErr := s.FindInto(t.Context(), buf, search.Query{Goals: []grid.Point{goal}})
		if err == nil || findErr == nil || len(route.Path)+len(found.Path) != 0 || cap(route.Path) != 8 || cap(found.Path) != 8 {
			t.Errorf("to %v: got %v and %v, with room for %d and %d", goal, err, findErr, cap(route.Path), cap(found.Path))
		}
	}
}

func TestAnUnwrappedPathShowsTheWayOfEachStep(t *testing.T) {
	crossings := 0
	eachUnit(t, 2500, 4, func(u *unit, s *search.Searcher) error {
		q := search.Query{Start: u.places(1)[0], Goals: u.places(1), Facing: u.offsets()[u.rng.IntN(4)]}
		route, err := s.Find(t.Context(), q)
		if err != nil || len(u.Portals) > 0 {
			return nil
		}
		g, path, at, total := u.graph(), s.Unwrap(route.Path, q.Facing), state{q.Start, q.Facing}, 0.0
		for i, p := range path[1:] {
			taken := slices.IndexFunc(g.steps[at.at], func(s step) bool { return s.by == p.Sub(path[i]) && s.to == route.Path[i+1] })
			if taken < 0 {
				return fmt.Errorf("%v is unwrapped to %v", route.Path, path)
			}
			next, cost := g.take(at, g.steps[at.at][taken])
			at, total = next, total+cost
		}
		if !same(total, route.Cost) {
			return fmt.Errorf("%v costs %v, not %v", path, total, route.Cost)
		}
		if !slices.Equal(path, route.Path) {
			crossings++
		}
		return nil
	})
	if crossings < 100 {
		t.Errorf("only %d paths cross an edge", crossings)
	}
}

func TestAMoverOutlivesAResetOfItsGrid(t *testing.T) {
	g := newGrid(t, 40, 40)
	s, _ := search.NewFor(g, search.Mover{Size: 2, Wrap: search.AllEdges, Portals: []search.Portal{{From: at(30, 30), To: at(3, 3), TwoWay: true}}})
	for _, side := range []int{40, 9, 60} {
		if err := g.Reset(side, side); err != nil {
			t.Fatal(err)
		}
		goal := at(3, 3)
		if side > 30 {
			goal = at(30, 30)
		}
		if route, err := s.Route(at(0, 0), goal); err != nil || route.Cost != 6 {
			t.Errorf("on a side of %d: got %v and %v, want a cost of 6", side, route, err)
		}
	}
}

// Portals and the rules for diagonals have fast methods, which need room to show their faults.
func TestPortalsAndCornersAgreeWithTheSearchOverStates(t *testing.T) {
	counts := map[string]int{}
	eachWorld(t, 500, 90, func(w *world, _ *search.Searcher) error {
		u := &unit{world: w, Mover: search.Mover{Diagonal: w.diagonal}}
		w.paint(w.rng.IntN(4), 0, 0, 3)
		if u.Diagonal {
			u.Corners, u.DiagonalCostsOne = search.Corners(w.rng.IntN(3)), w.oneIn(2)
		}
		for range w.rng.IntN(2) * w.rng.IntN(9) {
			u.Portals = append(u.Portals, search.Portal{From: w.point(), To: w.point(), Cost: w.rng.IntN(3), TwoWay: w.oneIn(2)})
		}
		s := newSearcher(t, w.Grid, u.Mover)
		for range 3 {
			q := search.Query{Start: u.places(1)[0], Goals: u.places(2)}
			got, err := s.Find(t.Context(), q)
			want, _, wantErr := s.Begin(q).Continue(math.MaxInt)
			if got.Cost != want.Cost || (err == nil) != (wantErr == nil) {
				return fmt.Errorf("mover %+v, %+v: got %v and %w, want %v and %w", u.Mover, q, got, err, want, wantErr)
			}
			for i := range got.Steps() {
				if _, ok := maps.Collect(s.Steps(got.Path[i]))[got.Path[i+1]]; !ok {
					return fmt.Errorf("mover %+v: step %d of %v is not allowed", u.Mover, i, got)
				}
			}
			counts[fmt.Sprint(len(u.Portals) > 0, err == nil)]++
		}
		return nil
	})
	checkMix(t, counts, 100, "true true", "true false", "false true", "false false")
}
