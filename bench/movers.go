package main

import (
	"errors"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// movers sets a mover's routes against plain ones. A rule about single cells is set
// against a grid that has been changed to the same effect, so the answers are the same.
func movers(s *suite) error {
	s.heading("A mover's routes on 512 x 512", "Mover", "Its time", "Plain route", "Times as long")
	dry := func(_ grid.Point, tile grid.Tile, cost int) (grid.Tile, int) {
		if cost > 7 {
			return grid.Wall, 0
		}
		return tile, 1
	}
	heavy := func(_ grid.Point, tile grid.Tile, cost int) (grid.Tile, int) { return tile, 2*cost - 1 }
	marsh, sparse := withCosts(scattered(512, 0.1)), scattered(512, 0.03)
	portals := []search.Portal{{From: grid.Point{Row: 100, Col: 100}, To: grid.Point{Row: 400, Col: 400}, Cost: 1, TwoWay: true}}
	for _, row := range []struct {
		name  string
		grid  *grid.Grid
		mover search.Mover
	}{
		{"its own passable cells", marsh, search.Mover{Terrain: dry}},
		{"its own costs", marsh, search.Mover{Terrain: heavy}},
		{"2 x 2", sparse, search.Mover{Size: 2}},
		{"3 x 3, eight-way", sparse, search.Mover{Size: 3, Diagonal: true}},
		{"diagonals past any corner, costing 1; with costs", marsh, search.Mover{Diagonal: true, Corners: search.AnyCorner, DiagonalCostsOne: true}},
		{"wrapping and a portal; with costs", marsh, search.Mover{Wrap: search.AllEdges, Portals: portals}},
		{"a turn cost of 2; with costs", marsh, search.Mover{TurnCost: 2}},
	} {
		l := s.testMap(row.name, changedFor(row.mover, row.grid))
		a, plain := newAsker(row.grid, row.mover), router(l, row.mover.Diagonal)
		ours := solver{"the mover", func(task int) error { return a.ask(l.queries[task], nil) }, func() float64 { return a.route.Cost }}
		if m := row.mover; m.Corners != search.NoCorner || m.Wrap != 0 || m.TurnCost > 0 {
			ours.answer, plain.answer = noAnswer, noAnswer
		}
		results, err := s.measure(min(len(l.queries), 40), ours, plain)
		if err != nil {
			return errors.Join(errors.New(row.name), err)
		}
		s.row(row.name, formatTime(results[0].time), formatTime(results[1].time), formatGrowth(results[1], results[0]))
	}
	return nil
}

// changedFor returns a grid of floor and walls on which a plain route does what the mover's does on g.
func changedFor(m search.Mover, g *grid.Grid) *grid.Grid {
	changed, size := g.Clone(), max(m.Size, 1)
	for p := range g.All() {
		if m.Terrain != nil {
			tile, cost := m.Terrain(p, g.At(p), g.Cost(p))
			changed.Set(p, tile)
			changed.SetCost(p, max(cost, 1))
		}
		for i := 1; i < size*size; i++ {
			if g.At(p.Add(grid.Point{Row: i / size, Col: i % size})) == grid.Wall {
				changed.Set(p, grid.Wall)
			}
		}
	}
	return changed
}
