package rooms

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/clew/clew/internal/octets"
)

// A bit stands for a byte of the text, and is moved to and from the cells of
// the grid a row at a time:
//
//	X   X * X     text
//	011101110     floor
//	000001110     wet
//	X   X###X     text again

// A bitset holds bit i in word i/64. One that is sized has a spare word at its
// end, so that 64 bits can be read or written from any place.
type bitset []uint64

// sized returns n clear bits, in the memory of s if they fit.
func (s bitset) sized(n int) bitset {
	return append(s[:0], make(bitset, n/64+2)...)
}

// from returns the 64 bits from bit i on.
func (s bitset) from(i int) uint64 {
	return s[i>>6]>>(i&63) | s[i>>6+1]<<1<<(^i&63)
}

// add sets the bits of word from bit i on.
func (s bitset) add(i int, word uint64) {
	s[i>>6] |= word << (i & 63)
	s[i>>6+1] |= word >> 1 >> (^i & 63)
}

// next returns the first set bit from bit i on.
func (s bitset) next(i int) (int, bool) {
	for ; i>>6 < len(s); i = i | 63 + 1 {
		if word := s[i>>6] >> (i & 63); word != 0 {
			return i + bits.TrailingZeros64(word), true
		}
	}
	return 0, false
}

// floorBytes returns the bytes of text that are floor, in the memory of s.
func floorBytes(s bitset, text []byte) bitset {
	s = slices.Grow(s[:0], len(text)/64+2)
	for ; len(text) >= 64; text = text[64:] {
		s = append(s, octets.Either((*[64]byte)(text), ' ', '*'))
	}
	var tail [64]byte
	copy(tail[:], text)
	return append(s, octets.Either(&tail, ' ', '*'), 0)
}

// bytesToCells makes cells the floor of a row, given the floor of the text.
func (m *Maze) bytesToCells(cells, floor bitset, row int) {
	start, end := m.start(row), int(m.ends[row])
	if m.wide {
		clear(cells)
		for run := range m.runs(floor, row) {
			cells.add(run.col, run.bits)
		}
		return
	}
	for i := range cells {
		cells[i] = 0
		if left := end - start - 64*i; left > 0 {
			cells[i] = floor.from(start+64*i) & (^uint64(0) >> (max(64-left, 0) & 63))
		}
	}
}

// cellsToBytes adds to wet the bytes of a row's painted cells.
func (m *Maze) cellsToBytes(wet, cells, floor bitset, row int) {
	if m.wide {
		for run := range m.runs(floor, row) {
			wet.add(run.at, run.bits*(cells[run.col>>6]>>(run.col&63)&1))
		}
		return
	}
	start := m.start(row)
	for i, word := range cells {
		if word != 0 {
			wet.add(start+64*i, word)
		}
	}
}

// A run is up to 64 cells of floor side by side, which get paint together or not at all.
type run struct {
	at, col int    // of the first, in the text and in the row
	bits    uint64 // a low bit for each
}

// runs yields the floor of a row in which bytes and cells do not keep step.
func (m *Maze) runs(floor bitset, row int) iter.Seq[run] {
	return func(yield func(run) bool) {
		end := int(m.ends[row])
		floor = floor[:end>>6+2]
		for at, col := m.start(row), 0; ; {
			first, ok := floor.next(at)
			if !ok || first > end {
				return
			}
			col += octets.CountRunes(m.text[at:first])
			word := floor.from(first)
			word &^= word + 1
			if !yield(run{first, col, word}) {
				return
			}
			n := bits.Len64(word)
			at, col = first+n, col+n
		}
	}
}
