package scan

import (
	"image"
	"image/color"
	"iter"

	"github.com/clew/clew/internal/bitmap"
)

// A mask is one way to take the ink of a page.
type mask struct {
	origin
	shapes
	drawn    shapes          // as they were before marks were erased and holes mended
	marks    []mark          // green first
	specks   *bitmap.Bitmap  // left out of the shapes, but still in the way of a route
	faint    *bitmap.Bitmap  // all that is not the colour of the floor, less the marks
	contrast float64         // between wall and floor, from 0 to 1
	board    image.Rectangle // if not empty, a grid of tiles that no route leaves
	mended   bool
}

// masks yields each ink of a page, with its holes mended and as it is.
func (p page) masks(img image.Image) iter.Seq[mask] {
	const perInk = 0.85 // each darker threshold may lose a pale wall
	return func(yield func(mask) bool) {
		d := mask{origin: p.origin}
		var colours palette
		darkest := func() *bitmap.Bitmap { return colours.erase(d.marks, p.inks[len(p.inks)-1]()) }
		for i, ink := range p.inks {
			d.drawn = shapesOf(ink())
			d.shapes = d.drawn
			if !p.exact {
				d.shapes = d.drawn.withoutSpecks()
			}
			if i == 0 {
				if !p.twoTone && img.ColorModel() != color.GrayModel {
					colours = paletteOf(img, d.shapes, p.exact)
					d.marks = colours.findMarks(d.withSlitsClosed().shapes)
				}
				d.faint = colours.erase(d.marks, p.faint())
			}
			d.specks = colours.erase(d.marks, ink().Minus(d.ink))
			if d.marks != nil {
				d.shapes = shapesOf(colours.erase(d.marks, d.ink))
			}
			d.contrast = contrastOf(p.shades, d.shapes)
			if tiled, ok := d.withoutGridLines(darkest); ok {
				yield(tiled)
				return
			}
			if !d.withSlitsClosed().yieldMendedAndNot(yield) {
				return
			}
			d.prior *= perInk
		}
	}
}

// yieldMendedAndNot yields d with its holes mended and as it is, the likelier first.
// An exact image has few holes, and mending might join an arrow to its wall.
func (d mask) yieldMendedAndNot(yield func(mask) bool) bool {
	switch {
	case !d.mayMend():
		return yield(d)
	case d.exact:
		return yield(d) && yield(d.withHolesMended())
	}
	return yield(d.withHolesMended()) && yield(d)
}

func (d mask) withHolesMended() mask {
	d.shapes, d.mended = shapesOf(d.bridged(d.ink)), true
	return d
}

// widestHole is the share of a corridor up to which a break in a wall is mended.
const widestHole = 2.0 / 7

func (d mask) mendRadius() int { return times(widestHole/2, d.corridor) }

func (d mask) mayMend() bool { return !d.settled && !d.mended && d.mendRadius() > 0 }

// bridged returns walls with a line across each narrow hole. They are thickened until
// the holes close, and then worn down again as far as they stay closed.
func (d mask) bridged(walls *bitmap.Bitmap) *bitmap.Bitmap {
	return walls.Grown(d.mendRadius()).Thin(walls, bitmap.ByCorners)
}

// contrastOf returns how much darker the ink around the main shape is than the floor there.
func contrastOf(shades *plane, s shapes) float64 {
	const core = 0.25 // the quantile of ink that is the middle of a wall, and not its blurred edge
	var ink, floor histogram
	for q := range samples(s.main.Box.Inset(-1).Intersect(shades.bounds()), fewSamples) {
		if s.ink.Has(q) {
			ink[shades.at(q)]++
		} else {
			floor[shades.at(q)]++
		}
	}
	return ratio(max(floor.quantile(0.5)-ink.quantile(core), 1), 255)
}
