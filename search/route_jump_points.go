package search

import (
	"slices"

	"github.com/clew/clew/internal/cells"
)

// A pointTable holds a number for each cell that a search has met, and 0 for the rest.
// It takes a page for each block of 8x8 cells as that is met, and every search uses the
// same pages again. So a search that meets few cells of a large grid stays in the cache.
type pointTable struct {
	layout cells.Layout
	pageOf []int32 // by block: 0, or one more than its page
	blocks []int32 // by page
	pages  [][64]int32
}

func (t *pointTable) reset(layout cells.Layout) {
	for _, block := range t.blocks {
		t.pageOf[block] = 0
	}
	t.layout, t.pageOf = layout, cells.Resize(t.pageOf, layout.Blocks())
	// Room for a page for every block is reserved, unless the grid is thin, but only what is used is touched.
	t.blocks, t.pages = t.blocks[:0], slices.Grow(t.pages[:0], min(layout.Blocks(), layout.Width*layout.Height/32))
}

// at returns where the number of a cell is kept, until the next call.
func (t *pointTable) at(row, col int) *int32 {
	block, bit := t.layout.Locate(row, col)
	if t.pageOf[block] == 0 {
		t.blocks, t.pages = append(t.blocks, int32(block)), append(t.pages, [64]int32{})
		t.pageOf[block] = int32(len(t.pages))
	}
	return &t.pages[t.pageOf[block]-1][bit&63]
}
