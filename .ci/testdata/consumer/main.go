// Consumer stands for a program outside the module that imports the library.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/clew/clew/maze"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/search"
)

func main() {
	m := must(maze.Parse(os.Stdin))
	start, goals, err := m.Ends()
	if err != nil {
		log.Fatal(err)
	}
	route := must(search.New(m.Grid()).Route(start, goals...))
	answer := must(must(moving.New([]string{"P#T"}, '-')).Solve())
	fmt.Printf("%d steps; push %v\n", route.Steps(), answer.Push)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
