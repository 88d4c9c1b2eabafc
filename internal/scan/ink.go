package scan

import (
	"image"
	"slices"
	"sync"
)

// darkBelow is the shade at which a picture of one shade is floor, and at which
// black on white is. It is a little past the middle, since smoothing spreads a
// thin black line over two half-grey pixels.
const darkBelow = 144

// A page is a picture with its paper told from its ink.
type page struct {
	// inks lists the ways to take it, from the likeliest.
	// Each is worked out when it is first asked for.
	inks []func() *bitmap
	// faint holds all that is not the colour of the floor, or is nil if nothing is in doubt.
	faint func() *bitmap
	// exact means that the picture was not photographed: the ink is as it was drawn.
	exact bool
	// twoTone means that there is only one way to take it.
	twoTone bool
	// settled means that nothing is to be mended.
	settled bool
}

func fixed(b *bitmap) func() *bitmap { return func() *bitmap { return b } }

func darkerThan(shades *plane, limit int) *bitmap {
	return evenPaper(shades.bounds(), 255).deeper(shades, 0, 255-limit)
}

// thresholdPage parts ink from paper at one brightness.
func thresholdPage(img image.Image, threshold int, lightInk bool) page {
	if lightInk {
		threshold = 255 - threshold
	}
	ink := darkerThan(newShader(nil, lightInk).shades(img), threshold)
	return page{inks: []func() *bitmap{fixed(ink)}, exact: true, settled: true}
}

// newPage tells ink from paper. In a lossy file, sharp edges have faint echoes.
func newPage(shades *plane, lossy bool) page {
	levels := shades.levels(16)
	if len(levels) == 1 || len(levels) == 2 {
		limit := darkBelow
		if len(levels) == 2 {
			limit = int(levels[1])
		}
		return page{inks: []func() *bitmap{fixed(darkerThan(shades, limit))}, exact: true, twoTone: true, settled: true}
	}

	if levels != nil && len(levels) <= mostFlatTones {
		return flatPage(shades, levels)
	}

	// A first look, which allows for very thick walls, finds the maze and its scale.
	blocks := reduced(shades)
	widest := max(min(shades.width, shades.height)/4, 48)
	bare := blocks.withoutStrokes(widest)
	depth := min(max(bare.depths(shades, shades.bounds()).split(), 8), 72)
	plain := bare.deeper(shades, depth, 0)
	box, wall, corridor := scaleOf(plain, paper{bare.blocks, 1}.deeper(blocks.blocks, depth, 0), blocks.side)
	if box.Empty() {
		box = shades.bounds()
	}
	if blocks.side == 1 && corridor >= 8 && levels == nil { // or the brightest speck of noise would pass for the paper
		blocks.blocks = blocks.blocks.smoothed()
	}
	bare = blocks.withoutStrokes(min(max(4*wall, 3*corridor/2, 8), widest))
	nearInk := plain.grown(1)
	even, isEven := bare.asEven(shades, plain)
	if isEven = isEven && (levels != nil || even.isSmooth(shades, nearInk, box)); isEven {
		bare = even
	}
	noise := bare.noise(shades, nearInk, box)
	if noise > 12 && corridor >= 12 && wall >= 2 {
		shades = shades.smoothed()
		noise = bare.noise(shades, nearInk, box)
	}

	depths := bare.depths(shades, box)
	full := depths.above(depths.split()).quantile(0.75) // of a wall that is well drawn
	half, least := full*(255-darkBelow)/255, max(full/7, 8)
	if !lossy && noise <= 2 {
		least = max(full/14, 8)
	}
	deeper := func(depth, noise int) func() *bitmap {
		return sync.OnceValue(func() *bitmap { return bare.deeper(shades, depth, noise) })
	}
	// No cut comes near the ink itself, whatever the noise.
	noise = min(noise, half*bare.at(centre(box))/255)
	pale, middling, dark := deeper(least, noise), deeper((least+half)/2, noise), deeper(half, noise)
	p := page{inks: []func() *bitmap{pale, middling, dark}, faint: deeper(max(least/2, 6), noise), exact: isEven && noise <= 2}
	if noise > 2 { // the noise may have been overrated
		p.inks = slices.Insert(p.inks, 1, deeper(max(least/2, 6), noise/2))
	}
	// Where all that is pale is the smoothed edge of something dark, it is not wall.
	if isEven && levels == nil && !hasPaleStrokes(pale(), dark(), wall) {
		p.inks = []func() *bitmap{dark}
	}
	return p
}

// mostFlatTones is the most shades of a picture that is taken as it is. Smoothed edges make more.
const mostFlatTones = 8

// flatPage parts ink from paper between each two tones. Nothing in it is a speck or a hole.
func flatPage(shades *plane, tones []uint8) page {
	const leastPaper, leastContrast = 0.1, 8 // a rarer tone is no paper, and a fainter one no ink
	var h histogram
	for q := range samples(shades.bounds(), 1<<14) {
		h[shades.at(q)]++
	}
	paper := max(h.quantile(1-leastPaper), int(tones[1]))
	p := page{exact: true, settled: true}
	for _, tone := range slices.Backward(tones) {
		if int(tone) <= paper-leastContrast || tone == tones[0] {
			p.inks = append(p.inks, sync.OnceValue(func() *bitmap { return darkerThan(shades, int(tone)+1) }))
		}
	}
	p.faint = p.inks[0]
	return p
}

// scaleOf returns where the maze is, and how wide its walls and corridors are. It goes by the coarse ink,
// of blocks with the given side, if that shows a maze: pixel by pixel, noise is more intricate than any.
func scaleOf(fine, coarse *bitmap, side int) (box image.Rectangle, wall, corridor int) {
	if side > 1 {
		if d := newDrawing(coarse); d.corridor >= 6 && !d.main.isPlain() && 5*extent(d.main.box) > extent(coarse.bounds()) {
			return image.Rectangle{d.main.box.Min.Mul(side), d.main.box.Max.Mul(side)}.Intersect(fine.bounds()), d.wall * side, d.corridor * side
		}
	}
	d := newDrawing(fine)
	return d.main.box, d.wall, d.corridor
}

// hasPaleStrokes reports whether pale holds a stroke that is not beside one of dark, or that mends a thin one.
func hasPaleStrokes(pale, dark *bitmap, wall int) bool {
	count := func(b *bitmap) (n int) {
		for range b.shapes(byCorners) {
			n++
		}
		return n
	}
	return pale.clone().remove(dark.grown(1)).count() > 0 || wall == 1 && count(pale) < count(dark)
}

// depths counts the depths of pixels in box.
func (p paper) depths(shades *plane, box image.Rectangle) *histogram {
	var h histogram
	for q := range samples(box, 1<<16) {
		h[p.depth(shades, q)]++
	}
	return &h
}

// noise returns by how many shades bare floor in box may be darker than the paper.
func (p paper) noise(shades *plane, nearInk *bitmap, box image.Rectangle) int {
	var h histogram
	for q := range samples(box, 1<<16) {
		if !nearInk.has(q) {
			h[max(p.at(q)-shades.at(q), 0)]++
		}
	}
	// Low quantiles pass over pale walls. They are 0.77 standard deviations apart.
	low, high := h.quantile(0.4), h.quantile(0.7)
	return high + 4*(high-low)
}

// isSmooth reports whether the floor in box is mostly the very shade of the paper.
func (p paper) isSmooth(shades *plane, nearInk *bitmap, box image.Rectangle) bool {
	balance := 0
	for q := range samples(box, 1<<12) {
		if d := p.at(q) - shades.at(q); !nearInk.has(q) {
			balance += sign(2*2 - d*d)
		}
	}
	return balance >= 0
}

// asEven returns a paper of one shade if the light is even, as it is in a picture
// that a program made. A wide dark area is then wall, and not shadow.
func (p paper) asEven(shades *plane, ink *bitmap) (paper, bool) {
	const slack = 3
	var h histogram
	for q := range samples(shades.bounds(), 1<<14) {
		h[p.at(q)]++
	}
	lightest := h.quantile(0.98)
	var dim, dimInk, litInk int
	var floor histogram
	for q := range samples(shades.bounds(), 1<<14) {
		switch bare := p.at(q); {
		case bare < lightest*7/8:
			// A shadow has ink in it that is darker than itself, and a solid area has none.
			if dim++; p.depth(shades, q) > 32 && shades.at(q) < bare-24 && bare > lightest/4 {
				dimInk++
			}
		case !ink.has(q):
			floor[bare]++
		default:
			litInk++
		}
	}
	usual := floor.quantile(0.5)
	flat := floor.quantile(0.25) >= usual-slack && floor.quantile(0.05) >= usual*15/16
	return evenPaper(shades.bounds(), uint8(usual)), flat && 50*dimInk <= dim && 20*dimInk <= litInk
}
