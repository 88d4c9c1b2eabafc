package search

// A*, a cell at a time: the method that suits every grid.
//
//	S 1 2 3      Cells are settled in order of their length from the start plus
//	1 # 7 4      the length of a walk over open floor to the box round the goals.
//	2 # 6 G      With no goals that is Dijkstra's order, and gives a distance map.

import (
	"math"

	"github.com/clew/clew/grid"
)

// aStar finds the cheapest route to the nearest goal.
func (s *Searcher) aStar(buf []grid.Point, start grid.Point, goals []grid.Point) (Route, bool) {
	t := &s.tree
	t.reset(s.bounds())
	for _, goal := range goals {
		t.set(t.index(goal), isGoal)
	}
	goal, found := s.grow(t, []grid.Point{start}, boxAround(goals), math.Inf(1))
	if !found {
		return Route{}, false
	}
	return Route{Path: t.appendPath(buf[:0], goal), Cost: t.lengths[t.index(goal)].cost()}, true
}

// grow spreads t from the roots, as far as the radius, until it settles a goal.
// All goals must lie in target.
func (s *Searcher) grow(t *tree, roots []grid.Point, target box, radius float64) (goal grid.Point, found bool) {
	store, bounded := s.store(), !math.IsInf(radius, 1)
	reach := func(p grid.Point, l length, m mark) {
		i := t.index(p)
		t.set(i, m|isReached)
		t.lengths[i] = l
		rows, cols := target.gap(p)
		s.queue.push(entry{l + span(rows, cols, s.Diagonal), int32(p.Row), int32(p.Col)})
	}
	s.queue.reset()
	for _, p := range roots {
		reach(p, 0, isRoot)
	}
	for {
		e, ok := s.queue.pop()
		if !ok {
			return grid.Point{}, false
		}
		p := grid.Point{Row: int(e.row), Col: int(e.col)}
		i := t.index(p)
		if t.marks[i]&isGoal != 0 {
			return p, true
		}
		if t.marks[i]&isSettled != 0 {
			continue
		}
		t.marks[i] |= isSettled
		for set := s.moves(p); set != 0; set &= set - 1 {
			m := first(set)
			q := m.from(p)
			l := t.lengths[i] + m.length()*length(store.Cost(q.Row, q.Col))
			if bounded && l.cost() > radius {
				continue
			}
			j, back := t.index(q), m.opposite()
			switch known := t.marks[j]; {
			case known&isReached == 0 || l < t.lengths[j]:
				reach(q, l, mark(back))
			case l == t.lengths[j] && back < known.back():
				t.marks[j] = known&^backMask | mark(back)
			}
		}
	}
}
