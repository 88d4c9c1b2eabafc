package search_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"sync"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
)

func parse(rows ...string) *grid.Grid {
	g, err := grid.FromRows(rows...)
	if err != nil {
		log.Fatal(err)
	}
	return g
}

func Example() {
	g, err := grid.FromRows(
		"..#....",
		"#.#.##.",
		"#...#..",
	)
	if err != nil {
		log.Fatal(err)
	}
	route, err := search.New(g).Route(grid.Cell(0, 0), grid.Cell(2, 5))
	if err != nil {
		log.Fatal(err)
	}
	drawn := bytes.Fields([]byte(g.String()))
	for _, p := range route.Path {
		drawn[p.Row][p.Col] = 'o'
	}
	fmt.Printf("%s\n%d steps\n", bytes.Join(drawn, []byte("\n")), route.Steps())
	// Output:
	// oo#oooo
	// #o#o##o
	// #ooo#oo
	// 13 steps
}

func ExampleSearcher_Route() {
	g := parse(
		".4.",
		"...",
	)
	s := search.New(g)
	route, _ := s.Route(grid.Cell(0, 0), grid.Cell(0, 2))
	fmt.Println("round the marsh:", route.Cost)

	route, _ = s.Route(grid.Cell(0, 0), grid.Cell(0, 2), grid.Cell(1, 1))
	fmt.Println("the nearer goal:", route.Path[route.Steps()])

	s, _ = search.NewFor(g, search.Mover{Diagonal: true})
	route, _ = s.Route(grid.Cell(0, 0), grid.Cell(0, 2))
	fmt.Printf("with diagonals: %.3f\n", route.Cost)
	// Output:
	// round the marsh: 4
	// the nearer goal: row 1, column 1
	// with diagonals: 2.828
}

func ExampleSearcher_Find_noRoute() {
	s := search.New(parse(".>.#."))
	_, err := s.Route(grid.Cell(0, 2), grid.Cell(0, 0))
	fmt.Println("against the arrow:", errors.Is(err, search.ErrNoPath))

	_, err = s.Route(grid.Cell(0, 0), grid.Cell(0, 3))
	fmt.Println("bad input:", err)

	route, _ := s.Find(ctx, search.Query{Start: grid.Cell(0, 0), Goals: []grid.Point{grid.Cell(0, 4)}, Closest: true})
	fmt.Println("partial:", route.Partial, "as far as", route.Path[route.Steps()])
	// Output:
	// against the arrow: true
	// bad input: row 0, column 3 is inside a wall
	// partial: true as far as row 0, column 2
}

func ExampleSearcher_DistancesContext() {
	s := search.New(parse("........."))
	distances, _ := s.DistancesContext(ctx, 2, grid.Cell(0, 0), grid.Cell(0, 8))
	for col := range 9 {
		if cost, ok := distances.At(grid.Cell(0, col)); ok {
			fmt.Print(cost)
		} else {
			fmt.Print("-")
		}
	}
	// Output: 012---210
}

func ExampleSearcher_Fill() {
	s := search.New(parse("..>...#."))
	from, _ := s.Fill(grid.Cell(0, 3))
	to, _ := s.FillTo(grid.Cell(0, 3))
	fmt.Println(from.Len(), "cells can be reached from it, and", to.Len(), "can reach it")
	// Output: 3 cells can be reached from it, and 6 can reach it
}

func ExampleSearcher_Other() {
	g := parse(
		"...",
		".#.",
		"...",
	)
	s := search.New(g)
	route, _ := s.Route(grid.Cell(0, 0), grid.Cell(0, 2))
	other, found := s.Other(route)
	fmt.Println("another:", found, "of", other.Steps(), "steps")

	g.Set(grid.Cell(2, 1), grid.Floor.Walled(grid.Left)) // the next query sees it
	_, found = s.Other(route)
	fmt.Println("another:", found)
	// Output:
	// another: true of 6 steps
	// another: false
}

func ExampleSearcher_FindInto() {
	g := parse("....", "....")
	steps := make([]int, g.Height())
	var group sync.WaitGroup
	for row := range g.Height() {
		group.Go(func() {
			s := search.New(g) // one for each goroutine
			var route search.Route
			for col := range g.Width() {
				route, _ = s.FindInto(ctx, route.Path, search.Query{Start: grid.Cell(0, 0), Goals: []grid.Point{grid.Cell(row, col)}})
				steps[row] += route.Steps()
			}
		})
	}
	group.Wait()
	fmt.Println(steps)
	// Output: [6 10]
}

func Example_fromAFile() {
	file, err := os.Open("../examples/yard.map")
	if err != nil {
		log.Fatal(err)
	}
	m, err := maze.Parse(file)
	if err := errors.Join(err, file.Close()); err != nil {
		log.Fatal(err)
	}
	g := m.Grid()
	g.Set(grid.Cell(0, 1), grid.OneWay(grid.Left))

	s, _ := search.NewFor(g, search.Mover{Diagonal: true})
	route, err := s.Route(grid.Cell(0, 0), grid.Cell(0, 2))
	fmt.Println(route.Steps(), err)
	// Output: 10 <nil>
}
