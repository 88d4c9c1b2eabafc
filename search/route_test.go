package search_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

func TestEveryMethodFindsTheCheapestRoute(t *testing.T) {
	found := map[string]int{}
	ask := func(w *world, s *search.Searcher) error {
		start, questions := w.ends(1), [][]grid.Point{w.ends(1), w.ends(1), w.ends(1), w.ends(4), w.ends(20)}
		w.paint(w.rng.IntN(16)/15, 2, 9)
		costs := w.dijkstra(start...)
		for _, goals := range questions {
			routes := s.ByEachMethod(start[0], goals)
			chosen, err := s.Route(start[0], goals...)
			if errors.Is(err, search.ErrNoPath) != (len(chosen.Path) == 0) {
				return fmt.Errorf("from %v to %v: got %v and %w", start, goals, chosen, err)
			}
			routes["Route"] = chosen
			for method, route := range routes {
				if err := w.checkCheapest(route, costs, start, goals); err != nil {
					return fmt.Errorf("%s, from %v to %v: %w", method, start, goals, err)
				}
				found[method] += min(route.Steps(), 1)
			}
		}
		return nil
	}
	eachWorld(t, 500, 20, ask)
	eachWorld(t, 60, 100, ask)
	for _, method := range []string{"Route", "A*", "states", "jump", "straight", "waves", "detours"} {
		if found[method] < 1000 {
			t.Errorf("%s found only %d routes", method, found[method])
		}
	}
}

func TestAFewCostlyCellsOnTheShortestRoute(t *testing.T) {
	eachWorld(t, 100, 50, func(w *world, s *search.Searcher) error {
		for p := range w.All() {
			w.SetCost(p, 1)
		}
		start, goals := w.ends(1), w.ends(2)
		route, err := s.Route(start[0], goals...)
		for tries := 0; err == nil && tries < 3; tries++ {
			w.SetCost(route.Path[w.rng.IntN(len(route.Path))], []int{2, 3, 4, 9, 500}[w.rng.IntN(5)])
			route, _ = s.Route(start[0], goals...)
			if err := w.checkCheapest(route, w.dijkstra(start...), start, goals); err != nil {
				return err
			}
			for _, most := range []float64{route.Cost, route.Cost - 0.5} {
				got, err := s.Find(t.Context(), search.Query{Start: start[0], Goals: goals, MaxCost: most})
				if most > 0 && ((most == route.Cost) != (err == nil) || err == nil && !same(got.Cost, route.Cost)) {
					return fmt.Errorf("within %v: got %+v and %w, though the cheapest route costs %v", most, got, err, route.Cost)
				}
			}
		}
		return nil
	})
}

func (w *world) checkCheapest(route search.Route, costs map[grid.Point]float64, start, goals []grid.Point) error {
	want := math.Inf(1)
	for _, goal := range goals {
		if cost, ok := costs[goal]; ok {
			want = min(want, cost)
		}
	}
	if math.IsInf(want, 1) && route.Path == nil {
		return nil
	}
	if !same(route.Cost, want) || route.Partial {
		return fmt.Errorf("got %+v, want cost %v", route, want)
	}
	return w.checkRoute(route, start, goals)
}

func TestRouteDoesNotDependOnEarlierQueries(t *testing.T) {
	eachWorld(t, 150, 50, func(w *world, used *search.Searcher) error {
		start, goals := w.ends(1)[0], w.ends(2)
		fresh := search.New(w.Grid)
		fresh.Diagonal = w.diagonal
		got, _ := used.Route(start, goals...)
		if want, _ := fresh.Route(start, goals...); !reflect.DeepEqual(got, want) {
			return fmt.Errorf("a used searcher gives %v, and a fresh one %v", got, want)
		}
		return nil
	})
}

// draw makes a grid from a picture, and returns it with the cells marked S and G.
func draw(t *testing.T, picture string) (g *grid.Grid, start grid.Point, goals []grid.Point) {
	t.Helper()
	rows := strings.Fields(picture)
	g = newGrid(t, len(rows[0]), len(rows))
	for row, line := range rows {
		for col, c := range line {
			switch p := (grid.Point{Row: row, Col: col}); c {
			case '#':
				g.Set(p, grid.Wall)
			case '^', 'v', '<', '>':
				g.Set(p, grid.OneWay(grid.Dir(strings.IndexRune("^v<>", c))))
			case '~':
				g.SetCost(p, 4)
			case 'S':
				start = p
			case 'G':
				goals = append(goals, p)
			}
		}
	}
	return g, start, goals
}

func TestRoutesAsPictures(t *testing.T) {
	// The route must enter exactly the cells marked *, and then a goal.
	for name, c := range map[string]struct {
		diagonal bool
		cost     float64
		picture  string
	}{
		"round an arrow": {false, 4, `
			S<G
			***`},
		"round a marsh": {false, 4, `
			S~G
			***`},
		"to the goal that is nearest on foot": {false, 3, `
			G#S**G
			.#.###
			...###`},
		"without cutting a corner": {true, 4 + math.Sqrt2, `
			S.###
			.***#
			###*G`},
	} {
		t.Run(name, func(t *testing.T) {
			g, start, goals := draw(t, c.picture)
			s := search.New(g)
			s.Diagonal = c.diagonal
			route, err := s.Route(start, goals...)
			if err != nil || route.Cost != c.cost || route.Steps() != strings.Count(c.picture, "*")+1 {
				t.Fatalf("got %v, %v; want cost %v", route, err, c.cost)
			}
			for _, p := range route.Path[1:route.Steps()] {
				if strings.Fields(c.picture)[p.Row][p.Col] != '*' {
					t.Errorf("the route strays to %v", p)
				}
			}
		})
	}
}

func TestBadEndsAreNotNoPath(t *testing.T) {
	g, start, goals := draw(t, "S#G")
	s := search.New(g)
	for _, want := range []search.EndError{{At: grid.Point{Col: 1}}, {At: grid.Point{Row: -1}, Outside: true}} {
		for name, ask := range map[string]func() error{
			"Route from": func() error { _, err := s.Route(want.At, start); return err },
			"Route to":   func() error { _, err := s.Route(start, start, want.At); return err },
			"Closest":    func() error { _, err := s.Closest(start, want.At); return err },
			"Distances":  func() error { _, err := s.Distances(want.At); return err },
			"Fill":       func() error { _, err := s.Fill(want.At); return err },
			"FillTo":     func() error { _, err := s.FillTo(want.At); return err },
		} {
			if got, ok := errors.AsType[*search.EndError](ask()); !ok || *got != want {
				t.Errorf("%s: got %v, want %v", name, got, &want)
			}
		}
	}
	if _, err := s.Route(start, goals...); !errors.Is(err, search.ErrNoPath) {
		t.Errorf("behind a wall: got %v, want ErrNoPath", err)
	}
}

func TestQuestionsAboutNothing(t *testing.T) {
	g, start, _ := draw(t, "S..")
	s := search.New(g)
	if _, err := s.Closest(start); !errors.Is(err, search.ErrNoPath) {
		t.Errorf("with no goal: got %v, want ErrNoPath", err)
	}
	if other, found := s.Other(search.Route{}); found {
		t.Errorf("beside no route: got %v", other)
	}
	filled, err := s.Fill()
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range []*search.Region{filled, {}} {
		if r.Len() != 0 || r.Contains(start) || len(slices.Collect(r.All())) != 0 {
			t.Errorf("a region from no source holds cells")
		}
	}
	for _, radius := range []float64{-1, math.NaN()} {
		m, err := s.DistancesWithin(radius, start)
		if _, ok := m.At(start); err != nil || ok {
			t.Errorf("within %v: reached %v, error %v", radius, ok, err)
		}
	}
}

func TestTheDearestCellsStillAddUpExactly(t *testing.T) {
	const side = 40
	w := &world{Grid: newGrid(t, side, side)}
	for p := range w.All() {
		w.SetCost(p, grid.MaxCost)
	}
	s := search.New(w.Grid)
	s.Diagonal = true
	route, err := s.Route(grid.Point{}, grid.Point{Row: side - 1, Col: side - 1})
	if want := (side - 1) * grid.MaxCost * math.Sqrt2; err != nil || math.Abs(route.Cost/want-1) > 2e-12 {
		t.Errorf("got %v, %v; want %v", route.Cost, err, want)
	}
}

func mazeWorld(t *testing.T, side, corridor int) *world {
	t.Helper()
	w := &world{Grid: newGrid(t, side, side), rng: rand.New(rand.NewPCG(1, 1))}
	w.divide(0, 0, side, side, corridor)
	return w
}

// eachMaze runs a test on grids that between them call for every method.
func eachMaze(t *testing.T, test func(t *testing.T, w *world, queries [][2]grid.Point)) {
	t.Helper()
	for _, corridor := range []int{1, 2, 30} {
		for _, extra := range []string{"plain", "diagonal", "arrow", "costs"} {
			t.Run(fmt.Sprint(corridor, " wide, ", extra), func(t *testing.T) {
				w := mazeWorld(t, 123, corridor)
				w.diagonal = extra == "diagonal"
				queries := make([][2]grid.Point, 6)
				for i := range queries {
					for q := &queries[i]; q[0] == q[1] || w.At(q[0]) == grid.Wall || w.At(q[1]) == grid.Wall; {
						*q = [2]grid.Point{w.point(), w.point()}
					}
				}
				switch extra {
				case "arrow":
					w.Set(grid.Point{}, grid.OneWay(grid.Right))
				case "costs":
					w.SetCost(queries[0][1], grid.MaxCost)
				}
				test(t, w, queries)
			})
		}
	}
}

func TestWarmQueriesAllocateNothing(t *testing.T) {
	eachMaze(t, func(t *testing.T, w *world, queries [][2]grid.Point) {
		s := search.New(w.Grid)
		s.Diagonal = w.diagonal
		var route search.Route
		var region search.Region
		ask := func() {
			for _, q := range queries {
				w.Set(q[0], grid.Wall)
				w.Set(q[0], grid.Floor)
				var err error
				route, err = s.RouteInto(route.Path, q[0], q[1])
				if err := errors.Join(err, s.FillInto(&region, q[0])); err != nil {
					t.Fatal(err)
				}
			}
		}
		ask()
		if allocs := testing.AllocsPerRun(2, ask); allocs != 0 {
			t.Errorf("%v allocations", allocs)
		}
	})
}

// Under the race detector this also shows that a query writes nothing to the grid.
func TestGoroutinesShareAGrid(t *testing.T) {
	eachMaze(t, func(t *testing.T, w *world, queries [][2]grid.Point) {
		var answers [3][]float64
		var group sync.WaitGroup
		for i := range answers {
			group.Go(func() {
				s := search.New(w.Grid)
				s.Diagonal = w.diagonal
				for _, q := range queries {
					route, routeErr := s.Route(q[0], q[1])
					region, fillErr := s.Fill(q[0])
					if err := errors.Join(routeErr, fillErr); err != nil {
						t.Error(err)
						return
					}
					other, _ := s.Other(route)
					answers[i] = append(answers[i], route.Cost, other.Cost, float64(region.Len()))
				}
			})
		}
		group.Wait()
		if !slices.Equal(answers[0], answers[1]) || !slices.Equal(answers[0], answers[2]) {
			t.Errorf("the goroutines disagree: %v", answers)
		}
	})
}
