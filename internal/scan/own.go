package scan

import (
	"image"
	"image/color"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/bitmap"
	"github.com/clew/clew/text"
)

// This file reads clew's own picture of an unsolved maze. That is known by its exact colours, and
// read by them: its floor is too near white, and its walls may be too few, for the other steps.

// A use is what a colour stands for in such a picture.
type use int

const (
	forPaper use = iota
	forFloor
	forRough
	forWall
	forStart
	forGem
	forFacet    // the lines of a gem
	forThinWall // a wall under the white rim of a mark
	forOther
	uses
)

func rgb(v uint32) colour { return colourOf(color.RGBA{uint8(v >> 16), uint8(v >> 8), uint8(v), 0xff}) }

// The colours of package picture. A test holds the two together.
var (
	ownPaper, ownWall           = rgb(0xffffff), rgb(0x323d4f)
	ownStart, ownGem, ownGemRim = rgb(0x008a64), rgb(0xf7c520), rgb(0x4a3500)
	ownColours                  = []colour{forPaper: ownPaper, forFloor: rgb(0xf8f3e8), forRough: rgb(0xe4d3a4), forWall: ownWall}
)

func useOf(c colour) use {
	const nearMark, nearFacet, nearWall = 40, 9, 2 // a small mark has no pixel of its very colour
	const palestWall = 224
	switch i := slices.Index(ownColours, c); {
	case i >= 0:
		return use(i)
	case c.off(ownStart) < nearMark:
		return forStart
	case c.off(ownGem) < nearMark:
		return forGem
	case c.offMix(ownGem, ownGemRim) < nearFacet:
		return forFacet
	case c.y < palestWall && c.offMix(ownWall, ownPaper) < nearWall:
		return forThinWall
	}
	return forOther
}

// ownLayers returns the pixels of each use, or nil if img is plainly not clew's own picture.
func ownLayers(img image.Image) []*bitmap.Bitmap {
	at, bounds := colours(img), image.Rectangle{Max: img.Bounds().Size()}
	hasFloor := false
	for p := range samples(bounds, fewSamples) {
		hasFloor = hasFloor || at(p) == ownColours[forFloor]
	}
	if !hasFloor || isLossy(img) || at(image.Point{}) != ownPaper {
		return nil
	}
	layers := make([]*bitmap.Bitmap, uses)
	for i := range layers {
		layers[i] = bitmap.New(bounds.Dx(), bounds.Dy())
	}
	last, layer := ownPaper, layers[forPaper]
	for p := range samples(bounds, areaOf(bounds)) {
		if c := at(p); c != last {
			last, layer = c, layers[useOf(c)]
		}
		layer.Set(p)
	}
	return layers
}

// marksOf returns a mark for each shape of b.
func marksOf(b *bitmap.Bitmap) []mark {
	return each(longestShapes(b), func(sh bitmap.Shape) mark { return mark{box: sh.Box, at: centre(sh.Box)} })
}

// readOwnPicture reads img, unless clew did not draw it, or it was resized or drawn over.
func readOwnPicture(img image.Image, o Options) (candidate, bool) {
	const (
		rimShare, rimBlur = 1.0 / 6, 2 // the white rim of a mark: a share of its size, and pixels
		cellsPerPawn      = 4.0 / 3
	)
	layers := ownLayers(img)
	if layers == nil || o.Threshold > 0 || o.Invert != nil {
		return candidate{}, false
	}
	starts := marksOf(layers[forStart].Closed(rimBlur)) // the pawn may cut a small disc in two
	gems := marksOf(layers[forFacet].Union(layers[forGem]).Touching(layers[forGem], bitmap.ByCorners))
	c, walls := candidate{placed: slices.Concat(starts, gems), ownPicture: true}, layers[forWall]
	c.origin, c.walled = origin{exact: true, settled: true, twoTone: true}, true
	c.box = walls.Union(layers[forFloor]).Union(layers[forRough]).Box()
	marked := walls.Blank()
	for i, m := range c.placed {
		marked.SetBox(m.box.Inset(-times(rimShare, extent(m.box)) - rimBlur))
		c.placed[i].at = image.Pt(min(max(m.at.X, c.box.Min.X), c.box.Max.X-1), min(max(m.at.Y, c.box.Min.Y), c.box.Max.Y-1))
	}
	if len(starts) == 1 && gems != nil {
		c.ends = placesOf(c.placed)
	}
	c.inside = walls.Blank().SetBox(c.box).Minus(layers[forPaper].Minus(marked))
	other := c.inside.Minus(marked).Minus(walls).Minus(layers[forFloor])
	blurred := other.Minus(layers[forRough]).Intersect(walls.Grown(1)).Count() > 0
	if blurred || c.ends == nil && (other.Count() > 0 || walls.Count() == 0) {
		return candidate{}, false
	}
	if unread := marksOf(other); unread != nil {
		c.origin = c.doubted(text.Warningf(0, 0, "what is drawn at %v was taken for plain floor; costs and one-way arrows are not read from a picture", grid.PointOf(unread[0].at)))
	}
	c.ink = walls.Union(layers[forThinWall].Intersect(marked).Touching(walls.Grown(1), bitmap.BySides))
	c.floor, c.faint, c.specks = c.inside.Minus(c.ink), c.ink, c.ink.Blank()
	c.wall, c.corridor = widths(c.floor.Inverse(), c.box.Inset(-1))
	if starts != nil { // open ground has doors of one cell
		c.corridor = min(c.corridor, times(cellsPerPawn, extent(starts[0].box)))
	}
	return c, true
}
