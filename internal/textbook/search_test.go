package textbook

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/search"
)

func randomBoard(rng *rand.Rand, costly bool) *Board {
	width, height := 2+rng.IntN(9), 2+rng.IntN(9)
	tiles := []grid.Tile{grid.Wall, grid.OneWay(grid.Left), grid.Floor.Walled(grid.Up), grid.Floor, grid.Floor, grid.Floor, grid.Floor}
	g, _ := grid.FromFunc(width, height, func(grid.Point) grid.Tile { return tiles[rng.IntN(len(tiles))] })
	place := func() grid.Point {
		p := grid.Point{Row: rng.IntN(height), Col: rng.IntN(width)}
		g.Set(p, grid.Floor)
		return p
	}
	b := &Board{Grid: g, Starts: []grid.Point{place()}, Goals: []grid.Point{place(), place()}[:1+rng.IntN(2)]}
	for p := range g.All() {
		if costly {
			g.SetCost(p, 1+rng.IntN(5))
		}
	}
	b.Panel = picture.Panel{Width: width, Height: height, Cell: func(p grid.Point) picture.Cell { return picture.CellOf(g.At(p)) }}
	return b
}

func TestSearchesAgreeWithTheLibrary(t *testing.T) {
	rng, missed := rand.New(rand.NewPCG(1, 2)), 0
	for i := range 1000 {
		costly := i%2 == 0
		b := randomBoard(rng, costly)
		best, err := search.New(b.Grid).Find(t.Context(), search.Query{Start: b.Starts[0], Goals: b.Goals})
		visits := map[string]int{}
		for _, a := range Algorithms() {
			r := a.run(b, maxCells)
			visits[a.Name] = r.visits
			if (r.path == nil) != errors.Is(err, search.ErrNoPath) {
				t.Fatalf("%s finds %v, and the library %v, on\n%v", a.Name, r.path, err, b.Grid)
			}
			for j := 1; j < len(r.path); j++ {
				if !slices.Contains(slices.Collect(b.neighbours(r.path[j])), r.path[j-1]) {
					t.Fatalf("%s steps from %v to %v on\n%v", a.Name, r.path[j], r.path[j-1], b.Grid)
				}
			}
			switch {
			case r.path == nil || float64(r.last.distance) == best.Cost:
			case a.Name == "dfs":
				missed++
			case a.Name == "astar" || !costly:
				t.Fatalf("%s finds %d, and the library %v, on\n%v", a.Name, r.last.distance, best.Cost, b.Grid)
			}
		}
		if err != nil && (visits["dfs"] != visits["bfs"] || visits["astar"] != visits["bfs"]) {
			t.Fatalf("with no path the visits are %v, on\n%v", visits, b.Grid)
		}
	}
	if missed == 0 {
		t.Error("depth-first search never missed the shortest path")
	}
}

func TestTheFirstOfTheFrontierIsVisitedNext(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		b := randomBoard(rng, true)
		for _, a := range Algorithms() {
			for step := range a.run(b, maxCells).visits {
				if told, next := a.run(b, step).waiting[0], a.run(b, step+1).last; told.cell != next.cell || told.distance != next.distance {
					t.Fatalf("%s, step %d: the frontier begins with %v, but %v is visited, on\n%v", a.Name, step, told, next, b.Grid)
				}
			}
		}
	}
}

func TestEveryStepCanBeShown(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 50 {
		trace, err := Task{Boards: []Board{*randomBoard(rng, false), *randomBoard(rng, false)}}.Search("bfs")
		if err != nil {
			t.Fatal(err)
		}
		scene := trace.Scene()
		for step := range scene.Steps() + 1 {
			if shown := scene.After(step); len(shown.Panels) != 1 || shown.Panels[0].Caption == "" {
				t.Fatalf("step %d shows %+v", step, shown)
			}
		}
	}
}
