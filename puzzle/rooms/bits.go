package rooms

import (
	"encoding/binary"
	"slices"
	"unicode/utf8"
)

// Text becomes bits, and bits become paint, eight bytes at a time:
//
//	X   X * X     text
//	011101110     floor
//	000001110     painted
//	X   X###X     text again

const (
	ones  = 0x0101010101010101
	highs = 0x8080808080808080
)

// word returns the eight bytes of b from i on. Past the end they are zero.
func word(b []byte, i int) uint64 {
	if i+8 <= len(b) {
		return binary.LittleEndian.Uint64(b[i:])
	}
	var tail [8]byte
	copy(tail[:], b[i:])
	return binary.LittleEndian.Uint64(tail[:])
}

func isASCII(b []byte) bool {
	var all uint64
	for i := 0; i+8 < len(b); i += 8 {
		all |= binary.LittleEndian.Uint64(b[i:])
	}
	return (all|word(b, max(len(b)-8, 0)))&highs == 0
}

// floorByte has a bit for each of eight ASCII bytes that is a space or a star.
func floorByte(w uint64) uint64 {
	const low7 = ^uint64(highs)
	other := ((w ^ ' '*ones) + low7) & ((w ^ '*'*ones) + low7)
	return (^other & highs) * 0x0002040810204081 >> 56
}

// byteMask widens each of eight bits to a byte.
func byteMask(eight uint64) uint64 {
	const low7 = ^uint64(highs)
	return ((eight * ones & 0x8040201008040201) + low7) & highs >> 7 * 0xff
}

// floorBits sets the bit of each floor cell of a row in dst, which must be clear.
func (m *Maze) floorBits(dst []uint64, row int) {
	if m.wide {
		col := 0
		for _, c := range m.row(row) {
			if c == ' ' || c == '*' {
				dst[col/64] |= 1 << (col % 64)
			}
			if utf8.RuneStart(c) {
				col++
			}
		}
		return
	}
	start, width := m.start(row), m.rowWidth(row)
	for col := 0; col < width; col += 8 {
		dst[col/64] |= floorByte(word(m.text, start+col)) << (col % 64)
	}
	if width%64 != 0 {
		dst[width/64] &= 1<<(width%64) - 1 // the last word read on into the next row
	}
}

// A brush turns a painting into text.
type brush struct {
	painting *Painting
	paint    rune
	bits     []uint64
}

// appendRows appends the painted rows from one index up to another, each with its LF.
func (b *brush) appendRows(dst []byte, from, to int) []byte {
	m := b.painting.Maze
	for row := from; row < to; row++ {
		b.bits = b.painting.Painted.AppendRowBits(b.bits[:0], row)
		if !m.wide && uint32(b.paint) < utf8.RuneSelf {
			dst = b.appendBytes(dst, m.row(row))
		} else {
			dst = b.appendRunes(dst, m.row(row))
		}
		dst = append(dst, '\n')
	}
	return dst
}

// appendBytes paints a row in which every cell, painted or not, is one byte.
func (b *brush) appendBytes(dst, row []byte) []byte {
	start := len(dst)
	dst = append(slices.Grow(dst, len(row)+8), row...)
	out, paint := dst[start:len(dst)+8], uint64(b.paint)*ones
	for col := 0; col < len(row); col += 8 {
		mask := byteMask(b.bits[col/64] >> (col % 64) & 0xff)
		binary.LittleEndian.PutUint64(out[col:], binary.LittleEndian.Uint64(out[col:])&^mask|paint&mask)
	}
	return dst
}

func (b *brush) appendRunes(dst, row []byte) []byte {
	col := 0
	for _, c := range row {
		if (c == ' ' || c == '*') && b.bits[col/64]>>(col%64)&1 != 0 {
			dst = utf8.AppendRune(dst, b.paint)
		} else {
			dst = append(dst, c)
		}
		if utf8.RuneStart(c) {
			col++
		}
	}
	return dst
}
