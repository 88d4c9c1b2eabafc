// Package cells is the storage behind a grid. Package grid writes it and
// package search reads it, so its layout is no promise to anyone else.
//
// A set of cells is cut into blocks of 8x8, each held in one word, so that a
// shift moves 64 cells a step at once:
//
//	 0  1  2  3  4  5  6  7        up     x >> 8
//	 8  9 10 11 12 13 14 15        down   x << 8
//	 .  .  .  .  .  .  .  .        left   x >> 1
//	56 57 58 59 60 61 62 63        right  x << 1
package cells

// The sides of a cell, numbered as grid.Dir numbers them.
const (
	Up = iota
	Down
	Left
	Right
)

// The outermost columns of a block.
const (
	LeftColumn  uint64 = 0x0101010101010101
	RightColumn uint64 = LeftColumn << 7
)

// A Layout places the cells of a grid in blocks, which lie in reading order.
// Every row of blocks ends in at least one spare column of wall, so a step
// sideways from block i goes to i-1 or i+1 with no test for the grid's edge.
type Layout struct {
	Width, Height int
	Stride        int // blocks in a row
}

// Blocks returns the number of blocks.
func (l Layout) Blocks() int { return (l.Height + 7) / 8 * l.Stride }

// Contains reports whether the cell is inside the grid.
func (l Layout) Contains(row, col int) bool {
	return uint(row) < uint(l.Height) && uint(col) < uint(l.Width)
}

// Locate returns the block that holds a cell, and the cell's bit in it.
func (l Layout) Locate(row, col int) (block int, bit uint) {
	return row>>3*l.Stride + col>>3, uint(row&7<<3 | col&7)
}

type (
	// Plain is a block of floor and wall alone: the set of its floor.
	Plain [1]uint64
	// Sided is a block of any tiles. Word k is the set of cells whose tile has bit k.
	Sided [8]uint64
)

// A Block is either form. Code that is generic over it is compiled once for
// each, so a plain grid does not pay for the sides that it lacks.
type Block interface{ Plain | Sided }

// Entries and Exits are the first of the four words, one a side, that say where
// a block's cells may be entered and left. Swapping them reverses every step.
const (
	Entries = 0
	Exits   = 4
)

// Word returns the cells of b whose tile has bit k.
func Word[B Block](b *B, k int) uint64 { return (*b)[k&(len(*b)-1)] }
