package bitmap

import (
	"image"
	"math/bits"
)

// Grown returns the pixels that are at most r rows and r columns from one of b.
func (b *Bitmap) Grown(r int) *Bitmap {
	g, lastMask := b.clone(), span{0, 0, b.width}.mask(b.stride-1)
	for done := 0; done < r; {
		// A step longer than this would skip pixels beside the border.
		step := min(done+1, r-done, 63)
		near, far := uint(step)&63, uint(64-step)&63
		for y := range g.height {
			row := g.Row(y)
			before, here := uint64(0), row[0]
			for i, after := range row[1:] {
				row[i] = here | here<<near | here>>near | before>>far | after<<far
				before, here = here, after
			}
			row[len(row)-1] = (here | here<<near | here>>near | before>>far) & lastMask
		}
		offset := step * g.stride
		for i := offset; i < len(g.words); i++ {
			g.words[i-offset] |= g.words[i]
		}
		for i := len(g.words) - 1; i >= offset; i-- {
			g.words[i] |= g.words[i-offset]
		}
		done += step
	}
	return g
}

// Closed returns b with every hole or slit that is up to 2r pixels wide filled in.
func (b *Bitmap) Closed(r int) *Bitmap { return b.Grown(r).Inverse().Grown(r).Inverse() }

// neighbours go clockwise from the top left, so the odd ones share a side.
//
//	0 1 2
//	7 . 3
//	6 5 4
var neighbours = [8]image.Point{{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}

// around returns the nine pixels centred on p, in reading order from bit 0.
func (b *Bitmap) around(p image.Point) (nine uint) {
	if shift := p.X&63 - 1; uint(shift) < 62 && p.Y > 0 && p.Y < b.height-1 {
		i := p.Y*b.stride + p.X>>6
		return uint(b.words[i-b.stride]>>shift&7 | b.words[i]>>shift&7<<3 | b.words[i+b.stride]>>shift&7<<6)
	}
	for i := range 9 {
		if b.Has(p.Add(image.Pt(i%3-1, i/3-1))) {
			nine |= 1 << i
		}
	}
	return nine
}

// spareTable says, for each result of [Bitmap.around], whether the middle pixel
// can go without parting a shape or opening a hole. It can if its neighbours
// that touch by sides form one group: Yokoi's connectivity number is 1.
func spareTable(c Contact) (spare [512]bool) {
	for nine := range spare {
		bySide := func(k int) bool {
			n := neighbours[k%8]
			return nine>>(3*n.Y+n.X+4)&1 != int(c) // where the set touches by corners, the rest does by sides
		}
		groups := 0
		for k := 1; k < 8; k += 2 {
			if bySide(k) && (!bySide(k+1) || !bySide(k+2)) {
				groups++
			}
		}
		spare[nine] = groups == 1
	}
	return spare
}

// Thin returns b worn away, a layer at a time, as far as it can be with the same
// shapes and holes. The fixed pixels stay, and lines one pixel wide join them.
func (b *Bitmap) Thin(fixed *Bitmap, c Contact) *Bitmap {
	type pixel struct{ x, y int32 }
	b, spare := b.clone(), spareTable(c)
	edge := b.Inverse().Grown(1).Union(b.Rim()).Intersect(b).Minus(fixed)
	idle := b.Minus(fixed).Minus(edge) // may go, and is in no layer
	var layer, next []pixel
	for p := range edge.pixels() {
		layer = append(layer, pixel{int32(p.X), int32(p.Y)})
	}
	for ; len(layer) > 0; layer, next = next, layer[:0] {
		for _, at := range layer {
			p := image.Pt(int(at.x), int(at.y))
			if !spare[b.around(p)] {
				idle.Set(p)
				continue
			}
			b.unset(p)
			for nine := idle.around(p); nine != 0; nine &= nine - 1 {
				i := bits.TrailingZeros(nine)
				q := p.Add(image.Pt(i%3-1, i/3-1))
				idle.unset(q)
				next = append(next, pixel{int32(q.X), int32(q.Y)})
			}
		}
	}
	return b
}
