package scan

import (
	"image"
	"iter"
	"slices"

	"github.com/clew/clew/internal/bitmap"
)

// A layout is some shapes of a mask taken as a maze, with the evidence that they are one.
type layout struct {
	mask
	box       image.Rectangle // around the maze
	inside    *bitmap.Bitmap  // the outline and all that is in it
	floor     *bitmap.Bitmap  // within the outline
	largest   bitmap.Shape    // of the floor
	gaps      []gap           // in reading order
	walled    bool            // there is an outer wall
	intricate bool            // there are more walls than one room has
	wholeness float64         // the share of the floor that is in its largest piece
	coverage  float64         // the share of the mask's strokes that are within the outline
}

// layoutOf takes walls for the outer wall of a maze and what hangs from it.
func (d mask) layoutOf(walls *bitmap.Bitmap) layout {
	const (
		mostOpen, mostOpenInTwo = 0.2, 1.0 / 3 // of an outer wall; a small maze has wide gaps
		leastFloor, leastInRoom = 0.05, 0.2    // of what is inside: with less it is a solid thing
		leastOfHull, leastOfBox = 0.8, 0.75    // a room is nearly convex, and a maze of blocks fills its box; a cluster of obstacles does not
	)
	o := outlineOf(walls, d.corridor)
	l := layout{mask: d, box: walls.Box(), inside: o.inside, floor: o.inside.Minus(d.ink)}
	outside := o.inside.Inverse()
	// An arrow that points in through a gap is no wall.
	if crossing := d.ink.Minus(walls).Intersect(o.ring); crossing.Count() > 0 {
		arrows := d.ink.Touching(crossing, bitmap.ByCorners).Touching(outside, bitmap.ByCorners)
		l.floor = l.floor.Union(arrows.Intersect(o.inside))
	}
	strokes, floor := d.ink.Intersect(o.inside).CountSpans(), l.floor.Count()
	l.intricate, l.coverage = ratio(strokes, l.box.Dy()) > frameSpans, ratio(strokes, d.ink.CountSpans())

	l.gaps, l.largest = findGaps(o.openings, l.floor, outside.Minus(d.ink), d.corridor)
	l.wholeness = ratio(l.largest.Area, floor)
	open := ratio(totalWidth(l.gaps), o.length)
	inside := o.inside.Count()
	isRoom := ratio(floor, inside) >= leastInRoom && ratio(inside, o.hullArea) >= leastOfHull && l.holdsMostInk()
	hasTwoDoors := len(l.gaps) == 2 && open <= mostOpenInTwo && (l.intricate || l.gaps[0].floor == l.gaps[1].floor)
	l.walled = (open <= mostOpen && len(l.gaps) < mostShapes || hasTwoDoors) && ratio(floor, inside) > leastFloor && (l.intricate || isRoom)
	if ratio(inside, areaOf(l.box)) < leastOfBox && l.isSolid() {
		l.walled = false
	}
	l = l.withDoorsOnly()
	if len(l.gaps) == 2 && l.gaps[0].floor != l.gaps[1].floor { // a maze with no way through is in two pieces
		l.wholeness = ratio(l.gaps[0].floor.Area+l.gaps[1].floor.Area, floor)
	}
	return l
}

// leadsAside reports whether two gaps lead only to a corner of the maze, or to what lies beside it.
func (l layout) leadsAside(g, h gap) bool {
	const leastFloor, leastBox = 1.0 / 6, 0.25
	return ratio(min(g.floor.Area, h.floor.Area), l.floor.Count()) < leastFloor || shareIn(l.box, g.floor.Box.Union(h.floor.Box)) < leastBox
}

// isSolid reports whether the walls are more like blocks than lines.
func (l layout) isSolid() bool {
	const thinnestBlock, leastFloor = 1.0 / 7, 0.25 // of the length of the maze, and of its area
	cores := l.inside.Minus(l.ink.Inverse().Union(l.ink.Rim()).Grown(max(times(thinnestBlock/2, extent(l.box)), 2)))
	return cores.Count() > 0 || ratio(l.largest.Area, l.inside.Count()) < leastFloor
}

// mostInk is the share of all ink that a maze has, beside its title and arrows. One of many obstacles has less.
const mostInk = 0.75

// holdsMostInk leaves out any frame around a maze, which may be heavier than its walls.
func (l layout) holdsMostInk() bool {
	frames := where(l.large, func(sh bitmap.Shape) bool { return l.intricate && isPlain(sh) && l.box.In(sh.Box.Inset(1)) })
	return ratio(l.ink.Intersect(l.inside).Count(), l.ink.Count()-totalArea(frames)) >= mostInk
}

// layouts yields the ways to tell the maze from what is around it, from the likeliest. There is at least one.
func (d mask) layouts() iter.Seq[layout] {
	const laterChoice = 2.0 / 3 // a choice that leaves walls out must do more than shed one doubt
	return func(yield func(layout) bool) {
		walls, others := d.near(d.large), d.large // in an exact image its parts may stand far apart, or be a map's obstacles
		if !d.exact && d.isInner(d.main.Box) {    // in a photograph the table may come close to the maze
			walls, others = d.near(d.inner()), walls
		}
		first := d.layoutOf(d.pixels(walls))
		if len(first.gaps) == 0 && len(first.marks) == 0 { // a closed line around a maze is a frame
			if core, ok := d.core(walls); ok && len(core.gaps) > 0 {
				first = core
			}
		}
		if !yield(first) {
			return
		}
		d.prior *= laterChoice
		if core, ok := d.core(walls); ok && !yield(core) {
			return
		}
		if len(others) > len(walls) {
			yield(d.layoutOf(d.pixels(others)))
		}
	}
}

// core returns the maze that is left of some walls without frames and titles, if there is one.
func (d mask) core(walls []bitmap.Shape) (layout, bool) {
	const leastHeld, farthest = 0.9, 1.5 // of the maze, by a frame; and corridors from it, for a loose piece of outer wall
	maze := boxOf(d.overlapping())
	isFrame := func(sh bitmap.Shape) bool {
		return isPlain(sh) && shareIn(maze, sh.Box) >= leastHeld && !sh.Box.In(maze)
	}
	frame := slices.IndexFunc(walls, isFrame) // the outermost: any other may be the outer wall
	core := where(walls, func(sh bitmap.Shape) bool {
		return sh.Box.In(maze.Inset(-d.wall-times(farthest, d.corridor))) && (frame < 0 || sh != walls[frame])
	})
	if len(core) == len(walls) {
		return layout{}, false
	}
	l := d.layoutOf(d.pixels(core))
	return l, l.walled && l.intricate && len(l.gaps) <= 2
}

// near returns those of some large shapes that the main one reaches over the others, by hops across a door.
func (s shapes) near(list []bitmap.Shape) []bitmap.Shape {
	const longestHop = 1.5 // corridors
	if len(list) < 2 {
		return list
	}
	reached := s.pixels(list).Grown(times(longestHop/2, s.corridor)+1).Holding(bitmap.ByCorners, s.main.Seed)
	return where(list, func(sh bitmap.Shape) bool { return reached.Has(sh.Seed) })
}

// inner returns the large shapes that may be on the same sheet of paper as the main one.
// The edge of that sheet is a plain shape that lies mostly beside the maze.
func (s shapes) inner() []bitmap.Shape {
	const mostOfEdge = 0.25 // in the box of the maze
	maze := boxOf(s.overlapping()).Inset(-s.corridor)
	return where(s.large, func(sh bitmap.Shape) bool {
		isEdge := isPlain(sh) && shareIn(sh.Box, maze) < mostOfEdge
		return sh == s.main || s.isInner(sh.Box) && !isEdge
	})
}
