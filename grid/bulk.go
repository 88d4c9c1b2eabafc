package grid

import (
	"fmt"

	"github.com/clew/clew/internal/cells"
)

// SetTiles sets every tile from a list in reading order, many times faster than
// [Grid.Set] can. It panics unless there is one tile for each cell.
func (g *Grid) SetTiles(tiles []Tile) {
	if len(tiles) != g.Width()*g.Height() {
		panic(fmt.Sprintf("grid: %d tiles for a grid of %d x %d", len(tiles), g.Width(), g.Height()))
	}
	cells.SetTiles(g.store(), tiles)
}

// SetBits makes every cell [Floor] or [Wall] from a bitmap, faster still than [Grid.SetTiles].
// The cell p is floor if bit i%64 of floor[i/64] is set, where i is p.Row*stride + p.Col.
// Cells past the end of the bitmap become walls. It panics if the stride is less than the width.
func (g *Grid) SetBits(floor []uint64, stride int) {
	if stride < g.Width() {
		panic(fmt.Sprintf("grid: a stride of %d for a width of %d", stride, g.Width()))
	}
	g.store().SetBits(floor, stride)
}
