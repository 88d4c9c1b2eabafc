// Package bitmap holds sets of pixels, with their morphology and connected shapes.
package bitmap

import (
	"cmp"
	"image"
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/clew/clew/grid"
)

// A Bitmap is a set of pixels. Only Set and SetBox change it; every other method returns a new one.
type Bitmap struct {
	width, height int
	stride        int      // words in a row
	words         []uint64 // column 0 is the lowest bit of a row, and the bits past the last column are clear
}

// A span is the pixels of row y from x0 up to x1.
type span struct{ y, x0, x1 int }

// New returns an empty set.
func New(width, height int) *Bitmap {
	stride := (width + 63) / 64
	return &Bitmap{width, height, stride, make([]uint64, stride*height)}
}

// Blank returns an empty bitmap of b's size.
func (b *Bitmap) Blank() *Bitmap { return New(b.width, b.height) }

func (b *Bitmap) clone() *Bitmap { return &Bitmap{b.width, b.height, b.stride, slices.Clone(b.words)} }

// Bounds returns the rectangle of all possible pixels, which begins at 0,0.
func (b *Bitmap) Bounds() image.Rectangle { return image.Rect(0, 0, b.width, b.height) }

// Row returns the words of row y, for a caller that fills a new bitmap.
func (b *Bitmap) Row(y int) []uint64 { return b.words[y*b.stride:][:b.stride] }

// Has reports whether p is in the set. Nothing outside the bounds is.
func (b *Bitmap) Has(p image.Point) bool {
	return uint(p.X) < uint(b.width) && uint(p.Y) < uint(b.height) && b.words[p.Y*b.stride+p.X>>6]>>(p.X&63)&1 != 0
}

// Set adds p, which is within the bounds.
func (b *Bitmap) Set(p image.Point) { b.words[p.Y*b.stride+p.X>>6] |= 1 << (p.X & 63) }

func (b *Bitmap) unset(p image.Point) { b.words[p.Y*b.stride+p.X>>6] &^= 1 << (p.X & 63) }

// mask returns the bits of word i of a row that s covers.
func (s span) mask(i int) uint64 {
	return ^uint64(0) << max(s.x0-64*i, 0) & (^uint64(0) >> max(64*(i+1)-s.x1, 0))
}

func (b *Bitmap) unsetSpan(s span) {
	for i := s.x0 >> 6; i<<6 < s.x1; i++ {
		b.words[s.y*b.stride+i] &^= s.mask(i)
	}
}

// SetBox adds as much of r as is within the bounds, and returns b.
func (b *Bitmap) SetBox(r image.Rectangle) *Bitmap {
	r = r.Intersect(b.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for i := r.Min.X >> 6; i<<6 < r.Max.X; i++ {
			b.words[y*b.stride+i] |= span{y, r.Min.X, r.Max.X}.mask(i)
		}
	}
	return b
}

// Union returns the pixels that are in b or in c, which has the same size.
func (b *Bitmap) Union(c *Bitmap) *Bitmap {
	out := b.clone()
	for i, w := range c.words {
		out.words[i] |= w
	}
	return out
}

// Intersect returns the pixels that are in both b and c.
func (b *Bitmap) Intersect(c *Bitmap) *Bitmap {
	out := b.clone()
	for i, w := range c.words {
		out.words[i] &= w
	}
	return out
}

// Minus returns the pixels of b that are not in c.
func (b *Bitmap) Minus(c *Bitmap) *Bitmap {
	out := b.clone()
	for i, w := range c.words {
		out.words[i] &^= w
	}
	return out
}

// Inverse returns the pixels that are not in b.
func (b *Bitmap) Inverse() *Bitmap { return b.Blank().SetBox(b.Bounds()).Minus(b) }

// Rim returns the outermost pixels of a bitmap of b's size.
func (b *Bitmap) Rim() *Bitmap { return b.Blank().SetBox(b.Bounds().Inset(1)).Inverse() }

// Count returns the number of pixels in the set.
func (b *Bitmap) Count() (n int) {
	for _, w := range b.words {
		n += bits.OnesCount64(w)
	}
	return n
}

// CountSpans returns the number of horizontal runs in the set.
func (b *Bitmap) CountSpans() (n int) {
	for y := range b.height {
		var before uint64 // the last pixel of the word before
		for _, w := range b.Row(y) {
			n, before = n+bits.OnesCount64(w&^(w<<1|before)), w>>63
		}
	}
	return n
}

// next returns the first column from x up to limit at which row y is in the set, or limit.
func (b *Bitmap) next(y, x, limit int) int {
	for ; x < limit; x = x&^63 + 64 {
		if w := b.words[y*b.stride+x>>6] >> (x & 63); w != 0 {
			return min(x+bits.TrailingZeros64(w), limit)
		}
	}
	return limit
}

// spanAt returns the longest span of the set that holds the given pixel of it.
func (b *Bitmap) spanAt(y, x int) span {
	row, s := b.Row(y), span{y, 0, b.width}
	for i, gaps := x>>6, ^uint64(0)<<(x&63); i < len(row); i, gaps = i+1, ^uint64(0) {
		if gaps := gaps &^ row[i]; gaps != 0 {
			s.x1 = i<<6 + bits.TrailingZeros64(gaps)
			break
		}
	}
	for i, gaps := x>>6, ^uint64(0)>>(63-x&63); i >= 0; i, gaps = i-1, ^uint64(0) {
		if gaps := gaps &^ row[i]; gaps != 0 {
			s.x0 = i<<6 + bits.Len64(gaps)
			break
		}
	}
	return s
}

// pixels yields the set in reading order. It skips those that are removed as it goes.
func (b *Bitmap) pixels() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := range b.height {
			for x := b.next(y, 0, b.width); x < b.width; x = b.next(y, x+1, b.width) {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Grid returns a grid whose floor is b, which is within the limit on a grid.
func (b *Bitmap) Grid() *grid.Grid {
	g, _ := grid.New(b.width, b.height)
	g.SetBits(b.words, 64*b.stride)
	return g
}

// ReadingOrder compares pixels by row, and then by column.
func ReadingOrder(p, q image.Point) int { return cmp.Or(p.Y-q.Y, p.X-q.X) }

// Square returns the pixels that are at most r rows and r columns from p.
func Square(p image.Point, r int) image.Rectangle {
	return image.Rect(p.X-r, p.Y-r, p.X+r+1, p.Y+r+1)
}

// Distance returns the length of the straight line from p to q.
func Distance(p, q image.Point) float64 { return math.Hypot(float64(p.X-q.X), float64(p.Y-q.Y)) }

// Nearest returns the pixel of b that is closest to p, if one is within r rows and columns.
func (b *Bitmap) Nearest(p image.Point, r int) (best image.Point, found bool) {
	box := Square(p, r).Intersect(b.Bounds())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := b.next(y, box.Min.X, box.Max.X); x < box.Max.X; x = b.next(y, x+1, box.Max.X) {
			if q := image.Pt(x, y); !found || Distance(p, q) < Distance(p, best) {
				best, found = q, true
			}
		}
	}
	return best, found
}

// last returns the last column of row y that is in the set, or -1.
func (b *Bitmap) last(y int) int {
	for i, w := range slices.Backward(b.Row(y)) {
		if w != 0 {
			return i<<6 + bits.Len64(w) - 1
		}
	}
	return -1
}

// Box returns the smallest rectangle that holds the set.
func (b *Bitmap) Box() (r image.Rectangle) {
	for y := range b.height {
		r = r.Union(image.Rectangle{image.Pt(b.next(y, 0, b.width), y), image.Pt(b.last(y)+1, y+1)})
	}
	return r
}

// Hull returns the corners of the convex hull of the set, clockwise.
func (b *Bitmap) Hull() []image.Point {
	var left, right []image.Point
	for y := range b.height {
		if first := b.next(y, 0, b.width); first < b.width {
			left, right = bend(left, image.Pt(first, y), -1), bend(right, image.Pt(b.last(y), y), 1)
		}
	}
	slices.Reverse(left)
	return append(right, left...)
}

// bend adds p to a chain that only ever turns one way: right for 1, and left for -1.
func bend(chain []image.Point, p image.Point, way int) []image.Point {
	for n := len(chain); n > 1; n-- {
		before, after := chain[n-1].Sub(chain[n-2]), p.Sub(chain[n-1])
		if way*(before.X*after.Y-before.Y*after.X) > 0 {
			break
		}
		chain = chain[:n-1]
	}
	return append(chain, p)
}
