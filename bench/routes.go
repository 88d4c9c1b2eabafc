package main

import (
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

func fourWayRoutes(s *suite) error {
	levels, err := s.levels()
	if err != nil {
		return err
	}
	c := s.compare("Four-way routes")
	for _, l := range levels {
		peer := newGruidMap(l, false)
		if err := c.add(l.name, 3, len(l.queries), router(l, false), peer.jps(), peer.aStar(), peer.bfs()); err != nil {
			return err
		}
	}
	c.addMean(6)
	return nil
}

func eightWayRoutes(s *suite) error {
	levels, err := s.levels()
	if err != nil {
		return err
	}
	c := s.compare("Eight-way routes")
	for _, l := range levels {
		if err := c.add(l.name, 3, len(l.queries), router(l, true), newGruidMap(l, true).aStar()); err != nil {
			return err
		}
	}
	c.addMean(17)
	return nil
}

func oneWayRoutes(s *suite) error {
	c := s.compare("Routes with one-way tiles or costs")
	for _, row := range []struct {
		level
		diagonal bool
		target   float64
	}{
		{s.level("10% walls, 10% arrows", withArrows(scattered(512, 0.1), 0.1)), false, 5},
		{s.level("50% arrows", withArrows(scattered(512, 0), 0.5)), false, 5},
		{s.level("rooms, 5% arrows", withArrows(rooms(512, 7), 0.05)), false, 5},
		{s.level("rooms, 0.1% arrows, eight-way", withArrows(rooms(512, 7), 0.001)), true, 5},
		{s.level("rooms, 1% arrows, eight-way", withArrows(rooms(512, 7), 0.01)), true, 5},
		{s.level("10% walls, 10% arrows, eight-way", withArrows(scattered(512, 0.1), 0.1)), true, 5},
		{s.level("10% walls, 30% costly", withCosts(scattered(512, 0.1), 0.3)), false, 0},
		{s.level("10% walls, 30% costly, eight-way", withCosts(scattered(512, 0.1), 0.3)), true, 0},
	} {
		peer := newGruidMap(row.level, row.diagonal)
		if err := c.add(row.name, row.target, len(row.queries), router(row.level, row.diagonal), peer.aStar()); err != nil {
			return err
		}
	}
	return nil
}

// router asks a level's queries of clew.
func router(l level, diagonal bool) entrant {
	searcher := search.New(l.grid)
	searcher.Diagonal = diagonal
	var route search.Route
	run := func(task int) (err error) {
		route, err = searcher.RouteInto(route.Path, l.queries[task].from, l.queries[task].to)
		return err
	}
	return entrant{"clew", run, func() float64 { return price(l.grid, route.Path) }}
}

// price adds up a path cell by cell, so that an entrant which skipped cells would disagree.
func price(g *grid.Grid, path []grid.Point) float64 {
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
