package search

import (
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

// Contains reports whether p is in r.
func (r *Region) Contains(p grid.Point) bool {
	i, bit := r.layout.Locate(p.Row, p.Col)
	return r.layout.Contains(p.Row, p.Col) && r.blocks[i]>>bit&1 != 0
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

// AppendRowBits appends one row of r to dst, in the form that
// [grid.Grid.SetRowBits] takes: a word for every 64 columns of the grid, with
// bit c%64 of word c/64 set if column c is in r. A row outside the grid is all clear.
func (r *Region) AppendRowBits(dst []uint64, row int) []uint64 {
	if !r.layout.Contains(row, 0) {
		return append(dst, make([]uint64, (r.layout.Width+63)/64)...)
	}
	blocks, shift := r.blocks[row>>3*r.layout.Stride:][:(r.layout.Width+7)>>3], row&7*8
	mask := uint64(0xff) << shift
	for i := 0; i < len(blocks); i += 8 {
		var word uint64
		eight := blocks[i:min(i+8, len(blocks))]
		for _, block := range eight {
			word = bits.RotateLeft64(word|block&mask, -8)
		}
		dst = append(dst, bits.RotateLeft64(word, 8*len(eight)-shift))
	}
	return dst
}
