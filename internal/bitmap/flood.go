package bitmap

import (
	"image"
	"iter"
)

// A Contact says which pixels touch. Ink holds together at corners, and floor
// does not, since a route never slips between two corners.
type Contact int

// The two kinds of contact.
const (
	BySides   Contact = 0
	ByCorners Contact = 1
)

// A Shape is a largest set of pixels that touch.
type Shape struct {
	Seed  image.Point // one of them
	Box   image.Rectangle
	Area  int
	Spans int // its horizontal runs
}

// A flood takes shapes out of a bitmap.
type flood struct {
	left       *Bitmap // what has not been taken
	contact    Contact
	wave, next []span
}

// newFlood returns a flood over a copy of b.
func newFlood(b *Bitmap, c Contact) *flood { return &flood{left: b.clone(), contact: c} }

// take removes the shape that holds p, and returns it. It is empty if p is not left.
func (f *flood) take(p image.Point) (sh Shape) {
	b := f.left
	if !b.Has(p) {
		return sh
	}
	sh = Shape{Seed: p, Box: Square(p, 0)}
	first := b.spanAt(p.Y, p.X)
	b.unsetSpan(first)
	for f.wave = append(f.wave[:0], first); len(f.wave) > 0; f.wave, f.next = f.next, f.wave {
		f.next = f.next[:0]
		for _, s := range f.wave {
			sh.Box.Min.X, sh.Box.Min.Y = min(sh.Box.Min.X, s.x0), min(sh.Box.Min.Y, s.y)
			sh.Box.Max.X, sh.Box.Max.Y = max(sh.Box.Max.X, s.x1), max(sh.Box.Max.Y, s.y+1)
			sh.Area, sh.Spans = sh.Area+s.x1-s.x0, sh.Spans+1
			from, to := max(s.x0-int(f.contact), 0), min(s.x1+int(f.contact), b.width)
			for y := s.y - 1; y <= s.y+1; y += 2 {
				if uint(y) >= uint(b.height) {
					continue
				}
				for x := b.next(y, from, to); x < to; x = b.next(y, x, to) {
					found := b.spanAt(y, x)
					b.unsetSpan(found)
					f.next, x = append(f.next, found), found.x1
				}
			}
		}
	}
	return sh
}

// Shapes yields every shape of b, in the reading order of their first pixels.
func (b *Bitmap) Shapes(c Contact) iter.Seq[Shape] {
	return func(yield func(Shape) bool) {
		f := newFlood(b, c)
		for p := range f.left.pixels() {
			if !yield(f.take(p)) {
				return
			}
		}
	}
}

// ShapesAt returns the shape that holds each of a few pixels of b, and the largest shape of all.
func (b *Bitmap) ShapesAt(c Contact, pixels []image.Point) (at []Shape, largest Shape) {
	f, at := newFlood(b, c), make([]Shape, len(pixels))
	take := func(p image.Point) Shape {
		sh := f.take(p)
		if sh.Area > largest.Area {
			largest = sh
		}
		return sh
	}
	for _, p := range pixels {
		sh := take(p)
		for i := 0; sh.Area > 0 && i < len(pixels); i++ {
			if at[i].Area == 0 && !f.left.Has(pixels[i]) {
				at[i] = sh
			}
		}
	}
	for p := range f.left.pixels() {
		take(p)
	}
	return at, largest
}

// Holding returns the shapes of b that hold one of the given pixels.
func (b *Bitmap) Holding(c Contact, pixels ...image.Point) *Bitmap {
	f := newFlood(b, c)
	for _, p := range pixels {
		f.take(p)
	}
	return b.Minus(f.left)
}

// Touching returns the shapes of b that have a pixel in seeds.
func (b *Bitmap) Touching(seeds *Bitmap, c Contact) *Bitmap {
	f := newFlood(b, c)
	for p := range seeds.Intersect(b).pixels() {
		f.take(p)
	}
	return b.Minus(f.left)
}

// Only returns the shapes of b, which is ink, that pass a test.
func (b *Bitmap) Only(test func(Shape) bool) *Bitmap {
	f := newFlood(b, ByCorners)
	for sh := range b.Shapes(ByCorners) {
		if !test(sh) {
			f.take(sh.Seed)
		}
	}
	return f.left
}

// Joins reports whether a route over b leads from p to q.
func (b *Bitmap) Joins(p, q image.Point) bool { return b.Holding(BySides, p).Has(q) }
