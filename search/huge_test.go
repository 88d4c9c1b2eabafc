package search_test

import (
	"maps"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

func TestAFewStepsOnAHugeGridTakeNoMemoryForItsCells(t *testing.T) {
	const side, corner = 8192, 20
	huge, small := newGrid(t, side, side), newGrid(t, corner+1, corner+1)
	rng := rand.New(rand.NewPCG(1, 1))
	for _, tiles := range [][]grid.Tile{{grid.Wall}, {grid.OneWay(grid.Left), grid.OneWay(grid.Down)}} {
		for range 80 {
			p, tile := grid.Point{Row: rng.IntN(corner), Col: rng.IntN(corner)}, tiles[rng.IntN(len(tiles))]
			huge.Set(p, tile)
			small.Set(p, tile)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		s, twin := search.New(huge), search.New(small)
		s.Diagonal, twin.Diagonal = true, true
		for i := range corner * corner {
			p := grid.Point{Row: i / corner, Col: i % corner}
			if got, want := maps.Collect(s.Steps(p)), maps.Collect(twin.Steps(p)); !maps.Equal(got, want) {
				t.Fatalf("from %v: got %v, want %v", p, got, want)
			}
		}
		runtime.ReadMemStats(&after)
		if after.TotalAlloc-before.TotalAlloc >= side*side {
			t.Errorf("took %d bytes", after.TotalAlloc-before.TotalAlloc)
		}
	}
}
