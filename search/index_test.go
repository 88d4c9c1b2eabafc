package search_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// paint gives some rectangles of w one cost each, or makes them wall.
func (w *world) paint(rectangles int, costs ...int) {
	for range rectangles {
		corner, width, height, cost := w.point(), 1+w.rng.IntN(12), 1+w.rng.IntN(12), costs[w.rng.IntN(len(costs))]
		for p := range w.All() {
			if in := p.Sub(corner).In(width, height); in && cost == 0 {
				w.Set(p, grid.Wall)
			} else if in {
				w.SetCost(p, cost)
			}
		}
	}
}

// checkIndexes holds an index of each method against Dijkstra, from a few starts to many goals.
func (w *world) checkIndexes(s *search.Searcher) error {
	starts, goals := w.ends(3), w.ends(60)
	indexes, err := s.PrepareEach()
	if err != nil {
		return err
	}
	for _, start := range starts {
		costs := w.dijkstra(start)
		for i := range goals {
			some, want := goals[i:min(i+1+i%4/3*2, len(goals))], math.Inf(1)
			for _, goal := range some {
				if cost, ok := costs[goal]; ok {
					want = min(want, cost)
				}
			}
			for name, index := range indexes {
				route, err := index.Route(start, some...)
				switch {
				case name != "chosen" && index.Method() != name:
					err = errors.New("the method is " + index.Method())
				case errors.Is(err, search.ErrNoPath) && math.IsInf(want, 1):
					continue
				case err == nil && math.Abs(route.Cost-want) > 1e-8+want*1e-12:
					err = fmt.Errorf("the cost is %v", route.Cost)
				case err == nil:
					err = w.checkRoute(route, []grid.Point{start}, some)
				}
				if err != nil {
					return fmt.Errorf("%s, from %v to %v, which costs %v: %w", name, start, some, want, err)
				}
			}
		}
	}
	return nil
}

func TestIndexAgreesWithDijkstra(t *testing.T) {
	eachWorld(t, 60, 40, func(w *world, s *search.Searcher) error {
		w.paint(w.rng.IntN(3), 0, 0, 2, 500)
		return w.checkIndexes(s)
	})
}

// randomWorld is a square with shares of walls, of other tiles and of costs.
func randomWorld(t *testing.T, side int, walls, shapes, costs float64) (*world, *search.Searcher) {
	w := &world{newGrid(t, side, side), rand.New(rand.NewPCG(1, 2)), true, walls, shapes, costs}
	for p := range w.All() {
		w.edit(p)
	}
	s := search.New(w.Grid)
	s.Diagonal = true
	return w, s
}

func TestIndexOverLongRuns(t *testing.T) {
	for seed, size := range [][2]int{{700, 5}, {5, 700}, {300, 140}, {140, 300}} {
		w := &world{Grid: newGrid(t, size[0], size[1]), rng: rand.New(rand.NewPCG(uint64(seed), 3)), diagonal: seed != 3}
		w.paint(3, 0)
		s := search.New(w.Grid)
		s.Diagonal = w.diagonal
		if err := w.checkIndexes(s); err != nil {
			t.Fatal(size, err)
		}
	}
}

func TestIndexIsASharedSnapshotThatAllocatesNothing(t *testing.T) {
	w, s := randomWorld(t, 48, 0.2, 0.05, 0.1)
	ends := append(w.ends(40), grid.Point{Row: -1})
	indexes, err := s.PrepareEach()
	if err != nil {
		t.Fatal(err)
	}
	var costs []float64
	var errs []error
	for _, goal := range ends {
		route, err := s.Route(ends[0], goal)
		costs, errs = append(costs, route.Cost), append(errs, err)
	}
	w.paint(50, 0, 7)
	for name, index := range indexes {
		var group sync.WaitGroup
		for range 4 {
			group.Go(func() {
				for i, goal := range ends {
					if route, err := index.Route(ends[0], goal); route.Cost != costs[i] || !reflect.DeepEqual(err, errs[i]) {
						t.Errorf("%s, to %v: got %v and %v, want %v and %v", name, goal, route.Cost, err, costs[i], errs[i])
					}
				}
			})
		}
		group.Wait()
		var route search.Route
		if allocs := testing.AllocsPerRun(1, func() {
			for _, goal := range ends[:len(ends)-1] {
				route, _ = index.RouteInto(route.Path, ends[0], goal)
			}
		}); allocs > 0 {
			t.Errorf("%s: warm queries allocate %v times", name, allocs)
		}
	}
}

func TestIndexKeepsAMoversRules(t *testing.T) {
	w, _ := randomWorld(t, 30, 0.04, 0.02, 0.1)
	s, err := search.NewFor(w.Grid, search.Mover{Diagonal: true, Size: 2, Terrain: func(_ grid.Point, tile grid.Tile, cost int) (grid.Tile, int) {
		return tile, min(cost, 4)
	}})
	if err != nil {
		t.Fatal(err)
	}
	index, err := s.Prepare(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for range 300 {
		start, goal := w.point(), w.point()
		got, gotErr := index.Route(start, goal)
		if want, wantErr := s.Route(start, goal); got.Cost != want.Cost || !reflect.DeepEqual(gotErr, wantErr) {
			t.Fatalf("from %v to %v: got %v and %v, want %v and %v", start, goal, got.Cost, gotErr, want.Cost, wantErr)
		}
	}
	if s, err = search.NewFor(w.Grid, search.Mover{TurnCost: 1}); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Prepare(t.Context(), nil); err == nil {
		t.Error("a cost for turning was ignored")
	}
}

func TestPrepareReportsProgressAndStops(t *testing.T) {
	for _, costs := range []float64{0, 0.5} {
		_, s := randomWorld(t, 64, 0.02, 0, costs)
		var shares []float64
		if _, err := s.Prepare(t.Context(), func(done float64) { shares = append(shares, done) }); err != nil {
			t.Fatal(err)
		}
		if len(shares) < 4 || shares[0] != 0 || shares[len(shares)-1] != 1 || !slices.IsSorted(shares) {
			t.Fatalf("progress is %v", shares)
		}
		for stopAt := range len(shares) - 1 {
			ctx, cancel := context.WithCancel(t.Context())
			calls := 0
			index, err := s.Prepare(ctx, func(float64) {
				calls++
				if calls > stopAt {
					cancel()
				}
			})
			cancel()
			if index != nil || !errors.Is(err, context.Canceled) || calls > stopAt+3 {
				t.Fatalf("stopped at report %d: got %v after %d reports", stopAt, err, calls)
			}
		}
	}
}

func TestPrepareDoesWhatPaysWithinItsMemory(t *testing.T) {
	const side = 160
	liveBytes := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	for _, c := range []struct {
		method       string
		walls, costs float64
		corridors    int
		diagonal     bool
	}{
		{method: "hierarchy", corridors: 3, diagonal: true},
		{method: "landmarks", walls: 0.1, costs: 0.6},
		{method: "plain", walls: 0.15},
	} {
		w, s := randomWorld(t, side, c.walls, 0, c.costs)
		s.Diagonal = c.diagonal
		if c.corridors > 0 {
			w.divide(0, 0, side, side, c.corridors)
		}
		before := liveBytes()
		index, err := s.Prepare(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		if kept := liveBytes() - before; index.Method() != c.method || kept > 100*side*side {
			t.Errorf("%+v: got %s, with %d bytes a cell", c, index.Method(), kept/side/side)
		}
		runtime.KeepAlive(s)
	}
}
