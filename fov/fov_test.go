package fov_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clew/clew/fov"
	"github.com/clew/clew/grid"
)

func randomGrid(t *testing.T, rng *rand.Rand) *grid.Grid {
	t.Helper()
	walls, others := rng.IntN(4)*8, rng.IntN(3)*8 // in a hundred cells
	g, err := grid.FromFunc(1+rng.IntN(14), 1+rng.IntN(14), func(grid.Point) grid.Tile {
		switch n := rng.IntN(100); {
		case n < walls:
			return grid.Wall
		case n < walls+others:
			return grid.Tile(rng.IntN(256))
		}
		return grid.Floor
	})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// touch reports whether the segments ab and cd have a point in common. They must not lie along one line.
func touch(a, b, c, d grid.Point) bool {
	side := func(a, b, p grid.Point) int { return (b.Row-a.Row)*(p.Col-a.Col) - (b.Col-a.Col)*(p.Row-a.Row) }
	return side(a, b, c)*side(a, b, d) <= 0 && side(c, d, a)*side(c, d, b) <= 0
}

// sees holds the line against every diamond and thin wall of the grid, in units of half a cell.
func sees(g *grid.Grid, opaque func(grid.Point) bool, from, to grid.Point) bool {
	a, b := from.Add(from), to.Add(to)
	for p := range g.All() {
		middle := p.Add(p)
		for _, d := range grid.Dirs() {
			side, along := middle.Add(d.Offset()), d.TurnRight().Offset()
			if tile := g.At(p); tile != grid.Wall && tile == tile.Walled(d) && touch(a, b, side.Sub(along), side.Add(along)) {
				return false
			}
			by := to.Sub(from)
			isParallel := by.Row*d.Offset().Col == by.Col*d.Offset().Row
			if p != from && p != to && opaque(p) && !isParallel && touch(a, b, middle, side) {
				return false
			}
		}
	}
	return true
}

func TestAViewAgreesWithTracingEachLine(t *testing.T) {
	var view fov.View
	counts := map[bool]int{}
	for seed := range uint64(1500) {
		rng := rand.New(rand.NewPCG(seed, 1))
		g, radius := randomGrid(t, rng), []int{0, 3, 6, math.MaxInt}[rng.IntN(4)]
		opaque := func(p grid.Point) bool { return g.At(p) == grid.Wall }
		from := grid.Cell(rng.IntN(g.Height()), rng.IntN(g.Width()))
		view.Compute(g, from, radius, nil)
		if seed%2 == 0 { // windows and smoke
			opaque = func(p grid.Point) bool { return (g.At(p) == grid.Wall) != (p.Row*p.Col%7 == 3) }
			view.Compute(g, from, radius, opaque)
		}
		var want []grid.Point
		for p := range g.All() {
			by := p.Sub(from)
			isNear := math.Hypot(float64(by.Row), float64(by.Col)) <= float64(radius)
			isClear, got := p == from || isNear && sees(g, opaque, from, p), view.Contains(p)
			if got != isClear && (isClear || !isNear || !opaque(p)) { // a part of an opaque cell is enough
				t.Fatalf("seed %d, from %v within %d: %v in view is %v, on\n%v", seed, from, radius, p, got, g)
			}
			counts[got]++
			if got {
				want = append(want, p)
			}
			if line := slices.Collect(fov.Line(from, p)); got && !opaque(p) && slices.ContainsFunc(line[1:], opaque) {
				t.Fatalf("seed %d: %v is in view, but the line is %v, on\n%v", seed, p, line, g)
			}
		}
		got := slices.SortedFunc(view.All(), func(p, q grid.Point) int { return (p.Row-q.Row)*g.Width() + p.Col - q.Col })
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: All gives %v, want %v", seed, got, want)
		}
	}
	if counts[true] < 10_000 || counts[false] < 10_000 {
		t.Errorf("cells in view and not: %v", counts)
	}
}

func TestSightIsSymmetric(t *testing.T) {
	for seed := range uint64(100) {
		g, views := randomGrid(t, rand.New(rand.NewPCG(seed, 2))), map[grid.Point]*fov.View{}
		for p := range g.All() {
			if g.At(p) == grid.Wall {
				continue
			}
			views[p] = new(fov.View)
			views[p].Compute(g, p, 9, nil)
			for q, view := range views {
				if view.Contains(p) != views[p].Contains(q) {
					t.Fatalf("only one of %v and %v sees the other, on\n%v", p, q, g)
				}
			}
		}
	}
}

func TestARoomShowsItsWallsAndNothingBehindThem(t *testing.T) {
	const width, height = 19, 8
	depth := func(p grid.Point) int { return min(p.Row, p.Col, height-1-p.Row, width-1-p.Col) }
	g, _ := grid.New(width, height)
	var view fov.View
	for from := range g.All() {
		if depth(from) < 2 {
			continue
		}
		view.Compute(g, from, 99, func(p grid.Point) bool { return depth(p) < 2 })
		for p := range g.All() {
			if view.Contains(p) != (depth(p) >= 1) {
				t.Fatalf("from %v, %v in view is %v", from, p, view.Contains(p))
			}
		}
	}
}

func TestAThinWallHidesAnOpaqueCell(t *testing.T) {
	g, _ := grid.FromRows("┌┐#", "└┘#", "###")
	var view fov.View
	view.Compute(g, grid.Cell(0, 0), 5, nil)
	if got := slices.Collect(view.All()); len(got) != 4 {
		t.Errorf("got %v, want the four cells of the room", got)
	}
}

func TestAnEmptyView(t *testing.T) {
	g, _ := grid.New(3, 3)
	var view fov.View
	for radius, from := range map[int]grid.Point{-1: grid.Cell(1, 1), 5: grid.Cell(3, 0)} {
		view.Compute(g, grid.Cell(0, 0), 5, nil)
		view.Compute(g, from, radius, nil)
		if got := slices.Collect(view.All()); len(got) > 0 || view.Contains(grid.Cell(0, 0)) {
			t.Errorf("from %v within %d: got %v", from, radius, got)
		}
	}
}

func TestALineIsTheSameBothWays(t *testing.T) {
	from := grid.Cell(2, -3)
	for i := range 21 * 21 {
		to := grid.Cell(i/21-10, i%21-10)
		line, back := slices.Collect(fov.Line(from, to)), slices.Collect(fov.Line(to, from))
		slices.Reverse(back)
		if !slices.Equal(line, back) || line[0] != from {
			t.Fatalf("the line is %v, but back %v", line, back)
		}
		for i, p := range line[1:] {
			if by := p.Sub(line[i]); max(by.Row, -by.Row, by.Col, -by.Col) != 1 {
				t.Fatalf("%v has a gap", line)
			}
		}
	}
}

func TestAWarmViewAllocatesNothing(t *testing.T) {
	g, _ := grid.FromRows("..#...", ".┌....", "....#.")
	var view fov.View
	count := 0
	look := func() {
		view.Compute(g, grid.Cell(2, 2), 4, nil)
		for p := range view.All() {
			for range fov.Line(grid.Cell(2, 2), p) {
				count++
			}
		}
	}
	look()
	if allocs := testing.AllocsPerRun(5, look); allocs != 0 || count == 0 {
		t.Errorf("%v allocations for %d cells", allocs, count)
	}
}
