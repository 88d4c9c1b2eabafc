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
func (x *exitSearch) run(g *moverGraph, w *flowSearch, q FlowQuery, avoid []grid.Point) {
	g.undoChanges()
	if !g.follow() {
		return
	}
	x.findPlaces(g, avoid)
	for i, goal := range q.Goals {
		w.ends = append(w.ends[:0], goal)
		if q.AllowBlocked && (x.blocked.Contains(goal) || g.grid.At(goal) == grid.Wall) {
			w.ends = g.appendBeside(w.ends, goal)
		}
		for _, p := range w.ends {
			if x.blocked.Contains(p) {
				w.addEnd(p, q.lengthOf(i, w.field.base))
			}
		}
	}
	for improved := true; improved && g.meter.Spend(len(x.places)); {
		improved = false
		for _, p := range x.places {
			for _, e := range g.edges(p, forwards) {
				rest := w.field.lengthAt(e.to)
				if rest != endless && w.improves(p, rest+e.length) && x.allows(g, p, e) {
					w.field.setEdge(p, rest+e.length, e)
					improved = true
				}
			}
		}
	}
}

func (x *exitSearch) findPlaces(g *moverGraph, avoid []grid.Point) {
	x.avoided.reset(g.store().Layout())
	x.blocked.reset(g.store().Layout())
	x.places = x.places[:0]
	for _, cell := range avoid {
		x.avoided.add(cell)
		for p := range g.covering(cell).all {
			if !g.meter.Spend(1) {
				return
			}
			if place := g.wrapped(p); g.grid.At(place) != grid.Wall && !x.blocked.Contains(place) {
				x.blocked.add(place)
				x.places = append(x.places, place)
			}
		}
	}
}

// allows reports whether an edge is still open if the cells to avoid are walls, but for those covered at its start.
func (x *exitSearch) allows(g *moverGraph, from grid.Point, e edge) bool {
	tileAt := func(place grid.Point) grid.Tile {
		for p := range g.squareAt(place).all {
			if x.avoided.Contains(g.wrapped(p)) && !g.covers(from, p) {
				return grid.Wall
			}
		}
		return g.grid.At(g.wrapped(place))
	}
	if e.move == byPortal {
		return tileAt(e.to) != grid.Wall
	}
	return g.canMove(tileAt, from, e.move)
}
