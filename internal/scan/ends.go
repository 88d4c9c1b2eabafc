package scan

import (
	"image"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/bitmap"
)

// Ends completes the ends that the user gave with the image's own, and moves any
// that is just off the floor onto it. Either list may still be empty.
func (p *Reading) Ends(givenStarts, givenGoals []grid.Point) (starts, goals []grid.Point) {
	starts, goals = each(givenStarts, p.onFloor), each(givenGoals, p.onFloor)
	own := each(p.ends, grid.PointOf)
	if p.hasOneEnd() && len(starts)+len(goals) > 0 {
		own = slices.Repeat(p.Found(), 2) // it is whichever end is wanted
	}
	isAt := func(given []grid.Point, end grid.Point) bool {
		return len(given) == 1 && isNear(given[0].Image(), end.Image(), p.corridor)
	}
	if len(own) == 2 && (isAt(starts, own[1]) || isAt(goals, own[0])) { // the user wants the other direction
		slices.Reverse(own)
	}
	if own != nil && starts == nil {
		starts = own[:1:1]
	}
	if own != nil && goals == nil {
		goals = own[1:]
	}
	return starts, goals
}

// Found returns the marks, or if there are none the gaps, whether or not they make two ends.
func (p *Reading) Found() []grid.Point {
	if len(p.placed) == 0 && p.walled && !p.unclear {
		return each(middlesOf(p.gaps), grid.PointOf)
	}
	return each(placesOf(p.placed), grid.PointOf)
}

// hasOneEnd reports whether the image shows just one mark or gap, and any other end is a guess.
func (p *Reading) hasOneEnd() bool {
	return len(p.Found()) == 1 && (p.ends == nil || len(p.placed) == 0)
}

// onFloor returns at, or if that is wall the nearest floor within a corridor's width.
func (p *Reading) onFloor(at grid.Point) grid.Point {
	if !p.Grid.Contains(at) || p.walkable.Has(at.Image()) {
		return at
	}
	const leastReach, mostReach = 3, 0.05 // pixels, and of the image
	reach := max(min(p.corridor, times(mostReach, extent(p.walkable.Bounds()))), leastReach)
	if near, ok := p.walkable.Nearest(at.Image(), reach); ok {
		return grid.PointOf(near)
	}
	return at
}

// withGuessedEnds returns c with the ends that its shape suggests, if it shows none. Each earns a warning.
func (c candidate) withGuessedEnds() candidate {
	const leastCorridors = 5 // across a maze that is worth a guess
	if c.ends != nil || c.unclear || len(c.placed) > 0 || !c.walled || len(c.gaps) > 1 || !c.holdsMostInk() ||
		c.wholeness < leastWhole || breadth(c.largest.Box) < leastCorridors*c.corridor {
		return c
	}
	floor := c.floor.Holding(bitmap.BySides, c.largest.Seed)
	if recesses := c.recesses(floor); len(recesses) == 2 {
		c.ends, c.joined = recesses, true
		c.origin = c.doubted(DoubtEnds.warningf("the outer wall has no two gaps, and the recesses in it %s were taken for the ends", listed(recesses)))
	} else if goal, ok := c.centralRoom(floor); ok && len(c.gaps) == 1 && c.gaps[0].floor == c.largest {
		c.ends, c.joined = []image.Point{c.gaps[0].middle, goal}, true
		c.origin = c.doubted(DoubtEnds.warningf("the maze has only one gap, and its centre, %v, was taken for the goal", grid.PointOf(goal)))
	}
	return c
}

// recesses returns the places where the floor of an upright maze reaches into its outer wall.
// These are its doors if it lies on a dark ground, or if a thin line is drawn across them:
//
//	#############
//	###.#########     The floor reaches its top row at one place only,
//	###.......###     and likewise its bottom row.
//	#########.###
//	#############
func (l layout) recesses(floor *bitmap.Bitmap) (middles []image.Point) {
	const narrowest, widest = 0.5, 1.5 // corridors
	const depth, mostOpen = 0.25, 0.5  // of a wall; and of a side, beyond which corridors run along it
	for _, side := range sidesOf(l.largest.Box.Inset(times(depth, min(l.wall, l.corridor)))) {
		runs := runsOn(floor, side)
		if ratio(totalWidth(runs), side.steps()) > mostOpen {
			continue
		}
		for _, run := range runs {
			if width := ratio(run.width(), l.corridor); width < narrowest || width > widest {
				return nil
			}
			middles = append(middles, run.middle)
		}
	}
	return slices.SortedFunc(slices.Values(middles), bitmap.ReadingOrder)
}

// centralRoom returns the floor at the centre, if the maze is built around that: it is
// round or has some such shape, or has a room there that is wider than the corridors.
func (l layout) centralRoom(floor *bitmap.Bitmap) (image.Point, bool) {
	const (
		leastFill, mostFill = 0.7, 0.87 // of its box: a hexagon fills 0.75, and a circle 0.79
		leastBreadth        = 0.8       // of its length
		leastRoom           = 1.5       // corridors across
	)
	middle, fill := centre(l.box), ratio(l.inside.Count(), areaOf(l.box))
	isRound := leastFill <= fill && fill <= mostFill && ratio(breadth(l.box), extent(l.box)) >= leastBreadth
	_, isNarrow := l.ink.Nearest(middle, times(leastRoom/2, l.corridor)+1)
	goal, ok := floor.Nearest(middle, l.corridor)
	return goal, ok && l.intricate && (isRound || !isNarrow)
}

// sidesOf returns the outermost pixels of box, clockwise.
func sidesOf(box image.Rectangle) []line {
	a, c := box.Min, box.Max.Sub(image.Pt(1, 1))
	b, d := image.Pt(c.X, a.Y), image.Pt(a.X, c.Y)
	return []line{{a, b}, {b, c}, {c, d}, {d, a}}
}

// runsOn returns the stretches of l that lie in floor, as gaps.
func runsOn(floor *bitmap.Bitmap, l line) (runs []gap) {
	first := 0
	for step := range l.steps() + 2 {
		if step <= l.steps() && floor.Has(l.at(step)) {
			continue
		}
		if step > first {
			runs = append(runs, gap{line: line{l.at(first - 1), l.at(step)}, middle: l.at((first + step) / 2)})
		}
		first = step + 1
	}
	return runs
}
