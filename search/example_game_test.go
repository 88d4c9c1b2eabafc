package search_test

import (
	"context"
	"fmt"
	"log"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

var ctx = context.Background()

func ExampleSearcher_Flow() {
	field, _ := search.New(parse("..>.4")).Flow(grid.Cell(0, 4))
	cost, _ := field.At(grid.Cell(0, 0))
	next, _ := field.Next(grid.Cell(0, 0))
	fmt.Println(cost, "by way of", next)
	// Output: 7 by way of row 0, column 1
}

func ExampleFlowField_Exact() {
	g := parse("....", "....")
	s, _ := search.NewFor(g, search.Mover{Diagonal: true})
	from, _ := s.Distances(grid.Cell(0, 0))
	to, _ := s.Flow(grid.Cell(1, 3))
	whole, _ := to.Exact(grid.Cell(0, 0))
	for p := range g.All() {
		before, reached := from.Exact(p)
		after, reaches := to.Exact(p)
		if !reached || !reaches || before+after != whole {
			g.Set(p, grid.Wall)
		}
	}
	fmt.Println(g)
	// Output:
	// ...#
	// #...
}

func ExampleSearcher_Find() {
	s := search.New(parse(
		"...#",
		"....",
	))
	friend, building := grid.Cell(0, 1), grid.Cell(0, 3)
	route, _ := s.Find(ctx, search.Query{
		Start: grid.Cell(0, 0), Goals: []grid.Point{building},
		AllowBlocked: true, Avoid: []grid.Point{friend},
	})
	fmt.Println(route.Steps(), "steps to", route.Path[route.Steps()])
	// Output: 4 steps to row 0, column 2
}

func ExampleMover() {
	g := parse(
		"..5..",
		"..#..",
		".....",
		".....",
	)
	ghost := func(_ grid.Point, tile grid.Tile, _ int) (grid.Tile, int) {
		if tile == grid.Wall {
			return grid.Floor, 2
		}
		return tile, 1
	}
	for _, mover := range []search.Mover{
		{},
		{Terrain: ghost},
		{Size: 2},
		{Diagonal: true, Corners: search.AnyCorner, DiagonalCostsOne: true},
	} {
		s, err := search.NewFor(g, mover)
		if err != nil {
			log.Fatal(err)
		}
		route, _ := s.Route(grid.Cell(0, 0), grid.Cell(0, 3))
		fmt.Print(route.Cost, " ")
	}
	// Output: 7 3 7 4
}

func ExampleMover_turns() {
	s, _ := search.NewFor(parse("...", "..."), search.Mover{TurnCost: 1000})
	route, _ := s.Find(ctx, search.Query{Start: grid.Cell(1, 0), Goals: []grid.Point{grid.Cell(0, 2)}, Facing: grid.Right.Offset()})
	fmt.Println(route.Cost)
	// Output: 1003
}

func ExamplePortal() {
	s, _ := search.NewFor(parse("..#...#.."), search.Mover{
		Wrap:    search.LeftRight,
		Portals: []search.Portal{{From: grid.Cell(0, 7), To: grid.Cell(0, 4), Cost: 5}},
	})
	route, _ := s.Route(grid.Cell(0, 0), grid.Cell(0, 4))
	for _, p := range route.Path {
		fmt.Print(p.Col, " ")
	}
	fmt.Println("costs", route.Cost)
	// Output: 0 8 7 4 costs 7
}

func ExampleSearcher_Regions() {
	regions, _ := search.New(parse("..>..#..")).Regions(ctx)
	fmt.Println(regions.Reaches(grid.Cell(0, 0), grid.Cell(0, 4)), regions.Reaches(grid.Cell(0, 4), grid.Cell(0, 0)))
	// Output: true false
}

func ExampleSearcher_Smooth() {
	s := search.New(parse(
		"......",
		"..#...",
		"......",
	))
	route, _ := s.Route(grid.Cell(1, 0), grid.Cell(1, 5))
	fmt.Println(s.Sees(grid.Cell(1, 0), grid.Cell(1, 5)), len(route.Path), "cells,", len(s.Smooth(route.Path)), "waypoints")
	// Output: false 8 cells, 3 waypoints
}

func ExampleSearcher_Prepare() {
	s := search.New(parse(
		"..#...",
		".>..#.",
	))
	index, err := s.Prepare(ctx, nil)
	if err != nil {
		log.Fatal(err)
	}
	route, _ := index.Route(grid.Cell(0, 0), grid.Cell(1, 5))
	_, err = index.Route(grid.Cell(1, 5), grid.Cell(0, 0))
	fmt.Println(route.Steps(), "steps there; back:", err)
	// Output: 8 steps there; back: no path
}
