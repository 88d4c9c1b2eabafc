package scan

import (
	"cmp"
	"image"
	"slices"

	"github.com/clew/clew/internal/bitmap"
)

// A mark is a dot, an arrow or a word in a colour that neither the paper nor the walls have.
type mark struct {
	box    image.Rectangle
	area   int
	colour colour
	at     image.Point // the floor for which it stands, once a layout has placed it
}

// order puts green first and red last.
func (m mark) order() int {
	switch {
	case m.colour.isGreen():
		return 0
	case m.colour.isRed():
		return 2
	}
	return 1
}

func (m mark) isEnd() bool { return m.order() != 1 }

// surroundings returns the box of m with room for its outline and its blur.
func (m mark) surroundings() image.Rectangle {
	const outline, blur = 0.25, 2 // of its size, and pixels
	return m.box.Inset(-blur - times(outline, extent(m.box)))
}

// A palette is the colours of a maze.
type palette struct {
	at          func(image.Point) colour
	paper, wall colour
	exact       bool // there is no glare, as there is in a photograph
	lossless    bool // nor has any tint run from one pixel into the next
	wearsEdges  bool // the edge of a mark has lost its tint, and the walls are thick enough to lose a pixel with it
}

func paletteOf(img image.Image, s shapes, exact bool) palette {
	p := palette{at: colours(img), exact: exact, lossless: exact && !isLossy(img)}
	const thinnestWorn = 4 // pixels
	p.wearsEdges = !p.lossless && s.wall >= thinnestWorn
	var papers, walls []colour
	main := s.pixels([]bitmap.Shape{s.main})
	for q := range samples(s.main.Box, fewSamples) {
		if main.Has(q) {
			walls = append(walls, p.at(q))
		} else if !s.ink.Has(q) {
			papers = append(papers, p.at(q))
		}
	}
	p.paper, p.wall = typical(papers), typical(walls)
	return p
}

// How far a tint is from those of paper, wall and shadow: to be another colour, and to be a mark and not coloured light.
const foreignTint, vividTint = 20, 32

// differs reports whether c has a tint that is so far from any mix of paper, wall and shadow,
// or is white where neither the paper nor the walls are.
func (p palette) differs(c colour, least float64) bool {
	const leastWhite, lighter = 200, 64 // its brightness, and how much more that is than theirs
	if c.isGrey() {
		return p.exact && c.y >= leastWhite && int(c.y) >= int(max(p.paper.y, p.wall.y))+lighter
	}
	tint := c.tint()
	return min(tint.offMix(p.paper.tint(), p.wall.tint()), tint.offMix(black, p.paper.tint()), tint.offMix(black, p.wall.tint())) > least
}

// patches returns the patches of a foreign colour in an area, or nil if they are too many to be marks.
func (p palette) patches(area image.Rectangle, s shapes) (patches []mark) {
	const (
		mostPatches, samplesInPatch = 1024, 256
		samplesAcross               = 8       // a corridor, in an image that is not searched in full
		mostInFull                  = 1 << 23 // pixels, in which a mark may be only one
		leastLossy, blot            = 4, 6    // a patch under so many pixels across is noise, unless so many span a corridor
	)
	step := max(min(s.corridor/samplesAcross, s.wall), 1)
	if p.lossless && areaOf(area) <= mostInFull {
		step = 1
	}
	foreign := bitmap.New((area.Dx()+step-1)/step, (area.Dy()+step-1)/step)
	pixel := func(q image.Point) image.Point { return area.Min.Add(q.Mul(step)) }
	last, isForeign := p.paper, false
	for q := range samples(foreign.Bounds(), areaOf(foreign.Bounds())) {
		if c := p.at(pixel(q)); c != last {
			last, isForeign = c, p.differs(c, foreignTint)
		}
		if isForeign {
			foreign.Set(q)
		}
	}
	least := min(ratio(s.corridor, blot), leastLossy)
	for sh := range foreign.Shapes(bitmap.ByCorners) {
		m := mark{box: image.Rectangle{pixel(sh.Box.Min), pixel(sh.Box.Max)}.Sub(image.Pt(step/2, step/2)), area: sh.Area * step * step}
		if !p.lossless && float64(m.area) < least*least {
			continue
		}
		list := []colour{p.at(pixel(sh.Seed))}
		for q := range samples(sh.Box, samplesInPatch) {
			if foreign.Has(q) {
				list = append(list, p.at(pixel(q)))
			}
		}
		m.colour = typical(list)
		patches = append(patches, m)
		if len(patches) > mostPatches {
			return nil
		}
	}
	return patches
}

// findMarks returns the marks in and beside the maze, green first. A coloured wall is none.
func (p palette) findMarks(s shapes) []mark {
	const (
		longest, blur         = 3, 2   // corridors, and pixels
		longestOfMaze         = 0.1    // a mark on a fine maze spans many corridors, so that it can be seen
		thinShape, sparseFill = 3, 0.2 // a stroke is so many times as long as it is broad, or fills so little of its box
	)
	near := s.near(s.large)
	maze := boxOf(near)
	area := maze.Inset(-signReach * s.corridor).Intersect(s.ink.Bounds())
	if p.lossless && ratio(totalArea(near), s.ink.Count()) < mostInk { // on a map of obstacles they may be anywhere
		area = s.ink.Bounds()
	}
	var marks, strokes, walls []mark
	for _, m := range p.patches(area, s) {
		within, long := m.box.In(maze.Inset(-blur-s.wall)), extent(m.box) > max(longest*s.corridor+blur, times(longestOfMaze, extent(maze)))
		isStroke := extent(m.box) >= s.corridor && (extent(m.box) > thinShape*breadth(m.box) || ratio(m.area, areaOf(m.box)) < sparseFill)
		isBar := !centre(m.box).In(maze.Inset(s.wall + blur)) // it lies in the outer wall, across a door
		switch {
		case within && long:
			walls = append(walls, m)
		case within && isStroke && !isBar:
			strokes = append(strokes, m)
		case !long && (m.colour.isGreen() || p.differs(m.colour, vividTint)): // a plain green has little tint
			marks = append(marks, m)
		}
	}
	// A short stroke is a wall, unless it is one of a pair of marks.
	if pair := slices.Concat(marks, strokes); len(pair) == 2 && !pair[0].colour.isLike(pair[1].colour) {
		marks = pair
	} else {
		walls = append(walls, strokes...)
	}
	return asWords(s.corridor, slices.DeleteFunc(marks, func(m mark) bool {
		return slices.ContainsFunc(walls, func(w mark) bool { return m.colour.isLike(w.colour) })
	}))
}

// asWords makes one mark of the letters of each word, drops stray dots, and sorts the rest.
func asWords(corridor int, marks []mark) (words []mark) {
	const mostMarks, leastArea = 64, 1.0 / 12 // of the largest mark, if there are more than two
	const letterSpace = 0.5                   // corridors
	slices.SortFunc(marks, func(m, n mark) int { return m.box.Min.X - n.box.Min.X })
	for _, m := range marks {
		i := slices.IndexFunc(words, func(w mark) bool {
			return w.colour.isLike(m.colour) && w.box.Inset(-times(letterSpace, corridor)).Overlaps(m.box)
		})
		if i < 0 {
			words = append(words, m)
		} else {
			words[i].box, words[i].area = words[i].box.Union(m.box), words[i].area+m.area
		}
	}
	if len(words) == 0 || len(words) > mostMarks {
		return nil
	}
	if largest := slices.MaxFunc(words, func(m, n mark) int { return m.area - n.area }); len(words) > 2 || !words[0].isEnd() || !words[len(words)-1].isEnd() {
		words = where(words, func(m mark) bool { return ratio(m.area, largest.area) >= leastArea })
	}
	slices.SortFunc(words, func(m, n mark) int {
		return cmp.Or(m.order()-n.order(), bitmap.ReadingOrder(centre(m.box), centre(n.box)))
	})
	return words
}

// belongs reports whether a pixel of colour c is more a part of a mark than of a wall.
func (p palette) belongs(c, mark colour) bool {
	const nearerTint = 2.0 / 3 // a JPEG lets a mark's tint run into the wall beside it, but only in part
	offWall := min(c.offMix(p.paper, p.wall), c.offMix(p.wall, black))
	if p.lossless {
		return min(c.offMix(p.paper, mark), c.offMix(black, mark)) < offWall
	}
	hasItsTint := c.tint().off(mark.tint()) < nearerTint*c.tint().off(p.wall.tint())
	return c.offMix(p.paper, mark) < offWall && (c.off(p.paper) < c.off(mark) || hasItsTint)
}

// erase returns ink without the marks. A wall that a mark only touches stays.
func (p palette) erase(marks []mark, ink *bitmap.Bitmap) *bitmap.Bitmap {
	if marks == nil {
		return ink
	}
	marked := ink.Blank()
	for _, m := range marks {
		box := m.surroundings().Intersect(ink.Bounds())
		for q := range samples(box, areaOf(box)) {
			if ink.Has(q) && p.belongs(p.at(q), m.colour) {
				marked.Set(q)
			}
		}
	}
	if p.wearsEdges {
		marked = marked.Grown(1)
	}
	return ink.Minus(marked).Only(func(sh bitmap.Shape) bool {
		return !slices.ContainsFunc(marks, func(m mark) bool { return p.isRemnant(sh.Box, m) })
	})
}

// isRemnant reports whether a shape in box is what is left of the outline of m, or of a letter on it.
// A wall tile as large as m is not, and nor is an obstacle that was drawn beside it.
func (p palette) isRemnant(box image.Rectangle, m mark) bool {
	return box.In(m.surroundings()) && box.In(m.box.Inset(1-extent(m.box))) && (!p.exact || box.Overlaps(m.box))
}
