package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/sliding"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/search"
)

// severalPushes sets SolveTurns against a search over copied boards.
func severalPushes(s *suite) error {
	const most = 6
	c := s.compare("Moving Maze of 7 x 7 with up to six pushes")
	for _, row := range []struct{ pushes, boards int }{{3, 10}, {4, 5}, {5, 2}} {
		var boards []*moving.Puzzle
		for rng := newRand(); len(boards) < row.boards; {
			p, err := moving.Generate(rng, moving.Options{Pushes: row.pushes})
			if err != nil {
				return err
			}
			boards = append(boards, p)
		}
		if err := c.add(fmt.Sprintf("%d pushes found", row.pushes), len(boards), turnsSolver(boards, most), copyingSolver(boards, most)); err != nil {
			return err
		}
	}
	// The player gets to most cells and no push drops the treasure, so next to nothing is cut short.
	shut, err := moving.New([]string{"<^<<^<^", "^<^^<^<", "<^<^<<^", "^<<<^^<", "<^^<<^<", "^<<^^<^", "<^<<P<T"}, '^')
	if err != nil {
		return err
	}
	boards := []*moving.Puzzle{shut}
	return c.add("6 pushes ruled out", 1, turnsSolver(boards, most), copyingSolver(boards, most))
}

// turnsSolver answers with the fewest pushes, or 0 for no path.
func turnsSolver(boards []*moving.Puzzle, most int) solver {
	var turns []moving.Turn
	run := func(task int) (err error) {
		turns, err = boards[task].SolveTurns(context.Background(), most)
		if errors.Is(err, search.ErrNoPath) {
			return nil
		}
		return err
	}
	return solver{"clew", run, func() float64 { return float64(len(turns)) }}
}

// copyingSolver is spared the counting of steps, and shares clew's idea of a set of cells.
func copyingSolver(boards []*moving.Puzzle, most int) solver {
	var fewest int
	run := func(task int) error {
		p := sliding.Start(boards[task].Rows(), boards[task].Extra())
		for fewest = 1; fewest <= most; fewest++ {
			if countWins(p, p.Pushes(), []grid.Point{p.Player}, fewest) > 0 {
				return nil
			}
		}
		fewest = 0
		return nil
	}
	return solver{"copied boards", run, func() float64 { return float64(fewest) }}
}

// countWins makes each push on a copy of the board, and floods that from all the
// cells where the player could be. It tries every line, as the fewest steps would need.
func countWins(p sliding.Position, pushes []sliding.Push, reach []grid.Point, left int) (wins int) {
	if left == 0 && slices.Contains(reach, p.Treasure) {
		return 1
	} else if left == 0 {
		return 0
	}
	for _, push := range pushes {
		after := p.After(push)
		seen, queue := make([]bool, len(p.Tiles)), make([]grid.Point, 0, len(p.Tiles))
		visit := func(cell grid.Point) {
			if i := cell.Row*p.Width + cell.Col; p.Contains(cell) && !seen[i] {
				seen[i], queue = true, append(queue, cell)
			}
		}
		for _, cell := range reach {
			visit(push.Carry(cell))
		}
		for i := 0; i < len(queue); i++ { //nolint:intrange // the queue grows
			for _, d := range grid.Dirs() {
				if after.CanStep(queue[i], d) {
					visit(queue[i].Step(d))
				}
			}
		}
		if len(queue) > 0 && after.Contains(after.Treasure) {
			wins += countWins(after, pushes, queue, left-1)
		}
	}
	return wins
}
