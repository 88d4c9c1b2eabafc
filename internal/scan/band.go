package scan

// Any pixel of a gap would do for an end, but scripts rely on getting the same one
// from every release. In a clean convex maze it is found like this:
//
//	,-- ------.        1. A band is stretched around the maze.
//	|## ######|        2. It is drawn in until it lies most on the outer wall.
//	|#      # |        3. An end is the middle of a run of floor on the band,
//	|####### #|           moved out as far as the band was drawn in.
//	`------- -'

import (
	"cmp"
	"image"
	"slices"
)

// A band is a convex set of pixels: row top+i runs from left[i] to right[i], and is empty where those cross.
type band struct {
	top         int
	left, right []int
}

// compareWithBand gives a reading the ends that the band has, where they are the
// same gaps or it has none. Where the band finds no outer wall, it doubts its own.
func (r *reading) compareWithBand() {
	const deepest = 64
	longest := 0
	for _, sh := range r.large {
		longest = max(longest, extent(sh.box))
	}
	box := boxOf(slices.DeleteFunc(slices.Clone(r.large), func(sh shape) bool { return 4*extent(sh.box) < longest }))
	if min(box.Dx(), box.Dy()) < 2 {
		return
	}
	outer := bandAround(r.ink.blank().setBox(box).keep(r.ink), box)
	tight, depth := outer.tightened(r.ink, min(deepest, box.Dx()/8, box.Dy()/8))
	if edge := tight.edge(); 3*len(slices.DeleteFunc(slices.Clone(edge), r.ink.has)) > len(edge) {
		if !r.isInner(box) && (r.rank() != sure && !r.isClosed() || !r.holdsMostInk() || r.isSolid()) {
			r.walled, r.ends, r.joined = false, nil, false
		}
		return
	}
	if ends, floor := r.bandEnds(outer, tight, depth); ends != nil && (r.joined && slices.Equal(ends, r.ends) || floor.joins(ends[0], ends[1])) {
		r.adopt(ends, floor)
	}
}

func (r *reading) adopt(ends []image.Point, floor *bitmap) {
	isIn := func(end, i int) bool {
		return distance(ends[end], r.gaps[i].middle) <= float64(r.gaps[i].width()+r.wall+r.corridor)
	}
	switch isSame := r.ends != nil && (isIn(0, 0) && isIn(1, 1) || isIn(0, 1) && isIn(1, 0)); {
	case r.ends == nil && len(r.gaps) < 2:
		r.notef(DoubtEnds, "the gaps %s may be the halves of one doorway", listed(ends))
	case !isSame:
		return
	}
	r.ends, r.floor, r.walled, r.joined = ends, floor, true, true
	r.gaps = []gap{{middle: ends[0], line: r.lineNear(ends[0])}, {middle: ends[1], line: r.lineNear(ends[1])}}
	r.inside.add(floor)
}

// lineNear returns the line across the gap that is nearest to p.
func (r *reading) lineNear(p image.Point) line {
	if len(r.gaps) == 0 {
		return line{}
	}
	return slices.MinFunc(r.gaps, func(g, h gap) int { return cmp.Compare(distance(p, g.middle), distance(p, h.middle)) }).line
}

// bandEnds returns the two ends on a tight band, which is so deep within the outer one, and the floor that it holds.
func (r *reading) bandEnds(outer, tight band, depth int) (ends []image.Point, floor *bitmap) {
	runs := tight.openRuns(r.ink)
	if inner := tight.shrunk(1); len(runs) > 2 { // a curved or slanted wall leaves slivers that lead nowhere
		runs = slices.DeleteFunc(runs, func(run []image.Point) bool {
			return !slices.ContainsFunc(run, func(p image.Point) bool {
				return slices.ContainsFunc(straight[:], func(d image.Point) bool { return inner.has(p.Add(d)) && !r.ink.has(p.Add(d)) })
			})
		})
	}
	if len(runs) != 2 {
		return nil, nil
	}
	floor = r.ink.blank()
	for i := range tight.left {
		floor.setBox(image.Rectangle{image.Pt(tight.left[i], tight.top+i), image.Pt(tight.right[i]+1, tight.top+i+1)})
	}
	for _, run := range runs {
		middle := run[len(run)/2]
		out := straight[max(slices.IndexFunc(straight[:], func(d image.Point) bool { return !tight.has(middle.Add(d)) }), 0)]
		for i, p := range run {
			for n := 0; n < depth && outer.has(p.Add(out)) && !r.ink.has(p.Add(out)); n++ {
				p = p.Add(out)
				floor.set(p)
			}
			run[i] = p
		}
		ends = append(ends, run[len(run)/2])
	}
	slices.SortFunc(ends, readingOrder)
	return ends, floor.remove(r.ink)
}

// straight lists the steps up, down, left and right.
var straight = [4]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}

func bandAround(walls *bitmap, box image.Rectangle) band {
	left, right := hullSides(walls, box)
	// columns returns the outermost column within a side of the hull, for each row. Inwards is 1 or -1.
	columns := func(corners []image.Point, inwards int) []int {
		list := []int{corners[0].X}
		for i, b := range corners[1:] {
			a := corners[i]
			for k, rows := 1, b.Y-a.Y; k <= rows; k++ {
				shift := inwards * (b.X - a.X) * k
				if shift > 0 {
					shift += rows - 1 // to round inwards
				}
				list = append(list, a.X+inwards*(shift/rows))
			}
		}
		return list
	}
	return band{left[0].Y, columns(left, 1), columns(right, -1)}
}

func (b band) has(p image.Point) bool {
	i := p.Y - b.top
	return uint(i) < uint(len(b.left)) && b.left[i] <= p.X && p.X <= b.right[i]
}

// shrunk returns b without the pixels that are within depth of the outside.
func (b band) shrunk(depth int) band {
	inner := band{top: b.top + depth}
	for i := depth; i < len(b.left)-depth; i++ {
		inner.left = append(inner.left, max(b.left[i-depth], b.left[i], b.left[i+depth])+depth)
		inner.right = append(inner.right, min(b.right[i-depth], b.right[i], b.right[i+depth])-depth)
	}
	return inner
}

// tightened returns the band within b that lies most on ink, and how deep it is.
func (b band) tightened(ink *bitmap, deepest int) (best band, depth int) {
	bare := func(b band) int { return len(slices.DeleteFunc(b.edge(), ink.has)) }
	best, least := b, bare(b)
	for d := 1; d <= deepest; d++ {
		tighter := b.shrunk(d)
		n := bare(tighter)
		if len(tighter.left) == 0 || n > least+least/4 { // it is through the wall
			break
		}
		if n < least {
			best, depth, least = tighter, d, n
		}
	}
	return best, depth
}

// edge returns the outermost pixels of b, clockwise.
func (b band) edge() (pixels []image.Point) {
	run := func(i, from, to int) {
		step := sign(to-from) | 1
		for x := from; x != to+step; x += step {
			if p := image.Pt(x, b.top+i); b.has(p) {
				pixels = append(pixels, p)
			}
		}
	}
	last := len(b.left) - 1
	if last < 0 {
		return nil
	}
	run(0, b.left[0], b.right[0])
	for i := 1; i < last; i++ {
		run(i, min(b.right[i], b.right[i-1]+1), min(b.right[i], b.right[i+1]+1))
	}
	run(last, b.right[last], b.left[last])
	for i := last - 1; i > 0; i-- {
		run(i, max(b.left[i], b.left[i+1]-1), max(b.left[i], b.left[i-1]-1))
	}
	return pixels
}

// openRuns returns the runs of floor on the edge of b.
func (b band) openRuns(ink *bitmap) (runs [][]image.Point) {
	edge := b.edge()
	first := max(slices.IndexFunc(edge, ink.has), 0)
	var run []image.Point
	for _, p := range slices.Concat(edge[first:], edge[:min(first+1, len(edge))]) {
		if !ink.has(p) {
			run = append(run, p)
		} else if run != nil {
			runs, run = append(runs, run), nil
		}
	}
	return runs
}
