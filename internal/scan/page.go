package scan

import (
	"image"
	"iter"
	"slices"

	"github.com/clew/clew/internal/bitmap"
	"github.com/clew/clew/text"
)

// An origin says how a page was made, and is kept by all that is read from it.
type origin struct {
	lightWalls bool
	exact      bool           // it was not photographed: the ink is as it was drawn
	settled    bool           // nothing is to be mended
	twoTone    bool           // there is only one way to tell ink from paper
	unlikely   bool           // only a clear route would show this to be the right way to read it
	prior      float64        // how likely this way of reading is, from 0 to 1
	doubts     []text.Warning // what the user should be told, if its ends are used
}

// doubted returns o with one more doubt.
func (o origin) doubted(w text.Warning) origin {
	o.doubts = append(slices.Clip(o.doubts), w)
	return o
}

// A page is an image with its paper told from its ink.
type page struct {
	origin
	shades *plane
	// inks lists the ways to tell them, from the palest. Each is worked out when it is first asked for.
	inks []func() *bitmap.Bitmap
	// faint gives all that is not the colour of the floor.
	faint func() *bitmap.Bitmap
}

// pages yields an image as dark on light and as light on dark, as far as the options allow.
func pages(img image.Image, o Options) iter.Seq[page] {
	const (
		thinner = 0.4 // the most that walls cover, if they are clearly thinner than the corridors
		seldom  = 0.8 // walls are seldom light
		against = 0.4 // walls are seldom far thicker than corridors
	)
	return func(yield func(page) bool) {
		if o.Threshold > 0 || o.Invert != nil {
			yield(givenPage(img, o))
			return
		}
		share := lightShare(img)
		looksLight, looksDark := share < thinner, share > 1-thinner
		dark := newPage(img, false)
		lightFirst := looksLight && !dark.twoTone // two tones are dark on light first, whatever they look like
		light := func(prior float64) page {
			p := newPage(img, true)
			p.prior, p.unlikely = prior, !lightFirst
			if !looksLight {
				p.origin = p.doubted(DoubtLightWalls.warningf("the walls were taken to be light and the floor dark"))
			}
			return p
		}
		if lightFirst {
			dark.prior = seldom
			if yield(light(1)) {
				yield(dark)
			}
			return
		}
		switch more := yield(dark); {
		case more && !looksDark:
			yield(light(seldom))
		case more && dark.exact:
			yield(light(against))
		}
	}
}

// givenPage returns the page that the options ask for. A threshold holds
// everywhere, but what is faint does not depend on it.
func givenPage(img image.Image, o Options) page {
	lightWalls := o.Invert != nil && *o.Invert
	p := newPage(img, lightWalls)
	if o.Threshold > 0 {
		limit := o.Threshold
		if lightWalls {
			limit = 255 - limit
		}
		p.inks = []func() *bitmap.Bitmap{darkerThan(newShader(nil, lightWalls).shades(img), limit)}
		p.exact, p.settled = true, true
	}
	return p
}

// newPage tells ink from paper in img.
func newPage(img image.Image, lightWalls bool) page {
	const mostFlatTones = 8 // smoothed edges make more
	shades := newShader(new(paperColour(img, lightWalls)), lightWalls).shades(img)
	p := page{origin: origin{lightWalls: lightWalls, prior: 1}, shades: shades}
	if tones := shades.levels(mostFlatTones); tones != nil {
		p.exact, p.settled, p.twoTone = true, true, len(tones) <= 2
		p.inks = flatInks(shades, tones)
		p.faint = p.inks[0]
	} else {
		p.inks, p.faint, p.exact = gradedInks(shades)
	}
	return p
}

// lightShare returns how much of the drawn part of img is light: little if thin light walls lie on a dark
// floor. It looks along short cuts, each with its own idea of light, since the paper is not yet known.
func lightShare(img image.Image) float64 {
	const cuts, cutShare, leastReach = 160, 1.0 / 12, 32 // a cut reaches so much of the image each way, or so many pixels
	at, bounds := colours(img), img.Bounds()
	reach := max(times(cutShare, breadth(bounds)), leastReach)
	light, all := 1, 2
	for p := range samples(bounds, cuts) {
		for _, cut := range []image.Rectangle{image.Rect(p.X-reach, p.Y, p.X+reach, p.Y+1), image.Rect(p.X, p.Y-reach, p.X+1, p.Y+reach)} {
			var values []int
			for q := range samples(cut.Intersect(bounds), cuts) {
				values = append(values, int(at(q).y))
			}
			low, high := slices.Min(values), slices.Max(values)
			weight := (high - low) * (high - low) // so that grain counts for little
			light += weight * len(where(values, func(v int) bool { return 2*v > low+high }))
			all += weight * len(values)
		}
	}
	return ratio(light, all)
}
