// Package octets works on text eight bytes at a time, each eight held in a word.
package octets

import (
	"encoding/binary"
	"math/bits"
)

const (
	ones  = 0x0101010101010101
	highs = 0x8080808080808080
	lows  = 0x7f7f7f7f7f7f7f7f
)

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

// IsASCII reports whether every byte is below 128.
func IsASCII(b []byte) bool {
	var all uint64
	for ; len(b) >= 64 && all&highs == 0; b = b[64:] {
		all = word(b) | word(b[8:]) | word(b[16:]) | word(b[24:]) | word(b[32:]) | word(b[40:]) | word(b[48:]) | word(b[56:])
	}
	for _, c := range b[:min(len(b), 64)] {
		all |= uint64(c)
	}
	return all&highs == 0
}

// CountRunes counts the characters of valid UTF-8: the bytes that are not 10xxxxxx.
func CountRunes(b []byte) int {
	n := len(b)
	for ; len(b) >= 8; b = b[8:] {
		n -= bits.OnesCount64(word(b) &^ (word(b) << 1) & highs)
	}
	for _, c := range b {
		n -= int(c &^ (c << 1) >> 7)
	}
	return n
}

// Equal returns a word in which bit i says that b[i] is c, which must be ASCII.
func Equal(b *[64]byte, c byte) uint64 {
	cs := uint64(c) * ones
	eight := func(w uint64) uint64 {
		// Adding 127 carries into the high bit of each byte that is not zero.
		return highs &^ ((w&lows ^ cs) + lows | w) * 0x0002040810204081 >> 56
	}
	return eight(word(b[0:])) | eight(word(b[8:]))<<8 | eight(word(b[16:]))<<16 | eight(word(b[24:]))<<24 |
		eight(word(b[32:]))<<32 | eight(word(b[40:]))<<40 | eight(word(b[48:]))<<48 | eight(word(b[56:]))<<56
}

// Overwrite copies src to dst, with c in place of byte i wherever bit i of where is set.
func Overwrite(dst, src *[64]byte, where uint64, c byte) {
	cs := uint64(c) * ones
	eight := func(w uint64, where uint8) uint64 {
		// Each byte keeps its own bit of where, which is then spread over the byte.
		flags := (uint64(where)*ones&0x8040201008040201 + lows) & highs
		return w ^ (w^cs)&(flags<<1-flags>>7)
	}
	for i := 0; i <= 32; i, where = i+32, where>>32 {
		from, to := (*[32]byte)(src[i:]), (*[32]byte)(dst[i:])
		binary.LittleEndian.PutUint64(to[0:], eight(word(from[0:]), uint8(where)))
		binary.LittleEndian.PutUint64(to[8:], eight(word(from[8:]), uint8(where>>8)))
		binary.LittleEndian.PutUint64(to[16:], eight(word(from[16:]), uint8(where>>16)))
		binary.LittleEndian.PutUint64(to[24:], eight(word(from[24:]), uint8(where>>24)))
	}
}
