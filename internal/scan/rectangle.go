package scan

import (
	"slices"
)

// readRectangle reads a plain rectangular maze in two tones, with two gaps far apart and
// nothing beside it. It looks only at the outer wall, and so spares the largest mazes,
// which are all like that, the search for their shapes. It does not know whether the ends are joined.
func readRectangle(p page) (candidate, bool) {
	const leastRooms, leastApart = 50, 4 // a smaller maze is quick to read in full
	if !p.twoTone || p.lightWalls {
		return candidate{}, false
	}
	ink := p.inks[0]()
	l := layout{mask: mask{origin: p.origin, faint: ink, specks: ink.Blank()}, box: ink.Box(), walled: true}
	l.ink, l.inside = ink, ink.Blank().SetBox(l.box)
	l.floor = l.inside.Minus(ink)
	l.wall, l.corridor = widths(ink, l.box)
	room := max(l.wall+l.corridor, 1)
	if breadth(l.box) < leastRooms*room {
		return candidate{}, false
	}
	for _, side := range sidesOf(l.box) {
		l.gaps = append(l.gaps, runsOn(l.floor, side)...)
	}
	l.gaps = inReadingOrder(l.gaps)
	isOdd := func(g gap) bool { return g.width() != l.corridor }
	if len(l.gaps) != 2 || slices.ContainsFunc(l.gaps, isOdd) || isNear(l.gaps[0].middle, l.gaps[1].middle, leastApart*room) {
		return candidate{}, false
	}
	return candidate{layout: l, ends: middlesOf(l.gaps)}, true
}
