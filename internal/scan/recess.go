package scan

// On a dark ground the outer wall has no outside, and its gaps are only recesses:
//
//	#############
//	###.#########     The floor reaches its top row at one place only,
//	###.......###     and likewise its bottom row.
//	#########.###
//	#############

import (
	"image"
	"slices"
)

// takeRecesses makes the ends of an upright maze that has neither gaps nor marks from its recesses, if it has two.
func (r *reading) takeRecesses() {
	box := r.largest.box
	if !r.isClosed() || r.marks != nil || !r.holdsMostInk() || min(box.Dx(), box.Dy()) < 5*r.corridor {
		return
	}
	floor := r.floor.holding(bySides, r.largest.seed)
	in := box.Inset(min(r.wall, r.corridor) / 4)
	first, last := in.Min, in.Max.Sub(image.Pt(1, 1))
	corners := []image.Point{first, {last.X, first.Y}, last, {first.X, last.Y}, first}
	var ends []image.Point
	for i := range 4 {
		side := line{corners[i], corners[i+1]}
		runs, open := runsOn(floor, side)
		if 2*open > side.steps() {
			continue // the corridors run along this side
		}
		for _, run := range runs {
			if width := run.steps() + 1; 2*width < r.corridor || 2*width > 3*r.corridor {
				return
			}
			ends = append(ends, run.at(run.steps()/2))
		}
	}
	if len(ends) == 2 {
		slices.SortFunc(ends, readingOrder)
		r.ends, r.joined = ends, true
		r.notef(DoubtEnds, "the outer wall has no gaps, and the recesses in it %s were taken for the ends", listed(ends))
	}
}

// runsOn returns the stretches of l that lie in b, and how many pixels they have.
func runsOn(b *bitmap, l line) (runs []line, pixels int) {
	for step := range l.steps() + 1 {
		p := l.at(step)
		if !b.has(p) {
			continue
		}
		if pixels++; step == 0 || !b.has(l.at(step-1)) {
			runs = append(runs, line{a: p})
		}
		runs[len(runs)-1].b = p
	}
	return runs, pixels
}
