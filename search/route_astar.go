package search

// A*, a cell at a time: the method that suits every grid.
//
//	S 1 2 3      Cells are tried in order of their length from the start plus the
//	1 # 7 4      length of a walk over open floor to the goals (route_target.go).
//	2 # 6 G      With no goals that is Dijkstra's order, and gives a distance map.

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// An aStarSearch finds routes and distance maps.
type aStarSearch struct {
	tree  tree
	queue queue // of row<<32 | col
	// shortcuts[back][set] holds the moves from a cell to where the cell behind
	// it gets in one move, if that one has the set of moves.
	shortcuts    [8][256]cells.Moves
	hasShortcuts bool
}

// route finds the cheapest route to the nearest goal.
func (a *aStarSearch) route(g *moverGraph, buf []grid.Point, start grid.Point, goals []grid.Point, target *target, want wanted) (Route, bool) {
	t := &a.tree
	t.reset(g.bounds())
	t.addLengths()
	for _, goal := range goals {
		t.set(t.index(goal), isGoal)
	}
	goal, found := a.expand(g, t, []grid.Point{start}, target, want)
	if !found {
		return Route{}, false
	}
	if want.stable {
		goal, _ = nearest(goals, t.lengthAt)
	}
	return Route{Path: t.appendPath(buf[:0], goal), Cost: t.lengths[t.index(goal)].cost()}, true
}

// nearest returns the first of the cells whose length is least, if any has one.
func nearest(points []grid.Point, lengthAt func(grid.Point) (length, bool)) (best grid.Point, found bool) {
	least := endless
	for _, p := range points {
		if l, ok := lengthAt(p); ok && l < least {
			best, found, least = p, true, l
		}
	}
	return best, found
}

// expand spreads t from the roots until it has found the nearest goal.
// All goals must lie in target, and all roots equally far from it.
func (a *aStarSearch) expand(g *moverGraph, t *tree, roots []grid.Point, target *target, want wanted) (goal grid.Point, found bool) {
	moves, ok := g.moves(forwards)
	if !ok {
		return goal, false
	}
	store, stepLengths := g.store(), g.stepLengths()
	a.findShortcuts()
	q, width := &a.queue, g.grid.Width()
	// A landmark's estimate is rounded, and so may make a key lower than the one before.
	estimate := func(p grid.Point, cell int) length {
		if target.isGuided() {
			return target.guide.estimate(cell)
		}
		return target.estimate(p.Row, p.Col)
	}
	q.reset(estimate(roots[0], g.index(roots[0])))
	for _, p := range roots {
		t.set(t.index(p), isRoot|isReached)
		t.lengths[t.index(p)] = 0
		q.push(q.minKey(), uint64(p.Row)<<32|uint64(p.Col))
	}
	inTree, inGrid, allowed, bound := offsets(t.width), offsets(width), g.allowed(), want.bound
	for item, ok := q.pop(); ok && q.minKey() < bound; item, ok = q.pop() {
		if !g.meter.Spend(1) {
			return goal, false
		}
		p := grid.Point{Row: int(item >> 32), Col: int(uint32(item))}
		i, cell := t.index(p), p.Row*width+p.Col
		here, sofar := t.marks[i], t.lengths[i]
		if here&isSettled != 0 {
			continue
		}
		t.marks[i] |= isSettled
		if here&isGoal != 0 && sofar < bound {
			goal, found, bound = p, true, want.boundAfter(sofar)
		}
		if found && sofar+estimate(p, cell) >= bound {
			continue
		}
		set := moves[cell] & allowed
		if back := here.back(); here&isRoot == 0 {
			set &^= 1 << back
			if store.IsUniform() {
				set &^= a.shortcuts[back][moves[cell+inGrid[back]]&allowed]
			}
		}
		for ; set != 0; set &= set - 1 {
			m := first(set)
			next, j := m.from(p), i+inTree[m]
			l := sofar + stepLengths[m&7]*length(store.CostAt(cell+inGrid[m]))
			if !want.allows(l, straight) {
				continue
			}
			switch known := t.marks[j]; {
			case known&isReached == 0 || l < t.lengths[j]:
				t.set(j, reachedBy(m))
				t.lengths[j] = l
				q.push(max(l+estimate(next, cell+inGrid[m]), q.minKey()), uint64(next.Row)<<32|uint64(next.Col))
			case l == t.lengths[j]:
				t.marks[j] = max(known, known&^backBits|reachedBy(m))
			}
		}
	}
	return goal, found
}

// findShortcuts fills in the table. Where all cells cost the same, one move is
// always cheaper than two, so the moves that it lists need not be tried.
func (a *aStarSearch) findShortcuts() {
	if a.hasShortcuts {
		return
	}
	a.hasShortcuts = true
	for back := range move(8) {
		table := &a.shortcuts[back]
		for direct := range move(8) {
			for m := range move(8) {
				if m.from(grid.Point{}) == direct.from(back.from(grid.Point{})) {
					table[1<<direct] = 1 << m
				}
			}
		}
		for set := 1; set < len(table); set++ {
			table[set] = table[set&-set] | table[set&(set-1)]
		}
	}
}
