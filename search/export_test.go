package search

import (
	"context"
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/hierarchy"
)

// ByEachMethod answers a query by every method that suits it, under the method's name.
// A Route with no Path stands for none.
func (s *Searcher) ByEachMethod(start grid.Point, goals []grid.Point) map[string]Route {
	routes, store := map[string]Route{}, s.store()
	routes["A*"], _ = s.aStar(nil, start, goals, anyRoute())
	routes["states"], _ = s.stateRoute(nil, Query{Start: start}, goals, anyRoute())
	routes["jump"], _ = s.jump(nil, start, goals, anyRoute())
	if !s.Diagonal {
		routes["straight"], _ = s.straightRoute(nil, start, goals, anyRoute())
	}
	if !s.Diagonal && store.IsUniform() {
		routes["waves"], _ = s.stableWaveRoute(nil, start, goals, anyRoute())
	}
	if store.IsUniform() && !s.Diagonal && len(goals) == 1 {
		d := s.detourSearch(0)
		d.reset(store, &s.meter, start, goals[0])
		routes["detours"] = Route{}
		for more := true; more; more = d.nextLevel() {
			if d.spread() {
				routes["detours"] = d.route(nil)
				break
			}
		}
	}
	return routes
}

// PrepareEach makes an index of each method, whether or not it pays, and the one that Prepare chooses.
func (s *Searcher) PrepareEach() (map[string]*Index, error) {
	indexes := map[string]*Index{}
	for name, build := range map[string]func(*preparation) error{
		"hierarchy": func(p *preparation) error {
			return p.buildHierarchy(hierarchy.Budget{Bytes: math.MaxInt32, Work: math.MaxInt32})
		},
		"landmarks": (*preparation).buildLandmarks,
		"plain":     func(p *preparation) error { p.methods.reach = p.reach; return nil },
		"chosen":    (*preparation).chooseMethods,
	} {
		var err error
		if indexes[name], err = s.prepare(context.Background(), nil, build); err != nil {
			return nil, err
		}
	}
	return indexes, nil
}

// Method names the method of x.
func (x *Index) Method() string {
	switch {
	case x.methods.hierarchy != nil:
		return "hierarchy"
	case x.methods.landmarks != nil:
		return "landmarks"
	}
	return "plain"
}

// Age makes s as if it had answered so many queries that its counters are about to wrap.
func (s *Searcher) Age() { workspace(&s.jumpSearch).base = math.MaxInt32 - 100 }

// Work returns all the work that s has done.
func (s *Searcher) Work() int64 { return s.meter.Spent() }
