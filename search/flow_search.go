package search

// A field is searched backwards from its goals, so each cell learns its next step
// from the cell that reaches it.
//
//	> > v #      Where all steps cost the same, that is a breadth-first search.
//	^ # v <      Otherwise it is Dijkstra's search.
//	^ # G <

import (
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A flowSearch builds flow fields.
type flowSearch struct {
	field  *FlowField // the one being built
	want   wanted
	window []cells.Moves // holds the moves when the field covers only part of the grid

	ends           []grid.Point // of one goal
	wave, nextWave []int32      // of the field's cells; the first wave is the ends of all goals
	queue          queue        // of the field's cells
	exits          exitSearch
}

// build fills in a field, unless the meter stops it.
func (w *flowSearch) build(g *moverGraph, f *FlowField, q FlowQuery) {
	w.field, w.want = f, anyRoute()
	defer func() { w.field = nil }()
	f.setValues(q.Values)
	if q.MaxCost != 0 {
		w.want = within(q.MaxCost - f.base.Float())
	}
	if !f.wholeValues {
		w.want.sure = w.want.bound
	}
	area := g.areaWithin(q.Goals, w.want)
	avoid := g.avoidedIn(area, q.Avoid)
	for _, p := range avoid {
		g.change(p, grid.Wall)
	}
	if !g.follow() {
		return
	}
	moves, ok := g.movesIn(area, backwards, &w.window)
	if !ok {
		return
	}
	bySteps := len(q.Values) == 0 && !g.diagonal && !g.needsEdges() && g.store().IsUniform()
	f.reset(area, bySteps)
	w.wave = w.wave[:0]
	for i, goal := range q.Goals {
		w.ends = g.appendEnds(w.ends[:0], goal, q.AllowBlocked)
		for _, p := range w.ends {
			w.addEnd(p, q.lengthOf(i, f.base))
		}
	}
	if bySteps {
		w.breadthFirst(g, moves)
	} else {
		w.dijkstra(g, moves)
	}
	if len(avoid) > 0 && g.meter.Err() == nil {
		w.exits.run(g, w, q, avoid)
	}
}

// lengthOf returns the value of goal i, above that of the least.
func (q *FlowQuery) lengthOf(i int, least ExactCost) length {
	if len(q.Values) == 0 {
		return 0
	}
	return length(exactValue(q.Values[i]) - least)
}

// improves reports whether a length for p is wanted, and less than the one that it has.
func (w *flowSearch) improves(p grid.Point, l length) bool {
	_, inside := w.field.index(p)
	return inside && l < w.field.lengthAt(p) && w.want.allows(l, straight)
}

// addEnd lets a unit stop at p for a length.
func (w *flowSearch) addEnd(p grid.Point, l length) {
	if w.improves(p, l) {
		i, _ := w.field.index(p)
		w.field.set(i, l, atGoal)
		w.wave = append(w.wave, int32(i))
	}
}

// stepBack returns how to go on from a cell that a backward search entered by m.
func stepBack(m move) onward { return byMove + onward(m.opposite()) }

// breadthFirst is for straight steps that all cost 1. Each wave holds the cells at one distance.
func (w *flowSearch) breadthFirst(g *moverGraph, moves []cells.Moves) {
	maxSteps := w.want.steps()
	for steps := 1; steps <= maxSteps && len(w.wave) > 0 && g.meter.Spend(len(w.wave)); steps++ {
		w.wave, w.nextWave = w.spread(moves, uint32(steps)), w.wave
	}
}

// spread gives the new neighbours of a wave their distance and their next step, and returns them.
func (w *flowSearch) spread(moves []cells.Moves, distance uint32) []int32 {
	f, found := w.field, w.nextWave[:0]
	next, steps, width := f.next[:len(moves)], f.steps[:len(moves)], f.width
	for _, cell := range w.wave {
		i, set := int(cell), moves[cell]
		visit := func(m cells.Moves, j int, how onward) {
			if set&m != 0 && next[j] == noWay {
				next[j], steps[j], found = how, distance, append(found, int32(j))
			}
		}
		visit(up, i-width, byMove+cells.Down)
		visit(left, i-1, byMove+cells.Right)
		visit(right, i+1, byMove+cells.Left)
		visit(down, i+width, byMove+cells.Up)
	}
	return found
}

// enqueue queues cell i. The item holds the low half of the length too, by which a stale one shows.
func (w *flowSearch) enqueue(i int, l length) { w.queue.push(l, uint64(l)<<32|uint64(i)) }

// dijkstra knows every rule but turns.
func (w *flowSearch) dijkstra(g *moverGraph, moves []cells.Moves) {
	f, q := w.field, &w.queue
	next, lengths := f.next[:len(moves)], f.lengths[:len(moves)]
	q.reset(0)
	for i, how := range next {
		if how == noWay {
			lengths[i] = endless
		}
	}
	for _, i := range w.wave {
		w.enqueue(int(i), lengths[i])
	}
	offsets, stepLengths, store := offsets(f.width), g.stepLengths(), g.store()
	sides, corners := neighbours(offsets[:4]), neighbours(offsets[4:])
	isWhole, checksSteps, hasLinks := len(moves) == g.grid.Width()*g.grid.Height(), g.checksSteps(), g.hasLinks()
	// Which neighbours gain is too random to branch on, so all four are always compared.
	longer := func(i int, by *[4]int32, l length) cells.Moves {
		return cells.Moves(oneIf(l < lengths[i+int(by[0])]) | oneIf(l < lengths[i+int(by[1])])<<1 |
			oneIf(l < lengths[i+int(by[2])])<<2 | oneIf(l < lengths[i+int(by[3])])<<3)
	}
	for item, ok := q.pop(); ok && g.meter.Spend(1); item, ok = q.pop() {
		i := int(item & math.MaxUint32)
		sofar := lengths[i]
		if uint32(sofar) != uint32(item>>32) {
			continue // it has been queued again since
		}
		if checksSteps {
			w.relax(f.point(i), sofar, g.edges(f.point(i), backwards))
			continue
		}
		cell := i
		if !isWhole {
			cell = g.index(f.point(i))
		}
		cost := length(store.CostAt(cell))
		set := longer(i, &sides[moves[i]&15], sofar+cost*straight)
		if g.diagonal {
			set |= longer(i, &corners[moves[i]>>4], sofar+cost*stepLengths[cells.UpLeft]) << 4
		}
		for ; set != 0; set &= set - 1 {
			m := first(set)
			if j, l := i+offsets[m&7], sofar+cost*stepLengths[m&7]; w.want.allows(l, straight) {
				next[j], lengths[j] = stepBack(m), l
				w.enqueue(j, l)
			}
		}
		if g.mover.DiagonalCostsOne { // a straight step wins a tie, or units would zigzag
			for set := moves[i] & (up | down | left | right); set != 0; set &= set - 1 {
				m := first(set)
				if j := i + offsets[m]; lengths[j] == sofar+cost*straight && next[j] >= byMove+cells.UpLeft {
					next[j] = stepBack(m)
				}
			}
		}
		if hasLinks {
			w.relax(f.point(i), sofar, g.links(f.point(i), backwards))
		}
	}
}

// relax follows backward edges from p, whose length is given.
func (w *flowSearch) relax(p grid.Point, sofar length, edges []edge) {
	for _, e := range edges {
		step := edge{to: p, move: byPortal}
		if e.move != byPortal {
			step.move = e.move.opposite()
		}
		j, _ := w.field.index(e.to)
		switch l := sofar + e.length; {
		case w.improves(e.to, l):
			w.field.setEdge(e.to, l, step)
			w.enqueue(j, l)
		case l == w.field.lengthAt(e.to) && !e.move.isDiagonal() && w.field.next[j] >= byMove+cells.UpLeft:
			w.field.setEdge(e.to, l, step) // a straight step wins a tie
		}
	}
}

// neighbours returns, for each set of four moves, how far each of them goes.
// A move that is not in the set stays where it is.
func neighbours(offsets []int) (bySet [16][4]int32) {
	for set := range bySet {
		for m, offset := range offsets {
			bySet[set][m] = int32(offset * (set >> m & 1))
		}
	}
	return bySet
}
