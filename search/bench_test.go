package search_test

import (
	"math/rand/v2"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// contestRooms returns 29 rows of 77 cells at a stride of 128: rooms of 3x3 with random doors.
func contestRooms(rng *rand.Rand) (rows [29 * 2]uint64) {
	for row := 1; row < 28; row++ {
		for col := 1; col < 76; col++ {
			inRoom, inDoor := row%4 != 0 && col%4 != 0, row%2 == 0 && col%2 == 0 && (row+col)%4 == 2
			if inRoom || inDoor && rng.IntN(10) < 6 {
				rows[2*row+col/64] |= 1 << (col % 64)
			}
		}
	}
	return rows
}

// BenchmarkPaint loads, fills and reads back one small maze after another.
func BenchmarkPaint(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	mazes := make([][29 * 2]uint64, 1000)
	for i := range mazes {
		mazes[i] = contestRooms(rng)
	}
	g := newGrid(b, 1, 1)
	s := search.New(g)
	var region search.Region
	var painted []uint64
	for i := 0; b.Loop(); i++ {
		maze := &mazes[i%len(mazes)]
		if err := g.Reset(77, 29); err != nil {
			b.Fatal(err)
		}
		g.SetBits(maze[:], 128)
		if err := s.FillInto(&region, grid.Point{Row: 14, Col: 38}); err != nil {
			b.Fatal(err)
		}
		painted = region.AppendBits(painted[:0], 128)
	}
}

// BenchmarkSmallBoard builds a 7x7 board with arrows, and asks for its route and another.
func BenchmarkSmallBoard(b *testing.B) {
	for b.Loop() {
		g := newGrid(b, 7, 7)
		for i := 1; i < 48; i += 3 {
			g.Set(grid.Point{Row: i / 7, Col: i % 7}, grid.OneWay(grid.Dir(i%2*2+1)))
		}
		s := search.New(g)
		route, err := s.Route(grid.Point{}, grid.Point{Row: 6, Col: 6})
		if err != nil {
			b.Fatal(err)
		}
		s.Other(route)
	}
}

// BenchmarkSet sets every cell of a board in turn to one of a few tiles.
func BenchmarkSet(b *testing.B) {
	rng, g := rand.New(rand.NewPCG(1, 1)), newGrid(b, 1024, 1024)
	kinds := []grid.Tile{grid.Wall, grid.Floor, grid.OneWay(grid.Up), grid.Floor.Walled(grid.Left, grid.Right)}
	tiles := make([]grid.Tile, 100_003)
	for i := range tiles {
		tiles[i] = kinds[rng.IntN(len(kinds))]
	}
	for i := 0; b.Loop(); i++ {
		g.Set(grid.Point{Row: i / 1024 % 1024, Col: i % 1024}, tiles[i%100_003])
	}
}
