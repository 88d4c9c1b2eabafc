package scan

import (
	"image"
)

// An attempt is the best reading of a picture as dark on light, or as light on dark.
type attempt struct {
	*reading
	page     page
	lightInk bool
	clean    bool    // its ink is in no doubt
	faint    *bitmap // what is not the colour of the floor, or nil
}

// choose returns the first reading that is solved, or else the best of the likelier kind.
func choose(img image.Image, o Options) attempt {
	pageFor := func(lightInk bool) page {
		return newPage(newShader(new(paperColour(img, lightInk)), lightInk).shades(img), isLossy(img))
	}
	switch lightInk := o.Invert != nil && *o.Invert; {
	case o.Threshold > 0:
		p := thresholdPage(img, o.Threshold, lightInk)
		p.faint = pageFor(lightInk).faint
		return try(img, p, lightInk)
	case o.Invert != nil:
		return try(img, pageFor(lightInk), lightInk)
	}
	if r := readHandout(img); r != nil {
		return attempt{reading: r, page: page{exact: true, twoTone: true}}
	}
	looksLight, looksDark := thinnerStrokes(img)
	darkPage := pageFor(false)
	if darkPage.twoTone {
		if r := readRectangle(darkPage.inks[0]()); r != nil {
			return attempt{reading: r, page: darkPage}
		}
	}
	tryDark := func() attempt { return try(img, darkPage, false) }
	tryLight := func() attempt { return try(img, pageFor(true), true) }

	// Two tones are taken as dark on light first, whatever they look like.
	if looksLight && !darkPage.twoTone {
		light := tryLight()
		if light.isWalledMaze() && light.isSolved() {
			return light
		}
		if dark := tryDark(); dark.rank() == sure || !light.isWalledMaze() {
			return dark
		}
		return light
	}
	dark := tryDark()
	if inked := dark.ink.count(); inked == 0 || inked == areaOf(dark.ink.bounds()) {
		return dark
	}
	isBlocked := dark.ends != nil && dark.marks == nil && !dark.aside && dark.rank() > shattered
	// Marks may touch both floor and wall. A floor that runs all round the maze is then more likely its outer wall.
	isRinged := dark.marks != nil && !looksDark && dark.main.box.In(dark.largest.box.Inset(1))
	if dark.isSolved() && !isRinged || isBlocked || looksDark && !darkPage.exact {
		return dark
	}
	light := tryLight()
	if light.rank() < sure || !light.isWalledMaze() || !looksLight && !light.isOnlyMaze() {
		return dark
	}
	if !looksLight {
		light.notef(DoubtLightWalls, "the walls were taken to be light and the floor dark")
	}
	return light
}

// try reads a page with each of its inks until it is solved.
func try(img image.Image, p page, lightInk bool) attempt {
	a := attempt{page: p, lightInk: lightInk}
	var colours palette
	var marks []mark
	for i, ink := range p.inks {
		d := newDrawing(ink())
		if !p.exact {
			d = d.withoutSpecks()
		}
		if i == 0 && !p.twoTone && hasColour(img) {
			colours = paletteOf(img, d, p.exact)
			marks = colours.findMarks(d)
		}
		if marks != nil {
			d = newDrawing(colours.erase(marks, d.ink))
		}
		if r := d.readMended(marks, p); i == 0 || r.rank() > a.rank() {
			a.reading = r
		}
		// Only a narrow gap can have been closed by the blur of its sides.
		if a.isSolved() || a.isClosed() && a.corridor >= 24 && !p.exact {
			break
		}
	}
	if a.aside && !p.exact { // in a photograph it is surely no answer
		a.ends, a.joined, a.gaps, a.notes = nil, false, nil, nil
	}
	a.clean = p.exact && len(p.inks) == 1 && marks == nil
	if p.faint != nil {
		if a.faint = p.faint(); marks != nil {
			a.faint = colours.erase(marks, a.faint)
		}
	}
	a.page.inks, a.page.faint = nil, nil // which lets the shades go
	return a
}
