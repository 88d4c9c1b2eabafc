package rooms

import (
	"encoding/binary"
	"io"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/internal/octets"
)

// Rows returns the maze with the given paint, a string a row, without its separator.
func (p *Painting) Rows(paint rune) []string {
	m := p.Maze
	rows := strings.Split(string(p.appendText(nil, 0, m.start(m.Height()), paint)), "\n")
	return rows[:m.Height()]
}

// Write writes the maze and its separator in UTF-8, with the given paint.
// Each call of w.Write is given whole characters.
func (p *Painting) Write(w io.Writer, paint rune) error {
	const bytesAtOnce = 1 << 14
	text := p.Maze.text
	lender, lends := w.(interface{ AvailableBuffer() []byte })
	var buf []byte
	for from := 0; from < len(text); {
		to := min(from+bytesAtOnce, len(text))
		for to < len(text) && !utf8.RuneStart(text[to]) {
			to++
		}
		if lends {
			buf = lender.AvailableBuffer()
		}
		buf, from = p.appendText(buf[:0], from, to, paint), to
		if _, err := w.Write(buf); err != nil {
			return err
		}
	}
	return nil
}

// appendText appends a stretch of the maze's text, painted 64 bytes at a time.
func (p *Painting) appendText(dst []byte, from, to int, paint rune) []byte {
	var b brush
	b.paint = string(paint)
	n := len(dst)
	dst = slices.Grow(dst, (to-from)*len(b.paint)+len(stroke{}))
	dst = dst[:cap(dst)]
	for at := from; at < to; at += 64 {
		// Whole strokes are made; what lies past the end stays dry and is dropped.
		length := min(to-at, 64)
		wet := p.wet.From(at) & (^uint64(0) >> (64 - length))
		text := p.Maze.text[at:]
		if len(text) < 64 {
			var tail [64]byte
			copy(tail[:], text)
			text = tail[:]
		}
		if len(b.paint) == 1 || wet == 0 {
			octets.Overwrite((*[64]byte)(dst[n:]), (*[64]byte)(text), wet, b.paint[0])
		} else {
			b.splice((*stroke)(dst[n:]), (*[64]byte)(text), wet)
		}
		n += length + bits.OnesCount64(wet)*(len(b.paint)-1)
	}
	return dst[:n]
}

// A stroke has room for 64 bytes of text once they are painted.
type stroke [64*utf8.UTFMax + len(dab{}.text)]byte

// A dab is four bytes of text, painted.
type dab struct {
	key  uint64 // the bytes, and which are wet
	size int
	text [4 * utf8.UTFMax]byte
}

// A brush lays on a paint of several bytes. A maze is made of a dozen or so
// different dabs, so it remembers them.
type brush struct {
	paint string
	dabs  [128]dab
}

// splice copies text, with the paint in place of each wet byte.
func (b *brush) splice(out *stroke, text *[64]byte, wet uint64) {
	var n uint8 // it can overflow only after the last dab
	for i := 0; i <= 60; i, wet = i+4, wet>>4 {
		key := uint64(binary.LittleEndian.Uint32(text[i:])) | (wet&15|16)<<32
		d := &b.dabs[key*0x9e3779b97f4a7c15>>57]
		if d.key != key {
			d.mix(key, b.paint)
		}
		*(*[len(d.text)]byte)(out[n:]) = d.text
		n += uint8(d.size)
	}
}

func (d *dab) mix(key uint64, paint string) {
	text := d.text[:0]
	for i := range 4 {
		if key>>(32+i)&1 != 0 {
			text = append(text, paint...)
		} else {
			text = append(text, byte(key>>(8*i)))
		}
	}
	d.key, d.size = key, len(text)
}
