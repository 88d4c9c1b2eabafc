package search

// To the search for a field, a place that covers a cell to avoid is a wall. But a unit
// may stand there, most often because the cell is its own. So afterwards each such place
// gets its best step that covers no further cell to avoid. A large unit needs several
// such steps to get clear of its own square, so this is repeated until nothing improves.

import "github.com/clew/clew/grid"

// An exitSearch leads out of the places that cover cells to avoid.
type exitSearch struct {
	avoided Region       // the cells
	blocked Region       // the places that cover any of them, and are otherwise open
	places  []grid.Point // the same as a list
}

// run completes the field of w. It takes back the query's changes to the mover's grid.
func (x *exitSearch) run(s *Searcher, w *flowSearch, q FlowQuery, avoid []grid.Point) {
	s.undoChanges()
	if !s.follow() {
		return
	}
	x.findPlaces(s, avoid)
	for i, goal := range q.Goals {
		w.ends = append(w.ends[:0], goal)
		if q.AllowBlocked && (x.blocked.Contains(goal) || s.grid.At(goal) == grid.Wall) {
			w.ends = s.appendBeside(w.ends, goal)
		}
		for _, p := range w.ends {
			if x.blocked.Contains(p) {
				w.addEnd(p, q.lengthOf(i, w.field.base))
			}
		}
	}
	for improved := true; improved && s.meter.Spend(len(x.places)); {
		improved = false
		for _, p := range x.places {
			for _, e := range s.edges(p, forwards) {
				rest := w.field.lengthAt(e.to)
				if rest != endless && w.improves(p, rest+e.length) && x.allows(s, p, e) {
					w.field.setEdge(p, rest+e.length, e)
					improved = true
				}
			}
		}
	}
}

func (x *exitSearch) findPlaces(s *Searcher, avoid []grid.Point) {
	x.avoided.reset(s.store().Layout())
	x.blocked.reset(s.store().Layout())
	x.places = x.places[:0]
	for _, cell := range avoid {
		x.avoided.add(cell)
		for p := range s.covering(cell).all {
			if !s.meter.Spend(1) {
				return
			}
			if place := s.wrapped(p); s.grid.At(place) != grid.Wall && !x.blocked.Contains(place) {
				x.blocked.add(place)
				x.places = append(x.places, place)
			}
		}
	}
}

// allows reports whether an edge is still open if the cells to avoid are walls, but for those covered at its start.
func (x *exitSearch) allows(s *Searcher, from grid.Point, e edge) bool {
	tileAt := func(place grid.Point) grid.Tile {
		for p := range s.squareAt(place).all {
			if x.avoided.Contains(s.wrapped(p)) && !s.covers(from, p) {
				return grid.Wall
			}
		}
		return s.grid.At(s.wrapped(place))
	}
	if e.move == byPortal {
		return tileAt(e.to) != grid.Wall
	}
	return s.canMove(tileAt, from, e.move)
}
