package crowd

import (
	"math"
	"slices"
)

// unreachable is the distance from a cell that has no route to the goal.
const unreachable = math.MaxInt32 / 2

// A field holds the number of steps from each cell to one goal. Its breadth-first search
// runs backwards from the goal, and only as far as the cells that are asked about.
type field struct {
	*graph
	goal            cell
	steps           []int32 // one more than the distance, or 0 if that is not known yet
	frontier, spare []cell
	within          []int32 // within[d] cells are at most d steps from the goal
}

func (m *graph) newField(goal cell) *field {
	f := &field{graph: m, goal: goal, steps: make([]int32, len(m.exits))}
	f.begin()
	return f
}

// begin starts the search on a table that is all zero.
func (f *field) begin() {
	f.steps[f.goal], f.frontier, f.within = 1, append(f.frontier[:0], f.goal), append(f.within[:0], 1)
}

func (f *field) distance(c cell) int32 {
	if steps := f.steps[c]; steps > 0 {
		return steps - 1
	}
	return f.searchTo(c)
}

func (f *field) searchTo(c cell) int32 {
	for f.steps[c] == 0 {
		if !f.grow() {
			return unreachable
		}
	}
	return f.steps[c] - 1
}

// grow measures the cells that are one step further away, and reports whether there were any.
func (f *field) grow() bool {
	next, steps := f.spare[:0], int32(len(f.within)+1)
	for _, c := range f.frontier {
		for s := f.entries[c]; s != 0; s = s.rest() {
			if before := f.beyond(c, s); f.steps[before] == 0 {
				f.steps[before], next = steps, append(next, before)
			}
		}
	}
	f.frontier, f.spare = next, f.frontier
	if len(next) > 0 {
		f.within = append(f.within, f.within[len(f.within)-1]+int32(len(next)))
	}
	return len(next) > 0
}

func (f *field) complete() {
	for len(f.frontier) > 0 {
		f.grow()
	}
}

// radius returns the least distance from the goal within which so many units have room. The field must be complete.
func (f *field) radius(units int) int32 {
	if units == 1 { // the usual case, which need not wait for memory
		return 0
	}
	distance, _ := slices.BinarySearch(f.within, int32(units))
	return int32(distance)
}
