package scan

import (
	"cmp"
	"image"
	"slices"

	"github.com/clew/clew/grid"
)

// A gap is an opening in the outer wall.
type gap struct {
	line               // across it, from wall to wall
	middle image.Point // on the floor
	floor  shape       // that it leads to
}

func (g gap) width() int { return int(g.length()) - 1 }

func (g gap) box() image.Rectangle { return square(g.a, 0).Union(square(g.b, 0)) }

// findGaps sorts out the openings of an outline, and says whether it follows an outer wall.
func (r *reading) findGaps(o outline) {
	const mostGaps = 64 // more are not worth sorting out
	gaps, largest := withFloors(o.openings, r.floor, o.inside.inverse().remove(r.ink))
	r.largest = largest
	gaps = slices.DeleteFunc(gaps, func(g gap) bool { return g.isPocket(r.corridor) && 2*g.floor.area < r.largest.area })
	open := 0
	for _, g := range gaps {
		open += g.width()
	}
	r.walled = (5*open <= o.length || len(gaps) == 2 && 3*open <= o.length) && 20*r.floor.count() > r.inside.count()
	if len(gaps) > mostGaps {
		r.gaps = gaps
		return
	}
	if rest, side := withoutOpenSide(gaps, r.box, r.wall); len(rest) == 2 && side != "" {
		gaps, r.walled = rest, true
		r.notef(DoubtEnds, "the %s side of the maze has no wall, and was taken to be closed", side)
	}
	gaps = joinHalves(gaps, r.floor, r.corridor)
	if len(gaps) > 2 { // a deep notch in the outline leads nowhere, and nor does a false door
		main := slices.DeleteFunc(slices.Clone(gaps), func(g gap) bool { return g.floor != r.largest })
		if len(main) >= 2 && 2*r.largest.area > r.floor.count() && !hasBetterDoor(gaps, main, r.corridor) {
			gaps = main
		}
	}
	gaps, crack := withoutCracks(gaps, r.corridor)
	if 4*crack.width() > r.corridor {
		r.notef(DoubtEnds, "the opening at %v is narrow, and was taken for a crack in the outer wall", grid.PointOf(crack.middle))
	}
	slices.SortFunc(gaps, func(g, h gap) int { return readingOrder(g.middle, h.middle) })
	r.gaps = gaps
}

// middleOf returns the floor that is nearest to the middle of an opening, and on it.
// A short one may only cut behind a thin wall, and then has none that opens to the outside.
func middleOf(l line, floor, outside *bitmap) (image.Point, bool) {
	for i := range l.steps() - 1 {
		offset := (i + 1) / 2 * (1 - i%2*2) // 0, -1, 1, -2, 2, ...
		p := l.at((l.steps()+1)/2 + offset)
		opens := func(d image.Point) bool { return outside.has(p.Add(d)) || !p.Add(d).In(floor.bounds()) }
		if floor.has(p) && (l.steps() > 8 || slices.ContainsFunc(straight[:], opens)) {
			return p, true
		}
	}
	return image.Point{}, false
}

// withFloors returns the openings that have floor on them, and the largest piece of the floor.
func withFloors(openings []line, floor, outside *bitmap) (gaps []gap, largest shape) {
	for _, l := range openings {
		if middle, ok := middleOf(l, floor, outside); ok {
			gaps = append(gaps, gap{line: l, middle: middle})
		}
	}
	order := make([]*gap, len(gaps))
	for i := range gaps {
		order[i] = &gaps[i]
	}
	slices.SortFunc(order, func(g, h *gap) int { return readingOrder(g.middle, h.middle) })
	middles := make([]image.Point, len(gaps))
	for i, g := range order {
		middles[i] = g.middle
	}
	for sh, held := range floor.shapes(bySides, middles...) {
		for _, i := range held {
			order[i].floor = sh
		}
		if sh.area > largest.area {
			largest = sh
		}
	}
	return gaps, largest
}

// isPocket reports whether the floor behind g is too shallow to be part of a maze.
func (g gap) isPocket(corridor int) bool {
	width := max(g.width(), corridor)
	return 2*g.floor.area <= 3*width*width
}

// joinHalves makes one gap of two that have only a post or an arrow between them. The wider stands for both.
func joinHalves(gaps []gap, floor *bitmap, corridor int) []gap {
	for i := 0; i < len(gaps) && len(gaps) > 1; i++ {
		j := (i + 1) % len(gaps)
		g, h := gaps[i], gaps[j]
		width := max(g.width(), h.width())
		if g.floor != h.floor || distance(g.b, h.a) > 1.25*float64(max(width, min(corridor, 2*width))) {
			continue
		}
		window := floor.blank().setBox(g.box().Union(h.box()).Inset(-3 * width))
		if !window.keep(floor).joins(g.middle, h.middle) {
			continue
		}
		if h.width() > g.width() {
			gaps[i].middle = h.middle
		}
		gaps[i].b = h.b
		gaps = slices.Delete(gaps, j, j+1)
		i--
	}
	return gaps
}

// hasBetterDoor reports whether all holds a gap that is more like a door than the second widest of some.
// That is then only a break, and the true door was cut off by a blot or by mending.
func hasBetterDoor(all, some []gap, corridor int) bool {
	second := widestFirst(some)[1].width()
	return 2*second < corridor && slices.ContainsFunc(all, func(g gap) bool {
		return !slices.Contains(some, g) && 2*g.width() > 3*second && g.width() <= 2*corridor
	})
}

func widestFirst(gaps []gap) []gap {
	return slices.SortedFunc(slices.Values(gaps), func(g, h gap) int { return cmp.Compare(h.width(), g.width()) })
}

// withoutCracks returns the gaps less those that are far narrower than the widest, and the widest of those.
func withoutCracks(gaps []gap, corridor int) (rest []gap, crack gap) {
	if len(gaps) < 3 {
		return gaps, gap{}
	}
	least := min(widestFirst(gaps)[1].width(), corridor)
	for _, g := range gaps {
		if 2*g.width() >= least {
			rest = append(rest, g)
		} else if g.width() > crack.width() {
			crack = g
		}
	}
	return rest, crack
}

// withoutOpenSide returns the gaps less those along a side of box that has no wall, and the name of that side.
func withoutOpenSide(gaps []gap, box image.Rectangle, wall int) (rest []gap, side string) {
	inner := box.Inset(wall)
	for _, s := range []struct {
		name   string
		length int
		holds  func(image.Point) bool
	}{
		{"top", box.Dx(), func(p image.Point) bool { return p.Y < inner.Min.Y }},
		{"bottom", box.Dx(), func(p image.Point) bool { return p.Y >= inner.Max.Y }},
		{"left", box.Dy(), func(p image.Point) bool { return p.X < inner.Min.X }},
		{"right", box.Dy(), func(p image.Point) bool { return p.X >= inner.Max.X }},
	} {
		open, count := 0, 0
		for _, g := range gaps {
			if s.holds(g.middle) {
				open, count = open+g.width(), count+1
			}
		}
		if count >= 3 && 3*open > s.length {
			if side != "" {
				side += " and "
			}
			gaps, side = slices.DeleteFunc(slices.Clone(gaps), func(g gap) bool { return s.holds(g.middle) }), side+s.name
		}
	}
	return gaps, side
}
