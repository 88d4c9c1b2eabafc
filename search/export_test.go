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
	routes, g, r := map[string]Route{}, s.current(), &s.router
	store, target := g.store(), targetOf(g, goals)
	routes["A*"], _ = workspace(&r.aStar).route(g, nil, start, goals, &target, anyRoute())
	routes["states"], _ = workspace(&r.states).route(g, nil, Query{Start: start}, goals, anyRoute())
	routes["jump"], _ = workspace(&r.jump).route(g, nil, start, goals, &target, anyRoute())
	if !s.Diagonal {
		routes["straight"], _ = r.straightRoute(g, nil, start, goals, anyRoute())
	}
	if !s.Diagonal && store.IsUniform() {
		routes["waves"], _ = r.waves.route(g, nil, start, goals, anyRoute())
	}
	if store.IsUniform() && !s.Diagonal && len(goals) == 1 {
		d := r.race.search(0)
		d.reset(store, &g.meter, start, goals[0])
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
		indexes[name], err = s.prepare(context.Background(), nil, build)
		if err != nil {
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

// Work returns all the work that s has done.
func (s *Searcher) Work() int64 { return s.graph.meter.Spent() }
