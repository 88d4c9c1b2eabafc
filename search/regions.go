package search

// Kosaraju's method. A depth-first search lists the cells as it finishes with them.
// Taken from the last, each cell with no region yet floods one backwards.
//
//	0 0 > 2 2      A one-way step then always leads to a higher number. Where every
//	0 0 # 2 2      step can be undone, any order will do, and the list is not made.

import (
	"context"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A RegionMap gives every cell that is not a wall the number of its region (its strongly
// connected component). Two cells are in one region if each can be reached from the other.
// A one-way step may lead from one region to another, but then nothing leads back.
// It belongs to the caller, and later changes to the grid do not affect it.
// The zero RegionMap is empty.
type RegionMap struct {
	width, height int
	labels        []int32 // by cell: one more than its region's number, or 0 for a wall

	// The regions with a step into region r are sources[ends[r-1]:ends[r]].
	ends, sources []int32
}

// Regions finds the regions of the whole grid, in time proportional to its cells.
// It fails only if ctx ends first.
func (s *Searcher) Regions(ctx context.Context) (*RegionMap, error) {
	r := new(RegionMap)
	err := s.run(ctx, func(g *moverGraph) error {
		new(regionSearch).find(g, r)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return r, nil
}

// A regionSearch labels regions.
type regionSearch struct {
	list []int32 // of the cells of one region
}

func (k *regionSearch) find(g *moverGraph, r *RegionMap) {
	r.width, r.height = g.grid.Width(), g.grid.Height()
	r.labels = make([]int32, r.width*r.height)
	if !g.store().IsPlain() || g.hasPortals() || g.checksSteps() {
		for _, i := range slices.Backward(finishingOrder(g)) {
			k.addRegion(g, r, int(i))
			if !g.meter.Spend(1) {
				return
			}
		}
		return
	}
	for p := range g.grid.All() {
		if !g.meter.Spend(1) {
			return
		}
		if i := g.index(p); r.labels[i] == 0 && g.grid.At(p) != grid.Wall {
			k.addRegion(g, r, i)
		}
	}
}

// appendNeighbours appends the indexes of enough of the cells one edge from cell i to reach all that they do.
func appendNeighbours(g *moverGraph, list []int32, i int, moves []cells.Moves, way way) []int32 {
	if g.needsEdges() {
		for _, e := range g.edges(g.point(i), way) {
			list = append(list, int32(g.index(e.to)))
		}
		return list
	}
	set, offsets := moves[i], offsets(g.grid.Width())
	if !g.squeezes() {
		set &= up | down | left | right
	}
	for ; set != 0; set &= set - 1 {
		list = append(list, int32(i+offsets[first(set)&7]))
	}
	return list
}

// finishingOrder lists the open cells in the order in which a depth-first search is
// done with them, or none if the meter stops it.
func finishingOrder(g *moverGraph) []int32 {
	moves, ok := g.moves(forwards)
	if !ok {
		return nil
	}
	order, seen := make([]int32, 0, len(moves)), make(cells.Bitmap, len(moves)/64+1)
	isSeen := func(i int32) bool { return seen.Has(int(i)) }
	var stack []int32 // of cells to try; ^i, which is negative, stands for being done with cell i
	for p := range g.grid.All() {
		if g.grid.At(p) != grid.Wall {
			stack = append(stack, int32(g.index(p)))
		}
		for g.meter.Spend(1) && len(stack) > 0 {
			top := len(stack) - 1
			switch i := stack[top]; {
			case i < 0:
				order, stack = append(order, ^i), stack[:top]
			case isSeen(i):
				stack = stack[:top]
			default:
				seen.Add(int(i), 1)
				stack[top] = ^i
				stack = appendNeighbours(g, withRoom(stack, 8), int(i), moves, forwards)
				stack = stack[:top+1+len(slices.DeleteFunc(stack[top+1:], isSeen))]
			}
		}
		if g.meter.Err() != nil {
			return nil
		}
	}
	return order
}

// addRegion floods a new region backwards from a cell, if that has none.
func (k *regionSearch) addRegion(g *moverGraph, r *RegionMap, cell int) {
	if r.labels[cell] != 0 {
		return
	}
	moves, ok := g.moves(backwards)
	if !ok {
		return
	}
	label, start := int32(r.Len()+1), len(r.sources)
	r.labels[cell] = label
	k.list = append(k.list[:0], int32(cell))
	list := k.list
	var room [8]int32
	for head := 0; head < len(list); {
		for _, i := range appendNeighbours(g, room[:0], int(list[head]), moves, backwards) {
			switch r.labels[i] {
			case 0:
				r.labels[i], list = label, append(list, i)
			case label:
			default:
				r.sources = append(withRoom(r.sources, 1), r.labels[i]-1)
			}
		}
		head++
		if mostlyDone(list, head) {
			list, head = g.dropDone(list, head), 0
		}
	}
	k.list = list
	slices.Sort(r.sources[start:])
	r.sources = r.sources[:start+len(slices.Compact(r.sources[start:]))]
	r.ends = append(withRoom(r.ends, 1), int32(len(r.sources)))
}

// Len returns the number of regions. They are numbered from 0.
func (r *RegionMap) Len() int { return len(r.ends) }

// At returns the number of the region that holds p, or false if p is a wall.
func (r *RegionMap) At(p grid.Point) (region int, ok bool) {
	if !p.In(r.width, r.height) || r.labels[p.Row*r.width+p.Col] == 0 {
		return 0, false
	}
	return int(r.labels[p.Row*r.width+p.Col] - 1), true
}

// Reaches reports whether there is a route from one cell to another. It takes constant
// time if both are in one region, or if no step is one-way. Otherwise it searches from
// region to region, which is much quicker than from cell to cell.
func (r *RegionMap) Reaches(from, to grid.Point) bool {
	source, isOpen := r.At(from)
	target, alsoOpen := r.At(to)
	switch {
	case !isOpen || !alsoOpen || source > target:
		return false
	case source == target:
		return true
	case len(r.sourcesOf(target)) == 0:
		return false
	}
	seen := map[int]bool{}
	for stack := []int{target}; len(stack) > 0 && !seen[source]; {
		region := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, before := range r.sourcesOf(region) {
			if int(before) >= source && !seen[int(before)] {
				seen[int(before)], stack = true, append(stack, int(before))
			}
		}
	}
	return seen[source]
}

func (r *RegionMap) sourcesOf(region int) []int32 {
	if region == 0 {
		return nil
	}
	return r.sources[r.ends[region-1]:r.ends[region]]
}
