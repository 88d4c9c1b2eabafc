package scan

import (
	"cmp"
	"image"
	"slices"

	"github.com/clew/clew/grid"
)

// findMaze tries the ways to tell the maze from what is around it.
func (d *drawing) findMaze(marks []mark, exact bool) *reading {
	// The table may come close to a maze in a photograph, so that is first read without it.
	var onPaper *reading
	if inner := d.inner(); !exact && d.isInner(d.main.box) && len(inner) < len(d.large) {
		if onPaper = d.readFramed(d.near(inner), marks); onPaper.rank() == sure {
			return onPaper
		}
	}
	near := d.near(d.large)
	best := d.readFramed(near, marks)
	better := func(r *reading) {
		if r.isSolved() && r.rank() > best.rank() {
			best = r
		}
	}
	if onPaper != nil && (onPaper.walled || !best.walled) {
		withTable := best
		best = onPaper
		better(withTable)
	}
	// An outer wall may be drawn in short strokes.
	if !best.isSolved() && (exact || !best.isClosed()) {
		if strokes := d.reach(d.ink); strokes.count() > d.pixels(near).count() {
			r := d.read(strokes, strokes.box(), marks)
			if better(r); r.walled && !best.walled {
				best = r
			}
		}
	}
	// In a drawing its parts may stand far apart, or be a map's obstacles.
	if exact && !best.joined && len(near) < len(d.large) {
		r := d.readShapes(d.large, marks)
		if better(r); !best.isIntricate() {
			best = r
		}
	}
	return best
}

func (d *drawing) readShapes(shapes []shape, marks []mark) *reading {
	return d.read(d.pixels(shapes), boxOf(shapes), marks)
}

// readFramed reads shapes, or the maze within them if the outermost are frames.
// A closed line around a maze is a frame. An open one may be the edge of the page.
func (d *drawing) readFramed(shapes []shape, marks []mark) *reading {
	const mostFrames = 3
	all := d.readShapes(shapes, marks)
	if all.rank() == sure && len(all.gaps) > 0 {
		return all
	}
	var open []shape
	for r, i := all, 0; i < mostFrames && len(r.gaps) != 1; i++ {
		rest, frame, ok := d.withoutFrame(shapes)
		if !ok {
			break
		}
		if len(r.gaps) > 0 && !r.aside && frame.isAround(boxOf(rest)) {
			open = append(open, frame)
		}
		shapes, r = rest, d.readShapes(rest, marks)
		if !r.walled || len(r.gaps) == 0 || len(r.gaps) > 2 || !r.isIntricate() || len(r.marks) < len(all.marks) {
			continue
		}
		if open != nil {
			r.notef(DoubtClosedMargin, "the line at %v was taken for a frame, and what is between it and the maze for margin", grid.PointOf(open[0].seed))
		}
		if r.rank() > max(all.rank(), whole) || r.rank() == sure || !all.isSolved() && open == nil {
			return r
		}
		break
	}
	return all
}

// reach returns what the main shape reaches over some ink, by hops of about a corridor.
func (d *drawing) reach(over *bitmap) *bitmap {
	return over.grown(d.corridor*3/4+1).holding(byCorners, d.main.seed).keep(over)
}

// near returns those of some large shapes that the main one reaches over the others.
func (d *drawing) near(shapes []shape) []shape {
	if len(shapes) < 2 {
		return shapes
	}
	reached := d.reach(d.pixels(shapes))
	return slices.DeleteFunc(slices.Clone(shapes), func(sh shape) bool { return !reached.has(sh.seed) })
}

// inner returns the large shapes that may be on the same sheet of paper as the main one.
func (d *drawing) inner() []shape {
	maze := boxOf(d.overlapping()).Inset(-d.corridor)
	return slices.DeleteFunc(slices.Clone(d.large), func(sh shape) bool {
		return sh != d.main && (!d.isInner(sh.box) || d.isBeside(sh, maze))
	})
}

// withoutFrame returns the shapes less a plain one that lies beside the others, or else
// around them. One that interlocks with them is a part of the maze.
func (d *drawing) withoutFrame(shapes []shape) (rest []shape, frame shape, found bool) {
	const mostTried = 16
	shapes = slices.SortedFunc(slices.Values(shapes), func(a, b shape) int { return cmp.Compare(extent(b.box), extent(a.box)) })
	for _, lies := range []func(shape, image.Rectangle) bool{d.isBeside, shape.isAround} {
		for i, sh := range shapes[:min(len(shapes), mostTried)] {
			rest = slices.Delete(slices.Clone(shapes), i, i+1)
			if len(rest) > 0 && lies(sh, boxOf(rest)) {
				return rest, sh, true
			}
		}
	}
	return nil, shape{}, false
}

// isBeside reports whether sh is plain and mostly outside box. It asks less of a single stroke.
func (d *drawing) isBeside(sh shape, box image.Rectangle) bool {
	shared := areaOf(sh.box.Intersect(box))
	return 4*shared < areaOf(sh.box) && sh.isPlain() || 2*shared < areaOf(sh.box) && sh.area < 2*d.wall*extent(sh.box)
}

func (sh shape) isAround(box image.Rectangle) bool {
	return sh.isPlain() && 10*areaOf(sh.box.Intersect(box)) >= 9*areaOf(box) && !sh.box.In(box)
}
