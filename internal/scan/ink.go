package scan

import (
	"image"
	"slices"
	"sync"

	"github.com/clew/clew/internal/bitmap"
)

// darkBelow is the shade at which an image of one shade is floor, and at which
// black on white is. It is a little past the middle, since smoothing spreads a
// thin black line over two half-grey pixels.
const darkBelow = 144

// leastDepth is how many shades darker than the paper the palest ink is.
const leastDepth = 8

// flatInks parts ink from paper between each two tones.
func flatInks(shades *plane, tones []uint8) (inks []func() *bitmap.Bitmap) {
	const leastPaper = 0.1 // a light tone that is rarer is not the paper
	if len(tones) == 1 {
		return append(inks, darkerThan(shades, darkBelow))
	}
	paper := histogramOf(shades.bounds(), shades.at).quantile(1 - leastPaper)
	for _, tone := range slices.Backward(tones) {
		if int(tone) <= paper-leastDepth || tone == tones[0] {
			inks = append(inks, darkerThan(shades, int(tone)+1))
		}
	}
	return inks
}

func darkerThan(shades *plane, limit int) func() *bitmap.Bitmap {
	return sync.OnceValue(func() *bitmap.Bitmap { return evenPaper(shades.bounds(), 255).deeper(shades, 0, 255-limit) })
}

// quietNoise is the most shades of noise in an image that a program made.
const quietNoise = 2

// gradedInks parts ink from paper in an image of many shades, at a few depths below the paper.
// It also reports whether the image is exact.
func gradedInks(shades *plane) (inks []func() *bitmap.Bitmap, faint func() *bitmap.Bitmap, exact bool) {
	const (
		loudNoise, roomToSmooth = 12, 12 // louder noise is smoothed, if the corridors are so wide
		wellDrawn               = 0.75   // the quantile of ink that stands for a wall
		paleWall                = 7      // a wall may be so many times paler than that
		leastFaint              = 6      // shades
	)
	look := firstLook(shades)
	bare, nearInk := look.paper, look.ink.Grown(1)
	even, isEven := bare.asEven(shades, look.ink)
	isEven = isEven && even.belowPaper(shades, nearInk, look.box).quantile(0.5) <= quietNoise
	if isEven {
		bare = even
	}
	noise := noiseOf(bare.belowPaper(shades, nearInk, look.box))
	if noise > loudNoise && look.corridor >= roomToSmooth && look.wall > 1 {
		shades = shades.smoothed()
		noise = noiseOf(bare.belowPaper(shades, nearInk, look.box))
	}

	depths := bare.depths(shades, look.box)
	clear(depths[:depths.split()+1]) // which leaves those of the ink
	full := depths.quantile(wellDrawn)
	half, least := full*(255-darkBelow)/255, max(full/paleWall, leastDepth)
	deeper := func(depth, noise int) func() *bitmap.Bitmap {
		return sync.OnceValue(func() *bitmap.Bitmap { return bare.deeper(shades, depth, noise) })
	}
	noise = min(noise, half*bare.at(centre(look.box))/255) // no threshold comes near the ink itself
	pale, dark, faintDepth := deeper(least, noise), deeper(half, noise), max(least/2, leastFaint)
	inks = append(inks, pale, deeper((least+half)/2, noise), dark)
	if isEven && !hasPaleStrokes(pale(), dark(), look.wall) { // all that is pale is the smoothed edge of something dark
		inks = inks[len(inks)-1:]
	}
	return inks, deeper(faintDepth, noise), isEven && noise <= quietNoise
}

// A look is a rough idea of an image: its paper and ink, where its maze is, and at what scale.
type look struct {
	paper          paper
	ink            *bitmap.Bitmap
	box            image.Rectangle
	wall, corridor int
}

// firstLook allows for very thick walls until it has measured them, and then finds the paper again.
func firstLook(shades *plane) look {
	const (
		widestShare, widestLeast = 0.25, 48 // a wall may be this share of the image thick, or this many pixels
		deepest                  = 72       // what is darker is ink, even beside darker ink
		clearCorridor            = 6        // blocks, at which a maze shows without its fine detail
		leastSize                = 0.2      // of the image, for such a maze
		narrowest                = 8        // pixels: a shadow is wider, and so is a corridor that can be smoothed
		strokeWalls, strokeRooms = 4, 1.5   // anything wider than so many walls and corridors is shadow
	)
	blocks := reduced(shades)
	widest := max(times(widestShare, breadth(shades.bounds())), widestLeast)
	bare := blocks.withoutStrokes(widest)
	depth := min(max(bare.depths(shades, shades.bounds()).split(), leastDepth), deepest)
	l := look{ink: bare.deeper(shades, depth, 0)}

	// The blocks are tried first: pixel by pixel, noise is more intricate than any maze.
	side, s := blocks.side, shapesOf(paper{bare.blocks, 1}.deeper(blocks.blocks, depth, 0))
	if side > 1 && (s.corridor < clearCorridor || isPlain(s.main) || ratio(extent(s.main.Box), extent(s.ink.Bounds())) <= leastSize) {
		side, s = 1, shapesOf(l.ink)
	}
	l.box = image.Rectangle{s.main.Box.Min.Mul(side), s.main.Box.Max.Mul(side)}.Intersect(shades.bounds())
	l.wall, l.corridor = s.wall*side, s.corridor*side
	if l.box.Empty() {
		l.box = shades.bounds()
	}
	if blocks.side == 1 && l.corridor >= narrowest { // or the brightest speck of noise would pass for the paper
		blocks.blocks = blocks.blocks.smoothed()
	}
	l.paper = blocks.withoutStrokes(min(max(strokeWalls*l.wall, times(strokeRooms, l.corridor), narrowest), widest))
	return l
}

// hasPaleStrokes reports whether pale holds a stroke that is not beside one of dark, or that mends a thin one.
func hasPaleStrokes(pale, dark *bitmap.Bitmap, wall int) bool {
	return pale.Minus(dark.Grown(1)).Count() > 0 || wall == 1 && len(longestShapes(pale)) < len(longestShapes(dark))
}

// belowPaper counts by how many shades the bare floor in box is darker than the paper.
func (p paper) belowPaper(shades *plane, nearInk *bitmap.Bitmap, box image.Rectangle) *histogram {
	var h histogram
	for q := range samples(box, manySamples) {
		if !nearInk.Has(q) {
			h[max(p.at(q)-shades.at(q), 0)]++
		}
	}
	return &h
}

// noiseOf returns the most that noise adds to such a count.
func noiseOf(h *histogram) int {
	// Low quantiles pass over pale walls. These are 0.77 standard deviations apart.
	const lowShare, highShare, stepsBeyond = 0.4, 0.7, 4
	low, high := h.quantile(lowShare), h.quantile(highShare)
	return high + stepsBeyond*(high-low)
}

// asEven returns a paper of one shade, and whether the light is as even as in a
// image that a program made. A wide dark area is then wall, and not shadow.
func (p paper) asEven(shades *plane, ink *bitmap.Bitmap) (paper, bool) {
	const (
		bright, dimShare, blackShare = 0.98, 0.875, 0.25 // paper is dim, or black, below these shares of that quantile
		inkDepth                     = 24                // shades
		slack, rareSlack             = 3, 16             // shades by which a quarter of even paper may be darker, and a twentieth
		inkPerDim, dimPerLit         = 0.02, 0.05        // more ink than this in the dim part shows it to be a shadow
	)
	lightest := histogramOf(shades.bounds(), p.at).quantile(bright)
	var dim, dimInk, litInk int
	var floor histogram
	for q := range samples(shades.bounds(), manySamples) {
		switch bare := p.at(q); {
		case bare < times(dimShare, lightest):
			dim++
			if bare-shades.at(q) > inkDepth && bare > times(blackShare, lightest) {
				dimInk++
			}
		case ink.Has(q):
			litInk++
		default:
			floor[bare]++
		}
	}
	usual := floor.quantile(0.5)
	flat := floor.quantile(0.25) >= usual-slack && floor.quantile(0.05) >= usual-rareSlack
	return evenPaper(shades.bounds(), uint8(usual)), flat && ratio(dimInk, dim) <= inkPerDim && ratio(dimInk, litInk) <= dimPerLit
}
