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
	left, middle, right := grid.Point{Col: 0}, grid.Point{Col: 1}, grid.Point{Col: 2}
	g.Set(middle, grid.OneWay(grid.Right))

	fmt.Println("with the arrow:", g.CanStep(left, grid.Right), g.CanStep(middle, grid.Right))
	fmt.Println("against it:", g.CanStep(right, grid.Left), g.CanStep(middle, grid.Left))
	// Output:
	// with the arrow: true true
	// against it: false false
}
