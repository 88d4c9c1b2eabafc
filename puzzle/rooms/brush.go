package rooms

import (
	"encoding/binary"
	"sync"
	"unicode/utf8"
)

// A brush lays on a paint of several bytes, eight cells at a time. Mazes are
// made of few different runs of eight, so it remembers how each comes out.
type brush struct {
	paint string
	dabs  *[1 << dabBits]dab // made on first use
}

const dabBits = 10

// A dab is eight bytes of text, and the same with paint on those that are wet.
type dab struct {
	text    uint64
	wet     uint8
	size    uint8 // 0 until the dab is mixed
	painted [8 * utf8.UTFMax]byte
}

// A stroke has room for 64 bytes of text once they are painted.
type stroke [64*utf8.UTFMax + len(dab{}.painted)]byte

// newBrushes returns the pool from which the paintings of one painter borrow.
func newBrushes() *sync.Pool { return &sync.Pool{New: func() any { return new(brush) }} }

func (b *brush) dip(paint rune) {
	if b.paint != string(paint) {
		*b = brush{paint: string(paint)}
	}
}

// splice copies text, with the paint in place of each wet byte.
func (b *brush) splice(out *stroke, text *[64]byte, wet uint64) {
	if b.dabs == nil {
		b.dabs = new([1 << dabBits]dab)
	}
	dabs := b.dabs
	var n uint8 // it can overflow only after the last dab
	for i := 0; i <= 56; i, wet = i+8, wet>>8 {
		eight := binary.LittleEndian.Uint64(text[i:])
		d := &dabs[(eight+wet&0xff)*0x9e3779b97f4a7c15>>(64-dabBits)]
		if d.text != eight || d.wet != uint8(wet) || d.size == 0 {
			d.mix(eight, uint8(wet), b.paint)
		}
		painted := d.painted
		*(*[len(painted)]byte)(out[n:]) = painted
		n += d.size
	}
}

func (d *dab) mix(text uint64, wet uint8, paint string) {
	painted := d.painted[:0]
	for i := range 8 {
		if wet>>i&1 != 0 {
			painted = append(painted, paint...)
		} else {
			painted = append(painted, byte(text>>(8*i)))
		}
	}
	d.text, d.wet, d.size = text, wet, uint8(len(painted))
}
