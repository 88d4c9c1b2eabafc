package grid_test

import (
	"fmt"
	"log"

	"github.com/clew/clew/grid"
)

func Example() {
	g, err := grid.New(3, 1)
	if err != nil {
		log.Fatal(err)
	}
	left, middle, right := grid.Cell(0, 0), grid.Cell(0, 1), grid.Cell(0, 2)
	g.Set(middle, grid.OneWay(grid.Right))

	fmt.Println("with the arrow:", g.CanStep(left, grid.Right), g.CanStep(middle, grid.Right))
	fmt.Println("against it:", g.CanStep(right, grid.Left), g.CanStep(middle, grid.Left))
	// Output:
	// with the arrow: true true
	// against it: false false
}

func ExampleFromRows() {
	g, err := grid.FromRows(
		".#3",
		".>.",
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Width(), "x", g.Height())
	fmt.Println(g.At(grid.Cell(0, 1)) == grid.Wall, g.Cost(grid.Cell(0, 2)))
	// Output:
	// 3 x 2
	// true 3
}

// A tile map from an editor is usually a list of tile numbers in reading order.
func ExampleFromFunc() {
	const width, height, rock, swamp = 3, 2, 7, 9
	layer := []int{1, 7, 1, 1, 9, 1}
	g, err := grid.FromFunc(width, height, func(p grid.Point) grid.Tile {
		if layer[p.Row*width+p.Col] == rock {
			return grid.Wall
		}
		return grid.Floor
	})
	if err != nil {
		log.Fatal(err)
	}
	for p := range g.All() {
		if layer[p.Row*width+p.Col] == swamp {
			g.SetCost(p, 4)
		}
	}
	fmt.Println(g)
	// Output:
	// .#.
	// .4.
}

func ExampleTile_Walled() {
	g, _ := grid.New(2, 2)
	g.Set(grid.Cell(0, 0), grid.Floor.Walled(grid.Right)) // one of the two cells is enough
	for d, p := range g.Steps(grid.Cell(0, 1)) {
		fmt.Println(d, "to", p)
	}
	// Output: down to row 1, column 1
}

// An arrow can be left in one direction only. An aisle forbids only going backwards.
func ExampleTile_NoExit() {
	arrow, aisle := grid.OneWay(grid.Right), grid.Floor.NoExit(grid.Left)
	for _, d := range grid.Dirs() {
		fmt.Println(d, arrow.CanLeave(d), aisle.CanLeave(d))
	}
	// Output:
	// up false true
	// down false true
	// left false false
	// right true true
}
