package main

import (
	"errors"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

func fills(s *suite) error {
	const side = 4096
	c := s.compare("Flood fill of 4,096 x 4,096")
	for _, row := range []struct {
		name string
		grid *grid.Grid
	}{
		{"open", newGrid(side, side)},
		{"3x3 rooms", rooms(side, 3)},
		{"30% walls", scattered(side, 0.3)},
		{"corridors 1 wide", corridors(side, 1)},
	} {
		seed, err := middleOfMost(row.grid)
		if err != nil {
			return err
		}
		if err := c.add(row.name, 1, filler(row.grid, seed), stackFiller(row.grid, seed)); err != nil {
			return err
		}
	}
	return nil
}

// middleOfMost returns a cell near the middle of g from which much of it can be reached.
func middleOfMost(g *grid.Grid) (grid.Point, error) {
	for p := (grid.Point{Row: g.Height() / 2, Col: g.Width() / 2}); g.Contains(p); p = p.Step(grid.Down).Step(grid.Right) {
		if region, err := search.New(g).Fill(p); err == nil && region.Len() > g.Width()*g.Height()/4 {
			return p, nil
		}
	}
	return grid.Point{}, errors.New("the map has no large region")
}

func filler(g *grid.Grid, seed grid.Point) solver {
	searcher := search.New(g)
	var region search.Region
	run := func(int) error { return searcher.FillInto(&region, seed) }
	return solver{"clew", run, func() float64 { return checksum(g, region.Contains) }}
}

// stackFiller is the plain fill at its best: a byte a cell, a border in place of
// edge tests, cells marked as they are pushed, and nothing allocated. It paints
// in place, in two colours by turns, so that it has nothing to clear.
func stackFiller(g *grid.Grid, seed grid.Point) solver {
	stride := g.Width() + 1
	index := func(p grid.Point) int { return (p.Row+1)*stride + p.Col }
	image := make([]byte, stride*(g.Height()+2))
	for p := range g.All() {
		if g.At(p) == grid.Floor {
			image[index(p)] = 1
		}
	}
	var stack []int32
	run := func(int) error {
		stack = stackFill(image, stride, index(seed), stack)
		return nil
	}
	answer := func() float64 {
		if image[index(seed)] == 1 { // the paint is now the colour of the floor that it did not reach
			stack = stackFill(image, stride, index(seed), stack)
		}
		return checksum(g, func(p grid.Point) bool { return image[index(p)] == 2 })
	}
	return solver{"stack fill", run, answer}
}

func stackFill(image []byte, stride, seed int, stack []int32) []int32 {
	old := image[seed]
	paint := 3 - old
	image[seed] = paint
	for stack = append(stack[:0], int32(seed)); len(stack) > 0; {
		i := int(stack[len(stack)-1])
		stack = stack[:len(stack)-1]
		if image[i-stride] == old {
			image[i-stride] = paint
			stack = append(stack, int32(i-stride))
		}
		if image[i+stride] == old {
			image[i+stride] = paint
			stack = append(stack, int32(i+stride))
		}
		if image[i-1] == old {
			image[i-1] = paint
			stack = append(stack, int32(i-1))
		}
		if image[i+1] == old {
			image[i+1] = paint
			stack = append(stack, int32(i+1))
		}
	}
	return stack
}

func checksum(g *grid.Grid, isFilled func(grid.Point) bool) float64 {
	var sum uint32
	for p := range g.All() {
		sum *= 31
		if isFilled(p) {
			sum++
		}
	}
	return float64(sum)
}
