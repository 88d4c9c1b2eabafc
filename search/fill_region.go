package search

import (
	"fmt"
	"iter"
	"math/bits"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A Region is a set of cells. It belongs to the caller. The zero Region is empty.
type Region struct {
	layout   cells.Layout
	blocks   []uint64
	from, to int // only blocks[from:to] hold any cells
	size     int
}

// reset empties r and gives it a new layout.
func (r *Region) reset(layout cells.Layout) {
	clear(r.blocks[r.from:r.to])
	*r = Region{layout: layout, blocks: cells.Resize(r.blocks, layout.Blocks())}
}

// add puts a cell of the grid in r, and reports whether it is new.
func (r *Region) add(p grid.Point) bool {
	i, bit := r.layout.Locate(p.Row, p.Col)
	if r.blocks[i]>>bit&1 != 0 {
		return false
	}
	if r.size == 0 {
		r.from = i
	}
	r.blocks[i] |= 1 << bit
	r.from, r.to, r.size = min(r.from, i), max(r.to, i+1), r.size+1
	return true
}

// Contains reports whether p is in r.
func (r *Region) Contains(p grid.Point) bool {
	i, bit := r.layout.Locate(p.Row, p.Col)
	return p.In(r.layout.Width, r.layout.Height) && r.blocks[i]>>bit&1 != 0
}

// Len returns the number of cells in r.
func (r *Region) Len() int { return r.size }

// All yields the cells of r in reading order.
func (r *Region) All() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		stride := r.layout.Stride
		for row := r.from / max(stride, 1) * 8; row/8*stride < r.to; row++ {
			for i, block := range r.blocks[row/8*stride:][:stride] {
				for set := uint8(block >> (row % 8 * 8)); set != 0; set &= set - 1 {
					if !yield(grid.Point{Row: row, Col: i*8 + bits.TrailingZeros8(set)}) {
						return
					}
				}
			}
		}
	}
}

// AppendBits appends r to dst as a bitmap, in the form that [grid.Grid.SetBits] takes: the cell
// p is bit p.Row*stride + p.Col. It panics if the stride is less than the grid's width.
func (r *Region) AppendBits(dst []uint64, stride int) []uint64 {
	if stride < r.layout.Width {
		panic(fmt.Sprintf("search: a stride of %d for a width of %d", stride, r.layout.Width))
	}
	start := len(dst)
	dst = append(dst, make([]uint64, (stride*r.layout.Height+63)/64)...)
	cells.Bitmap(dst[start:]).AddBlocks(r.blocks, r.layout, stride)
	return dst
}
