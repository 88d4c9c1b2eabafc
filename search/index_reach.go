package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A reachMap says at once whether there is a route, even among one-way tiles. For
// each region it notes which of the largest ones it leads to and comes from. That
// leaves in doubt only small regions, which lie in few others' way.
type reachMap struct {
	RegionMap
	largest  int32
	to, from []uint16 // by region: a bit for each of the largest
}

func newReachMap(regions *RegionMap) *reachMap {
	r := &reachMap{RegionMap: *regions, to: make([]uint16, regions.Len()), from: make([]uint16, regions.Len())}
	sizes, bySize := make([]int32, r.Len()+1), make([]int32, r.Len())
	for _, label := range r.labels {
		sizes[label]++
	}
	for region := range bySize {
		bySize[region] = int32(region)
	}
	slices.SortFunc(bySize, func(a, b int32) int { return cmp.Compare(sizes[b+1], sizes[a+1]) })
	for bit, region := range bySize[:min(len(bySize), 16)] {
		r.to[region], r.from[region], r.largest = 1<<bit, 1<<bit, bySize[0]
	}
	for early := range r.Len() { // steps lead only to higher numbers
		for _, source := range r.sourcesOf(early) {
			r.from[early] |= r.from[source]
		}
		late := r.Len() - 1 - early
		for _, source := range r.sourcesOf(late) {
			r.to[source] |= r.to[late]
		}
	}
	return r
}

func (r *reachMap) bytes() int { return 4 * (cap(r.labels) + cap(r.ends) + cap(r.sources) + len(r.to)) }

// A reachSearch is the workspace of [reachMap.reaches].
type reachSearch struct {
	seen  cells.Bitmap
	found []int32
}

// reaches reports whether there is a route from one open cell to another.
func (r *reachMap) reaches(w *reachSearch, from, to grid.Point) bool {
	source, _ := r.At(from)
	target, _ := r.At(to)
	for _, region := range w.found {
		w.seen[region/64] = 0
	}
	w.seen, w.found = cells.Resize(w.seen, r.Len()/64+1), append(w.found[:0], int32(target))
	for i := 0; i < len(w.found); i++ {
		region := int(w.found[i])
		if region == source || r.to[source]&r.from[region] != 0 {
			return true
		}
		if region < source || r.from[source]&^r.from[region] != 0 || r.to[region]&^r.to[source] != 0 {
			continue
		}
		for _, before := range r.sourcesOf(region) {
			if !w.seen.Has(int(before)) {
				w.seen.Add(int(before), 1)
				w.found = append(w.found, before)
			}
		}
	}
	return false
}

// rim returns n cells of the largest region: those nearest to points that are evenly
// spaced round the edge of the grid, and begin at a corner.
func (r *reachMap) rim(n int) []grid.Point {
	targets, rim, gaps := make([]grid.Point, n), make([]grid.Point, n), slices.Repeat([]int{math.MaxInt}, n)
	for i := range targets {
		along := func(size int) int { return (size - 1) * (4 * i % n) / n }
		bottom, right := r.height-1, r.width-1
		targets[i] = [4]grid.Point{
			{Col: along(r.width)}, {Row: along(r.height), Col: right},
			{Row: bottom, Col: right - along(r.width)}, {Row: bottom - along(r.height)},
		}[4*i/n]
	}
	for cell, label := range r.labels {
		if label != r.largest+1 {
			continue
		}
		p := pointAt(cell, r.width)
		for i, target := range targets {
			if gap := abs(p.Row-target.Row) + abs(p.Col-target.Col); gap < gaps[i] {
				rim[i], gaps[i] = p, gap
			}
		}
	}
	return rim
}
