package search

// Breadth-first search, for straight steps that all cost 1. It aims at nothing,
// but spends least on each cell, so it wins where corridors wind.
//
//	. # ^ # .      A wave is a list of steps, not of cells. A step that finds its
//	# # 3 # #      cell new copies that cell's onward steps from a table into the
//	< 3 2 1 0      next wave. How many there are is never a branch to guess.

import (
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A waveSearch finds routes and distance maps breadth first. A step is held as four
// times the index of the cell that it enters, plus its move.
type waveSearch struct {
	tree       tree
	wave, next []int32
	stepLists  [15]stepList  // by set of moves, which is never all four
	moves      []cells.Moves // of the tree's cells
	window     []cells.Moves // holds moves when the tree covers only part of the grid
	goals      cells.Bitmap  // empty between queries
}

// A stepList is the steps that a set of moves makes from cell 0.
type stepList struct {
	steps [3]int32
	count int32
}

// route finds the route that a distance map would give to the first of the nearest goals.
func (w *waveSearch) route(g *moverGraph, buf []grid.Point, start grid.Point, goals []grid.Point, want wanted) (Route, bool) {
	t := &w.tree
	t.reset(g.bounds())
	w.start(g, t, []grid.Point{start})
	w.goals = cells.Resize(w.goals, len(t.marks)/64+1)
	for _, p := range goals {
		w.goals.Add(t.index(p), 1)
	}
	steps, found := 0, slices.Contains(goals, start)
	for ; !found && steps < want.steps() && w.canSpread(g); steps++ {
		for _, i := range w.spread(t) {
			t.marks[i] |= isSettled
			found = found || w.goals.Has(int(i))
		}
	}
	for _, p := range goals {
		w.goals[t.index(p)/64] = 0
	}
	if !found {
		return Route{}, false
	}
	goal := goals[slices.IndexFunc(goals, func(p grid.Point) bool { return t.marks[t.index(p)] != 0 })]
	return Route{Path: t.appendPath(slices.Grow(buf[:0], steps+1), goal), Cost: float64(steps)}, true
}

// measure measures the cells of t that are at most so many steps from a root.
func (w *waveSearch) measure(g *moverGraph, t *tree, roots []grid.Point, radius int) {
	w.start(g, t, roots)
	marks, lengths := t.marks, t.lengths[:len(t.marks)]
	for _, p := range roots {
		lengths[t.index(p)] = 0
	}
	for steps := 1; steps <= radius && w.canSpread(g); steps++ {
		for _, i := range w.spread(t) {
			marks[i] |= isSettled
			lengths[i] = length(steps) * straight
		}
	}
}

func (w *waveSearch) canSpread(g *moverGraph) bool {
	return len(w.wave) > 0 && g.meter.Spend(len(w.wave))
}

// start marks the roots and makes the first wave, which is empty if the meter stops it.
func (w *waveSearch) start(g *moverGraph, t *tree, roots []grid.Point) {
	offsets := offsets(t.width)
	w.wave = slices.Grow(w.wave[:0], 32)
	moves, ok := g.movesIn(t.box, forwards, &w.window)
	if !ok {
		return
	}
	w.moves = moves
	for set := 1; set < len(w.stepLists); set++ {
		m, f := first(cells.Moves(set)), &w.stepLists[set]
		*f = w.stepLists[set&(set-1)]
		f.steps[f.count] = int32(offsets[m]*4 + int(m))
		f.count++
	}
	for _, p := range roots {
		i := t.index(p)
		t.set(i, isRoot|isReached|isSettled)
		for set := w.moves[i] & (up | down | left | right); set != 0; set &= set - 1 {
			w.wave = append(w.wave, int32(i*4)+w.stepLists[set&-set].steps[0])
		}
	}
}

// onwards holds, for each straight move, those that do not undo it.
var onwards = [4]cells.Moves{up | left | right, down | left | right, up | down | left, up | down | right}

// spread takes the steps of one wave, and returns the new cells.
// Until a cell is settled, a step that the tie-break prefers takes it over.
func (w *waveSearch) spread(t *tree) []int32 {
	if 3*len(w.wave) > cap(w.next) {
		w.next = make([]int32, max(4*len(w.wave), 32))
	}
	t.makeRoom(len(w.wave))
	next, n := w.next[:cap(w.next)], 0
	marks, moves := t.marks, w.moves[:len(t.marks)]
	touched, from := t.touched[:cap(t.touched)], len(t.touched)
	k := from
	for _, step := range w.wave {
		i, m := int(step>>2), reachedBy(move(step&3))
		if known := marks[i]; known != 0 {
			marks[i] = max(known, m)
			continue
		}
		marks[i], touched[k] = m, int32(i)
		k++
		f, out := &w.stepLists[moves[i]&onwards[step&3]], next[n:n+3:n+3]
		step &^= 3
		out[0], out[1], out[2] = step+f.steps[0], step+f.steps[1], step+f.steps[2]
		n += int(f.count)
	}
	t.touched, w.wave, w.next = touched[:k], next[:n], w.wave
	return touched[from:k]
}
