package search_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/shapes"
	"github.com/clew/clew/search"
)

// A question returns its error, which may be that there is no path.
type question func(context.Context, *search.Searcher, shapes.Map) error

func find(q search.Query) question {
	return func(ctx context.Context, s *search.Searcher, m shapes.Map) error {
		q.Start, q.Goals = m.Start, m.Goals
		_, err := s.Find(ctx, q)
		return err
	}
}

var questions = map[string]question{
	"Route":   find(search.Query{}),
	"Stable":  find(search.Query{Stable: true}),
	"Closest": find(search.Query{Closest: true}),
	"one goal": func(ctx context.Context, s *search.Searcher, m shapes.Map) error {
		m.Goals = m.Goals[:1]
		return find(search.Query{})(ctx, s, m)
	},
	"Other": func(ctx context.Context, s *search.Searcher, m shapes.Map) error {
		q := search.Query{Start: m.Start, Goals: m.Goals, Closest: true}
		route, err := s.Find(ctx, q)
		if err == nil {
			_, err = s.FindOther(ctx, q, route)
		}
		return err
	},
	"Fill": func(ctx context.Context, s *search.Searcher, m shapes.Map) error {
		_, err := s.FillContext(ctx, m.Start)
		if err == nil {
			_, err = s.FillToContext(ctx, m.Goals...)
		}
		return err
	},
	"Distances": func(ctx context.Context, s *search.Searcher, m shapes.Map) error {
		_, err := s.DistancesContext(ctx, math.Inf(1), m.Start)
		return err
	},
	"Flow": func(ctx context.Context, s *search.Searcher, m shapes.Map) error {
		return s.FlowInto(ctx, new(search.FlowField), search.FlowQuery{Goals: append(m.Goals, m.Start)})
	},
	"Regions": func(ctx context.Context, s *search.Searcher, _ shapes.Map) error {
		_, err := s.Regions(ctx)
		return err
	},
}

var movers = map[string]search.Mover{
	"four-way":  {},
	"eight-way": {Diagonal: true},
	"squeezing": {Diagonal: true, Corners: search.AnyCorner, Wrap: search.TopBottom},
	"turning":   {TurnCost: 3},
}

func isAnswer(err error) bool {
	return err == nil || errors.Is(err, search.ErrNoPath) || errors.Is(err, errors.ErrUnsupported)
}

func TestWorkFollowsSize(t *testing.T) {
	const cells = 2500
	for _, shape := range shapes.All() {
		small, large := shape.Make(cells, 1), shape.Make(10*cells, 1)
		for moverName, mover := range movers {
			for name, ask := range questions {
				work := func(m shapes.Map) int64 {
					s, _ := search.NewFor(m.Grid, mover)
					if err := ask(t.Context(), s, m); !isAnswer(err) {
						t.Fatalf("%s, %s, %s: %v", shape.Name, moverName, name, err)
					}
					return s.Work()
				}
				// Less than a unit a cell is cheap, however much luckier the smaller map was.
				if before, after := work(small), work(large); after > 20*before && after > 10*cells {
					t.Errorf("%s, %s, %s: ten times the cells take %d units of work, up from %d", shape.Name, moverName, name, after, before)
				}
			}
		}
	}
}

// Regular obstacles make the ties on which a search may do the same work again and again.
func TestWorkFollowsSizeOnRandomPatterns(t *testing.T) {
	for seed := range uint64(24) {
		for _, diagonal := range []bool{false, true} {
			work := func(cells int) int64 {
				m := shapes.Pattern(cells, seed)
				s := search.New(m.Grid)
				s.Diagonal = diagonal
				if err := questions["Closest"](t.Context(), s, m); err != nil {
					t.Fatal(err)
				}
				return s.Work()
			}
			if before, after := work(8000), work(80_000); after > 20*before && after > 80_000 {
				t.Errorf("seed %d, diagonal %v: ten times the cells take %d units of work, up from %d", seed, diagonal, after, before)
			}
		}
	}
}

// An impatient context ends once it has been looked at so many times.
type impatient struct {
	context.Context
	looks int
}

func (c *impatient) Err() error {
	c.looks--
	if c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestEveryQuestionStopsWithItsContext(t *testing.T) {
	rng, stopped := rand.New(rand.NewPCG(1, 1)), map[string]int{}
	same := func(_ grid.Point, tile grid.Tile, cost int) (grid.Tile, int) { return tile, cost }
	for _, shape := range shapes.All() {
		m := shape.Make(60_000, 1)
		for _, mover := range []search.Mover{{}, {Diagonal: true}, {Terrain: same, Wrap: search.LeftRight}} {
			s, _ := search.NewFor(m.Grid, mover)
			want, wantErr := s.Route(m.Start, m.Goals...)
			s, _ = search.NewFor(m.Grid, mover)
			for name, ask := range questions {
				ctx, before := &impatient{t.Context(), rng.IntN(4)}, s.Work()
				err := ask(ctx, s, m)
				if ended := ctx.looks < 0; errors.Is(err, context.Canceled) != ended || ended && s.Work()-before > 30_000 {
					t.Errorf("%s, %s: got %v after %d units of work; the context ended: %v", shape.Name, name, err, s.Work()-before, ended)
				} else if ended {
					stopped[name]++
				}
			}
			if got, err := s.Route(m.Start, m.Goals...); got.Cost != want.Cost || !errors.Is(err, wantErr) {
				t.Errorf("%s: afterwards the cost is %v and the error %v, want %v and %v", shape.Name, got.Cost, err, want.Cost, wantErr)
			}
		}
	}
	for name := range questions {
		checkMix(t, stopped, 10, name)
	}
}

func TestAShortStableRouteDoesNotPayForTheMap(t *testing.T) {
	g := newGrid(t, 4096, 4096)
	for _, diagonal := range []bool{false, true} {
		s := search.New(g)
		s.Diagonal = diagonal
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		route, err := s.Find(t.Context(), search.Query{Start: at(9, 9), Goals: []grid.Point{at(20, 9)}, Stable: true})
		runtime.ReadMemStats(&after)
		// A byte a cell is reserved for the moves, but hardly any of it is touched.
		if bytes := after.TotalAlloc - before.TotalAlloc; err != nil || route.Steps() != 11 || s.Work() > 100 || bytes > 4096*4096*5/4 {
			t.Errorf("got %v and %v, for %d units of work and %d bytes", route, err, s.Work(), bytes)
		}
	}
}
