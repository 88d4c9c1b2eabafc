package maze_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
)

func Example() {
	m, err := maze.Parse(strings.NewReader(`
		+---+---+---+
		| S |     E |
		+   +---+   +
		|           |
		+---+---+---+`))
	if err != nil {
		log.Fatal(err)
	}
	answer, err := m.Solve()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Steps(), "steps")
	fmt.Print(strings.ReplaceAll(answer.String(), "\t", ""))
	// Output:
	// 4 steps
	// +---+---+---+
	// | S |     E |
	// + * +---+ * +
	// | * * * * * |
	// +---+---+---+
}

func ExampleMaze_Grid() {
	m, err := maze.Parse(strings.NewReader("type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n"))
	if err != nil {
		log.Fatal(err)
	}
	route, err := search.New(m.Grid()).Route(grid.Point{Row: 0, Col: 0}, grid.Point{Row: 0, Col: 2})
	fmt.Println(route.Steps(), err)
	// Output: 4 <nil>
}

func ExampleParseWith() {
	m, err := maze.ParseWith(strings.NewReader("S~~E\n.W..\n....\n"), maze.Legend{Wall: "W", Costs: map[rune]int{'~': 5}})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := m.Solve()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(answer)
	// Output:
	// S~~E
	// *W.*
	// ****
}

func ExampleGenerate() {
	m, err := maze.Generate(rand.New(rand.NewPCG(7, 0)), maze.Options{Width: 13, Height: 7})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(m)
	// Output:
	// #############
	// #S# #       #
	// # # # # ### #
	// # # # #   # #
	// # # ##### # #
	// #         #E#
	// #############
}
