package search_test

import (
	"math/rand/v2"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// One grid and one searcher are reused, so that anything stale would show.
func TestBulkAgreesWithOneCellAtATime(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	bulk, _ := grid.New(1, 1)
	searcher := search.New(bulk)
	for round := range 400 {
		if round%4 == 0 {
			if err := bulk.Reset(1+rng.IntN(140), 1+rng.IntN(20)); err != nil {
				t.Fatal(err)
			}
		}
		width, height := bulk.Width(), bulk.Height()
		stride := width + rng.IntN(70)
		bits, tiles := make([]uint64, (stride*height+63)/64-rng.IntN(2)), make([]grid.Tile, width*height)
		for i := range bits {
			bits[i] = rng.Uint64() | rng.Uint64()
		}
		bit := func(words []uint64, i int) bool { return i/64 < len(words) && words[i/64]>>(i%64)&1 != 0 }
		slow, _ := grid.New(width, height)
		byTiles := rng.IntN(2) == 0
		for i := range tiles {
			if bit(bits, i/width*stride+i%width) {
				tiles[i] = grid.Floor
			}
			if byTiles && round%3 == 0 && rng.IntN(8) == 0 {
				tiles[i] = grid.Tile(rng.Uint32())
			}
			slow.Set(grid.Point{Row: i / width, Col: i % width}, tiles[i])
		}
		if byTiles {
			bulk.SetTiles(tiles)
		} else {
			bulk.SetBits(bits, stride)
		}
		for i, want := range tiles {
			if p := (grid.Point{Row: i / width, Col: i % width}); bulk.At(p) != want {
				t.Fatalf("round %d: %v holds %x, want %x", round, p, bulk.At(p), want)
			}
		}

		from := grid.Point{Row: rng.IntN(height), Col: rng.IntN(width)}
		want, err := search.New(slow).Distances(from)
		if err != nil {
			continue
		}
		region, _ := searcher.Fill(from)
		distances, _ := searcher.Distances(from)
		got := region.AppendBits([]uint64{7}, stride)
		for i := range 64 * (len(got) - 1) {
			p := grid.Point{Row: i / stride, Col: i % stride}
			cost, reached := want.At(p)
			if gotCost, _ := distances.At(p); got[0] != 7 || bit(got[1:], i) != reached || gotCost != cost {
				t.Fatalf("round %d: %v is wrong", round, p)
			}
		}
	}
}
