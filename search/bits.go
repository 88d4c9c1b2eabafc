package search

import (
	"fmt"

	"github.com/clew/clew/internal/cells"
)

// AppendBits appends all of r to dst, in the form that [grid.Grid.SetBits] takes:
// stride bits for each row of the grid. It panics if the stride is less than the width.
func (r *Region) AppendBits(dst []uint64, stride int) []uint64 {
	if stride < r.layout.Width {
		panic(fmt.Sprintf("search: a stride of %d for a width of %d", stride, r.layout.Width))
	}
	start := len(dst)
	dst = append(dst, make([]uint64, (stride*r.layout.Height+63)/64)...)
	cells.Bitmap(dst[start:]).AddBlocks(r.blocks, r.layout, stride)
	return dst
}
