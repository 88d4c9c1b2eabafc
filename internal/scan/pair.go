package scan

import (
	"image"
	"slices"

	"github.com/clew/clew/grid"
)

// findEnds picks the start and the goal from the marks and gaps, if they make a pair.
func (r *reading) findEnds(marks []mark) {
	places := r.placeMarks(marks)
	var gaps []image.Point // less those in which a mark stands
	for _, g := range r.gaps {
		if r.walled && !slices.ContainsFunc(places, func(p image.Point) bool { return distance(p, g.middle) <= float64(r.corridor+r.wall) }) {
			gaps = append(gaps, g.middle)
		}
	}
	switch n := len(places); {
	case n == 2:
		r.ends = places
		if len(gaps) == 2 && !r.marks[0].isEnd() && !r.marks[1].isEnd() {
			r.notef(DoubtEnds, "two coloured marks were taken for the ends, and not the gaps %s", listed(gaps))
		}
	case n > 2 && r.marks[0].isEnd() && !r.marks[1].isEnd() && !r.marks[n-2].isEnd() && r.marks[n-1].isEnd():
		r.ends = []image.Point{places[0], places[n-1]}
		r.notef(DoubtEnds, "of %d coloured marks, the green and the red were taken for the ends", n)
	case n == 1 && len(gaps) == 1:
		r.ends = []image.Point{gaps[0], places[0]}
		if m := r.marks[0]; m.colour.isGreen() || len(r.gaps) == 2 && !m.isEnd() && readingOrder(places[0], gaps[0]) < 0 {
			slices.Reverse(r.ends)
		}
	case len(r.gaps) == 2 && r.walled:
		r.takeGaps()
		return
	default:
		return
	}
	floor := r.floor
	if !r.walled {
		floor = r.ink.inverse()
	}
	r.joined = floor.joins(r.ends[0], r.ends[1])
}

// takeGaps makes the two gaps the ends.
func (r *reading) takeGaps() {
	narrow, wide := r.gaps[0], r.gaps[1]
	r.ends, r.joined = []image.Point{narrow.middle, wide.middle}, narrow.floor == wide.floor
	if narrow.width() > wide.width() {
		narrow, wide = wide, narrow
	}
	switch r.aside = r.joined && r.isAside(wide.floor); {
	case r.aside:
		r.notef(DoubtEnds, "the gaps %s lead to only a small part of the maze", listed(r.ends))
	case 6*narrow.width() < r.corridor, 2*narrow.width() < min(r.corridor, wide.width()):
		r.notef(DoubtEnds, "the gap at %v is far narrower than the corridors, and may be only a break in the wall", grid.PointOf(narrow.middle))
	case wide.width() > 6*r.corridor:
		r.notef(DoubtThreshold, "the gap at %v is far wider than the corridors, so a wall may have been missed", grid.PointOf(wide.middle))
	case r.marks != nil:
		r.notef(DoubtEnds, "the gaps were taken for the ends, and not the coloured mark at %v", grid.PointOf(r.marks[0].at))
	}
}

// isAside reports whether a piece of floor is only a corner of the maze, or lies between it and something else.
func (r *reading) isAside(floor shape) bool {
	return 6*floor.area < r.floor.count() || 4*areaOf(floor.box.Intersect(r.main.box)) < areaOf(r.main.box)
}

// placeMarks keeps the marks that stand for some floor of the maze, and returns that.
func (r *reading) placeMarks(marks []mark) (places []image.Point) {
	isOutside := func(m mark) bool { return m.box.Overlaps(r.box) && !r.inside.has(centre(m.box)) }
	if len(r.gaps) > 2 && len(marks) == 2 && slices.ContainsFunc(marks, isOutside) {
		r.walled = false // these are obstacles between the marks
	}
	for _, m := range marks {
		if p, ok := r.place(m); ok && !slices.Contains(places, p) {
			m.at = p
			r.marks, places = append(r.marks, m), append(places, p)
		}
	}
	return places
}

// place returns the floor for which a mark stands: its own middle, or the gap that it is beside.
func (r *reading) place(m mark) (image.Point, bool) {
	middle := centre(m.box)
	if !r.walled {
		return middle, !r.ink.has(middle)
	}
	if r.inside.has(middle) {
		return r.floor.nearest(middle, extent(m.box)/2)
	}
	best, least := image.Point{}, float64(3*r.corridor+extent(m.box)/2)
	for _, g := range r.gaps {
		if d := distance(middle, g.middle); d < least {
			best, least = g.middle, d
		}
	}
	if best == (image.Point{}) {
		return r.floor.nearest(middle, extent(m.box)/2)
	}
	return best, true
}
