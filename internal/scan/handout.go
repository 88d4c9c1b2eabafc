package scan

import (
	"image"
	"image/color"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// A handout is a maze as clew draws it, unsolved. It is known by its exact colours, and
// read by them: its floor is too near white, and its walls may be too few, for the other steps.

// A use is what a colour stands for in a handout.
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
	handoutPaper, handoutWall               = rgb(0xffffff), rgb(0x323d4f)
	handoutStart, handoutGem, handoutGemRim = rgb(0x008a64), rgb(0xf7c520), rgb(0x4a3500)
	handoutColours                          = []colour{forPaper: handoutPaper, forFloor: rgb(0xf8f3e8), forRough: rgb(0xe4d3a4), forWall: handoutWall}
)

func useOf(c colour) use {
	switch i := slices.Index(handoutColours, c); {
	case i >= 0:
		return use(i)
	case c.offMix(handoutStart, handoutStart) < 40: // a small mark has no pixel of its very colour
		return forStart
	case c.offMix(handoutGem, handoutGem) < 40:
		return forGem
	case c.offMix(handoutGem, handoutGemRim) < 9:
		return forFacet
	case c.y < 224 && c.offMix(handoutWall, handoutPaper) < 2:
		return forThinWall
	}
	return forOther
}

// handoutLayers returns the pixels of each use, or nil if img is plainly no handout.
func handoutLayers(img image.Image) []*bitmap {
	at, bounds := colours(img), image.Rectangle{Max: img.Bounds().Size()}
	hasFloor := false
	for p := range samples(bounds, 4096) {
		hasFloor = hasFloor || at(p) == handoutColours[forFloor]
	}
	if !hasFloor || isLossy(img) || at(image.Point{}) != handoutPaper {
		return nil
	}
	layers := make([]*bitmap, uses)
	for i := range layers {
		layers[i] = newBitmap(bounds.Dx(), bounds.Dy())
	}
	last, layer := handoutPaper, layers[forPaper]
	for p := range samples(bounds, areaOf(bounds)) {
		if c := at(p); c != last {
			last, layer = c, layers[useOf(c)]
		}
		layer.set(p)
	}
	return layers
}

// marksOf returns a mark for each shape of b.
func marksOf(b *bitmap) (marks []mark) {
	const mostMarks = 4096
	for sh := range b.shapes(byCorners) {
		if marks = append(marks, mark{box: sh.box, at: centre(sh.box)}); len(marks) == mostMarks {
			break
		}
	}
	return marks
}

// readHandout returns the reading of a handout, or nil if img is none, or was resized or drawn over.
func readHandout(img image.Image) *reading {
	layers := handoutLayers(img)
	if layers == nil {
		return nil
	}
	starts := marksOf(layers[forStart].closed(2)) // the pawn may cut a small disc in two
	gems := marksOf(layers[forFacet].add(layers[forGem]).touching(layers[forGem], byCorners))
	r := &reading{drawing: &drawing{ink: layers[forWall]}, marks: slices.Concat(starts, gems), walled: true, handout: true}
	r.box = r.ink.box().Union(layers[forFloor].box()).Union(layers[forRough].box())
	marked := r.ink.blank() // with their white rims
	for i, m := range r.marks {
		marked.setBox(m.box.Inset(-extent(m.box)/6 - 2))
		m.at = image.Pt(min(max(m.at.X, r.box.Min.X), r.box.Max.X-1), min(max(m.at.Y, r.box.Min.Y), r.box.Max.Y-1))
		r.marks[i] = m
		if len(starts) == 1 && gems != nil {
			r.ends = append(r.ends, m.at)
		}
	}
	r.inside = r.ink.blank().setBox(r.box).remove(layers[forPaper].remove(marked))
	other := r.inside.clone().remove(marked).remove(r.ink).remove(layers[forFloor])
	blurred := other.clone().remove(layers[forRough]).keep(r.ink.grown(1)).count() > 0
	if blurred || r.ends == nil && (other.count() > 0 || r.ink.count() == 0) {
		return nil
	}
	for s := range other.spans() {
		r.notes = append(r.notes, text.Warningf(0, 0, "what is drawn at %v was taken for plain floor; costs and one-way arrows are not read from a picture", grid.Point{Row: s.y, Col: s.x0}))
		break
	}
	r.ink.add(layers[forThinWall].keep(marked).touching(r.ink.grown(1), bySides))
	r.floor = r.inside.clone().remove(r.ink)
	r.wall, r.corridor = widths(r.floor.inverse(), r.box.Inset(-1))
	if starts != nil { // open ground has doors of one cell
		r.corridor = min(r.corridor, extent(starts[0].box)*4/3)
	}
	return r
}
