package scan

import (
	"image"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/bitmap"
	"github.com/clew/clew/text"
)

// A candidate is one whole reading of an image: a layout, and the ends that it shows.
type candidate struct {
	layout
	placed     []mark        // the marks in the maze or beside a gap
	ends       []image.Point // the start and then the goals, if it has both
	joined     bool          // a route leads from one to the other
	unclear    bool          // it is the best reading of its image, and still not like a maze
	ownPicture bool          // clew drew it, and the edge of its board is as good as a wall
}

// withEnds picks the start and the goal from the marks and gaps, if they make a pair.
func (l layout) withEnds() candidate {
	if l.walled && len(l.gaps) > 2 && len(l.marks) == 2 && slices.ContainsFunc(l.marks, l.isAstray) {
		if l.intricate {
			l.origin = l.doubted(text.Warningf(0, 0, "the walls were taken for obstacles on open ground, so the route may go round them"))
		}
		l.walled = false
	}
	c := candidate{layout: l, placed: l.placedMarks()}.withPair()
	if c.ends != nil && !slices.ContainsFunc(c.placed, mark.isEnd) && c.arrowAt(c.ends[0]) < c.arrowAt(c.ends[1]) {
		c.ends = []image.Point{c.ends[1], c.ends[0]}
	}
	return c
}

func (c candidate) withPair() candidate {
	n, places := len(c.placed), placesOf(c.placed)
	var doors, unmarked []gap
	if c.walled {
		isMarked := func(g gap) bool {
			return slices.ContainsFunc(places, func(p image.Point) bool { return isNear(p, g.middle, c.corridor+c.wall) })
		}
		doors = c.gaps
		if len(doors) > 2 {
			doors = c.arrowedGaps()
		}
		unmarked = where(doors, func(g gap) bool { return !isMarked(g) })
	}
	switch coloured := where(c.placed, mark.isEnd); {
	case n == 2 && len(unmarked) == 2 && len(coloured) == 0:
		c.origin = c.doubted(DoubtEnds.warningf("two coloured marks were taken for the ends, and not the gaps %s", listed(middlesOf(unmarked))))
	case n == 2:
	case n > 2 && len(coloured) == 2 && coloured[0].order() != coloured[1].order():
		places = placesOf(coloured)
		c.origin = c.doubted(DoubtEnds.warningf("of %d coloured marks, the green and the red were taken for the ends", n))
	case n == 1 && len(unmarked) == 1:
		places = []image.Point{unmarked[0].middle, places[0]}
		if m := c.placed[0]; m.colour.isGreen() || len(doors) == 2 && !m.isEnd() && bitmap.ReadingOrder(m.at, places[0]) < 0 {
			slices.Reverse(places)
		}
	case len(doors) == 2:
		return c.withGaps(doors)
	default:
		return c
	}
	floor := c.floor
	if !c.walled {
		floor = c.ink.Inverse()
	}
	if !c.walled && !c.exact {
		c.origin = c.doubted(DoubtThreshold.warningf("no outer wall was found, so the route may go round the maze"))
	}
	c.ends, c.joined = places, floor.Joins(places[0], places[1])
	return c
}

// withGaps returns c with two gaps for its ends, unless they lead nowhere in a photograph.
func (c candidate) withGaps(pair []gap) candidate {
	const narrowest, narrowestBesideDoor = 1.0 / 6, 0.5 // of a corridor, for a door
	const leastApart = 2                                // rooms, between two doors in a photograph
	wide, narrow := widestFirst(pair)[0], widestFirst(pair)[1]
	isAside := c.leadsAside(wide, narrow)
	switch {
	case isAside && !c.exact:
		return c
	case isAside:
		c.origin = c.doubted(DoubtEnds.warningf("the gaps %s lead to only a small part of the maze", listed(middlesOf(pair))))
	case ratio(narrow.width(), c.corridor) < narrowest, ratio(narrow.width(), min(c.corridor, wide.width())) < narrowestBesideDoor:
		c.origin = c.doubted(DoubtEnds.warningf("the gap at %v is far narrower than the corridors, and may be only a break in the wall", grid.PointOf(narrow.middle)))
	case wide.width() > widestDoor*c.corridor:
		c.origin = c.doubted(DoubtThreshold.warningf("the gap at %v is far wider than the corridors, so a wall may have been missed", grid.PointOf(wide.middle)))
	case c.areHalves(wide, narrow), c.areHalves(narrow, wide), !c.exact && isNear(wide.middle, narrow.middle, leastApart*(c.corridor+c.wall)):
		c.origin = c.doubted(DoubtEnds.warningf("the gaps %s may be the halves of one doorway", listed(middlesOf(pair))))
	case len(c.placed) > 0:
		c.origin = c.doubted(DoubtEnds.warningf("the gaps were taken for the ends, and not the coloured mark at %v", grid.PointOf(c.placed[0].at)))
	}
	c.ends, c.joined = middlesOf(pair), wide.floor == narrow.floor
	return c
}

func placesOf(marks []mark) []image.Point {
	return each(marks, func(m mark) image.Point { return m.at })
}

// placedMarks returns the marks that stand for some floor of the maze, each with its place.
func (l layout) placedMarks() (placed []mark) {
	for _, m := range l.marks {
		if at, ok := l.place(m); ok && !slices.Contains(placesOf(placed), at) {
			m.at = at
			placed = append(placed, m)
		}
	}
	return placed
}

// isAstray reports whether m is outside the outline, and not right beside a gap.
func (l layout) isAstray(m mark) bool {
	return !l.inside.Has(centre(m.box)) && !slices.ContainsFunc(l.gaps, func(g gap) bool { return l.isBeside(m, g.middle) })
}

// isShutOut reports whether m is outside the outline, and stands for some floor that is not a gap.
func (l layout) isShutOut(m mark) bool {
	return !l.inside.Has(centre(m.box)) && !slices.Contains(middlesOf(l.gaps), m.at)
}

func (l layout) isBeside(m mark, p image.Point) bool {
	const reach = 1.5 // corridors
	return isNear(centre(m.box), p, times(reach, l.corridor)+extent(m.box)/2)
}

// signReach is how many corridors from a gap a mark or an arrow may be, and still stand for it.
const signReach = 3

// place returns the floor for which a mark stands: its own middle, or the gap that it is beside.
func (l layout) place(m mark) (image.Point, bool) {
	middle := centre(m.box)
	if !l.walled {
		return middle, !l.ink.Has(middle)
	}
	if !l.inside.Has(middle) && len(l.gaps) > 0 {
		g := slices.MinFunc(l.gaps, func(g, h gap) int { return int(bitmap.Distance(middle, g.middle) - bitmap.Distance(middle, h.middle)) })
		if isNear(middle, g.middle, signReach*l.corridor+extent(m.box)/2) {
			return g.middle, true
		}
	}
	return l.floor.Nearest(middle, extent(m.box)/2)
}
