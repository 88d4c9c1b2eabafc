package main

import (
	"context"
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

func fourWayRoutes(s *suite) error {
	testMaps, err := s.testMaps()
	if err != nil {
		return err
	}
	c := s.compare("Four-way routes")
	for _, l := range testMaps {
		peer := newGruidMap(l, false)
		if err := c.add(l.name, len(l.queries), router(l, false), peer.jps(), peer.aStar(), peer.bfs()); err != nil {
			return err
		}
	}
	c.addMean()
	return nil
}

func eightWayRoutes(s *suite) error {
	testMaps, err := s.testMaps()
	if err != nil {
		return err
	}
	c := s.compare("Eight-way routes")
	for _, l := range testMaps {
		if err := c.add(l.name, len(l.queries), router(l, true), newGruidMap(l, true).aStar()); err != nil {
			return err
		}
	}
	c.addMean()
	return nil
}

// A workload is a map and its queries, with one way of moving.
type workload struct {
	testMap
	diagonal bool
}

func (s *suite) mapsWithArrows() []workload {
	return []workload{
		{s.testMap("10% walls, 10% arrows", withArrows(scattered(512, 0.1), 0.1)), false},
		{s.testMap("50% arrows", withArrows(scattered(512, 0), 0.5)), false},
		{s.testMap("rooms, 5% arrows", withArrows(rooms(512, 7), 0.05)), false},
		{s.testMap("rooms, 0.1% arrows, eight-way", withArrows(rooms(512, 7), 0.001)), true},
		{s.testMap("rooms, 1% arrows, eight-way", withArrows(rooms(512, 7), 0.01)), true},
		{s.testMap("10% walls, 10% arrows, eight-way", withArrows(scattered(512, 0.1), 0.1)), true},
	}
}

func oneWayRoutes(s *suite) error {
	c := s.compare("Routes with one-way tiles or costs")
	for _, row := range append(s.mapsWithArrows(),
		workload{s.testMap("10% walls, 30% costly", withCosts(scattered(512, 0.1))), false},
		workload{s.testMap("10% walls, 30% costly, eight-way", withCosts(scattered(512, 0.1))), true},
	) {
		peer := newGruidMap(row.testMap, row.diagonal)
		if err := c.add(row.name, len(row.queries), router(row.testMap, row.diagonal), peer.aStar()); err != nil {
			return err
		}
	}
	return nil
}

// patchRoutes has costs in patches, like the terrain of a game.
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

// An asker finds routes into one buffer.
type asker struct {
	searcher *search.Searcher
	route    search.Route
	goal     [1]grid.Point
}

func newAsker(g *grid.Grid, m search.Mover) *asker { return &asker{searcher: newSearcher(g, m)} }

func (a *asker) ask(q query, avoid []grid.Point) (err error) {
	a.goal[0] = q.to
	a.route, err = a.searcher.FindInto(context.Background(), a.route.Path, search.Query{Start: q.from, Goals: a.goal[:], Avoid: avoid})
	return err
}

// router asks a map's queries of clew.
func router(l testMap, diagonal bool) solver {
	a := newAsker(l.grid, search.Mover{Diagonal: diagonal})
	return solver{"clew", func(task int) error { return a.ask(l.queries[task], nil) }, func() float64 { return pathCost(l.grid, a.route.Path) }}
}

// pathCost adds up a path cell by cell, so that a solver which skipped cells would disagree.
func pathCost(g *grid.Grid, path []grid.Point) float64 {
	total := 0.0
	for i, p := range path[1:] {
		step := 1.0
		if p.Row != path[i].Row && p.Col != path[i].Col {
			step = math.Sqrt2
		}
		total += step * float64(g.Cost(p))
	}
	return total
}
