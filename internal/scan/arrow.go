package scan

import (
	"image"
	"math"
	"slices"

	"github.com/clew/clew/internal/bitmap"
)

// A pointing is the way that an arrow points through a gap. The end with the greater one is the start.
type pointing int

const (
	outwards pointing = iota - 1
	noArrow
	inwards
)

// arrowedGaps returns the gap that an arrow leads into and the one that an arrow leads out of, if there is one of each.
func (l layout) arrowedGaps() []gap {
	arrowed := where(l.gaps[:min(len(l.gaps), mostGaps)], func(g gap) bool { return l.arrowAt(g.middle) != noArrow })
	if len(arrowed) != 2 || l.arrowAt(arrowed[0].middle) == l.arrowAt(arrowed[1].middle) {
		return nil
	}
	return arrowed
}

// arrowAt returns how an arrow points at the gap whose middle is at p, if there is such a gap.
func (l layout) arrowAt(p image.Point) pointing {
	const leastPixels, shortest, longest = 5, 1.0 / 3, 8 // the length of an arrow; the last two are corridors
	i := slices.IndexFunc(l.gaps, func(g gap) bool { return isNear(p, g.middle, g.width()) })
	if i < 0 || l.gaps[i].width() < 1 {
		return noArrow
	}
	g := l.gaps[i]
	for _, sh := range l.drawn.longest {
		size := extent(sh.Box)
		fits := max(leastPixels, times(shortest, l.corridor)) <= size && size <= longest*l.corridor
		if fits && !l.inside.Has(centre(sh.Box)) && isNear(centre(sh.Box), g.middle, signReach*l.corridor+size/2) {
			if way := pointingOf(widthsAlong(l.drawn.ink, sh.Box, g)); way != noArrow {
				return way
			}
		}
	}
	return noArrow
}

// widthsAlong returns how wide the ink in box is at each step into a gap. It returns nil
// if that ink is not in line with the gap.
func widthsAlong(ink *bitmap.Bitmap, box image.Rectangle, g gap) (widths []float64) {
	across := g.b.Sub(g.a)
	in := image.Pt(-across.Y, across.X) // the outline runs clockwise
	along := func(p, way image.Point) float64 { return float64(dot(p.Sub(g.middle), way)) / g.length() }
	if math.Abs(along(centre(box), across)) > g.length() {
		return nil
	}
	reach := extent(box)
	low, high := slices.Repeat([]float64{math.Inf(1)}, 2*reach+1), slices.Repeat([]float64{math.Inf(-1)}, 2*reach+1)
	for p := range samples(box, manySamples) {
		if step := reach + int(math.Floor(along(p, in)-along(centre(box), in))); ink.Has(p) {
			low[step], high[step] = min(low[step], along(p, across)), max(high[step], along(p, across))
		}
	}
	for step := range low {
		if low[step] <= high[step] {
			widths = append(widths, high[step]-low[step]+1)
		}
	}
	return widths
}

// pointingOf says which way a shape with the given widths points. An arrow narrows
// evenly from its widest part to its tip, and drops at once to its shaft, if it has one.
func pointingOf(widths []float64) pointing {
	if len(widths) == 0 {
		return noArrow
	}
	widest := slices.Index(widths, slices.Max(widths))
	ahead, behind := widths[widest:], slices.Clone(widths[:widest+1])
	slices.Reverse(behind)
	switch {
	case tapers(ahead) == tapers(behind):
		return noArrow
	case tapers(ahead):
		return inwards
	}
	return outwards
}

// tapers reports whether widths fall evenly from the first to a point.
func tapers(widths []float64) bool {
	const shortest, slack, leastSteps = 0.4, 0.25, 3 // of the first width; and fewer steps show no slope
	for i, width := range widths {
		if even := widths[0] * (1 - ratio(i, len(widths))); math.Abs(width-even) > slack*widths[0]+1 {
			return false
		}
	}
	return float64(len(widths)) >= max(shortest*widths[0], leastSteps)
}
