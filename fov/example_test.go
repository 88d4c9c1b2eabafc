package fov_test

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/clew/clew/fov"
	"github.com/clew/clew/grid"
)

func Example() {
	g, _ := grid.FromRows(
		"#########",
		"#.......#",
		"#..#....#",
		"#.......#",
		"#########",
	)
	var view fov.View // keep it for the next turn
	view.Compute(g, grid.Cell(2, 1), 8, func(p grid.Point) bool { return g.At(p) == grid.Wall })
	screen := bytes.Fields([]byte(g.String()))
	for p := range g.All() {
		if !view.Contains(p) {
			screen[p.Row][p.Col] = '?'
		}
	}
	fmt.Printf("%s\n", bytes.Join(screen, []byte("\n")))
	// Output:
	// ########?
	// #....????
	// #..#?????
	// #....????
	// ########?
}

func ExampleLine() {
	fmt.Println(slices.Collect(fov.Line(grid.Cell(0, 0), grid.Cell(1, 3))))
	// Output: [row 0, column 0 row 0, column 1 row 1, column 2 row 1, column 3]
}
