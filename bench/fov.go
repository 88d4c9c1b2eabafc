package main

import (
	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/clew/clew/fov"
	"github.com/clew/clew/grid"
)

// fieldsOfView sets a view against gruid's symmetric shadowcasting, with the same test for what is opaque.
// Their answers are not compared: gruid's view is a square, and its lines may touch a wall.
func fieldsOfView(s *suite) error {
	c := s.compare("Field of view")
	for _, row := range []struct {
		testMap
		radius int
	}{
		{s.testMap("open floor, radius 10", newGrid(256, 256)), 10},
		{s.testMap("10% walls, radius 10", scattered(256, 0.1)), 10},
		{s.testMap("rooms of 7x7, radius 10", rooms(256, 7)), 10},
		{s.testMap("city, radius 40", city(256)), 40},
	} {
		var view fov.View
		g := row.grid
		ours := solver{"clew", func(task int) error {
			view.Compute(g, row.queries[task].from, row.radius, func(p grid.Point) bool { return g.At(p) == grid.Wall })
			return nil
		}, noAnswer}
		peer := rl.NewFOV(gruid.NewRange(0, 0, g.Width(), g.Height()))
		isClear := func(p gruid.Point) bool { return g.At(grid.Cell(p.Y, p.X)) != grid.Wall }
		theirs := solver{"gruid SSC", func(task int) error {
			from := gruid.Point(row.queries[task].from.Image())
			peer.SetRange(gruid.NewRange(from.X-row.radius, from.Y-row.radius, from.X+row.radius+1, from.Y+row.radius+1))
			peer.SSCVisionMap(from, row.radius, isClear, true)
			return nil
		}, noAnswer}
		if err := c.add(row.name, len(row.queries), ours, theirs); err != nil {
			return err
		}
	}
	return nil
}
