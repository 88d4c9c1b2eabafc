package crowd_test

import (
	"context"
	"fmt"
	"log"

	"github.com/clew/clew/crowd"
	"github.com/clew/clew/grid"
)

func ExampleCrowd() {
	g, _ := grid.FromRows(
		"##.##",
		".....",
	)
	c, _ := crowd.New(g)
	knight, _ := c.Add(grid.Cell(1, 0))
	sheep, _ := c.Add(grid.Cell(1, 2)) // with no goal, it only makes room
	_ = knight.SetGoal(grid.Cell(1, 4))
	for range 4 {
		if err := c.Tick(); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("knight:", knight.At())
	fmt.Println("sheep:", sheep.At())
	// Output:
	// knight: row 1, column 4
	// sheep: row 0, column 2
}

func ExampleSolve() {
	g, _ := grid.FromRows(
		"##.##",
		".....",
	)
	west, east := grid.Cell(1, 0), grid.Cell(1, 4)
	agents := []crowd.Agent{{Start: west, Goal: east}, {Start: east, Goal: west}}
	plan, err := crowd.Solve(context.Background(), g, agents, crowd.Options{Rounds: 100})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d ticks, at a cost of %d; alone they would need %d\n", plan.Ticks, plan.Cost, plan.LowerBound)
	// Output: 6 ticks, at a cost of 11; alone they would need 8
}
