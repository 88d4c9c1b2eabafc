package main

import (
	"context"
	"fmt"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// smallChanges shows what a second goal, or a few costly cells, add to the time of a route.
func smallChanges(s *suite) error {
	s.heading("A small change to the query or the map", "Map", "Plain route", "Two goals", "One costly cell", "Ten costly cells")
	for _, l := range []testMap{
		s.testMap("9% walls, 256", scattered(256, 0.09)),
		s.testMap("rooms of 7x7", rooms(512, 7)),
		s.testMap("landscape", landscape(512)),
		s.testMap("corridors 1 wide", corridors(512, 1)),
	} {
		for _, diagonal := range []bool{false, true} {
			name, solvers := l.name, []solver{router(l, diagonal), twoGoals(l, diagonal), router(withCostlyCells(l, 1), diagonal), router(withCostlyCells(l, 10), diagonal)}
			if diagonal {
				name += ", eight-way"
			}
			for i := range solvers {
				solvers[i].answer = noAnswer // the changes are meant to alter it
			}
			results, err := s.measure(len(l.queries), solvers...)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			plain := results[0]
			s.row(name, formatTime(plain.time), formatGrowth(plain, results[1]), formatGrowth(plain, results[2]), formatGrowth(plain, results[3]))
		}
	}
	return nil
}

// twoGoals gives each query the goal of the next one too.
func twoGoals(l testMap, diagonal bool) solver {
	searcher := newSearcher(l.grid, search.Mover{Diagonal: diagonal})
	var route search.Route
	var goals [2]grid.Point
	return solver{name: "clew", run: func(task int) (err error) {
		goals = [2]grid.Point{l.queries[task].to, l.queries[(task+1)%len(l.queries)].to}
		route, err = searcher.FindInto(context.Background(), route.Path, search.Query{Start: l.queries[task].from, Goals: goals[:]})
		return err
	}}
}

func withCostlyCells(l testMap, count int) testMap {
	l.grid = l.grid.Clone()
	for rng := newRand(); count > 0; {
		if p := randomCell(l.grid, rng); l.grid.At(p) == grid.Floor {
			l.grid.SetCost(p, 5)
			count--
		}
	}
	return l
}

// patchRoutes has costs as terrain has them.
func patchRoutes(s *suite) error {
	c := s.compare("Routes with costs in patches")
	for _, l := range []testMap{
		s.testMap("open ground", withPatches(newGrid(512, 512))),
		s.testMap("landscape", withPatches(landscape(512))),
		s.testMap("rooms of 7x7", withPatches(rooms(512, 7))),
	} {
		if err := c.add(l.name, len(l.queries), router(l, false), newGruidMap(l, false).aStar()); err != nil {
			return err
		}
		if err := c.add(l.name+", eight-way", len(l.queries), router(l, true), newGruidMap(l, true).aStar()); err != nil {
			return err
		}
	}
	c.addMean()
	return nil
}
