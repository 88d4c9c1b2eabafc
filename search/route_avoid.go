package search

// To make a wall of a cell to avoid takes as long as many steps of a route, and most such
// cells are nowhere near the route. So a query first avoids only those near its ends.
// If the route meets none of the rest it is the answer, because avoiding more never
// adds a route. Otherwise the cells round each that it meets are added, and it tries again.

import "github.com/clew/clew/grid"

const (
	stepsPerAvoided = 8 // the steps of a route that take about as long as avoiding one cell
	nearCells       = 6 // the distance within which a cell is near another
	// Past these, it is quicker to avoid all the cells at once.
	mostTries, mostConflicts, mostLazySize = 4, 8, 8
)

// A lazyAvoider leaves out cells to avoid until a route needs them.
type lazyAvoider struct {
	near, rest []grid.Point // the cells that are avoided, and those that are not yet
	conflicts  []grid.Point // those of the rest that the latest route meets
	swept      Region       // the places of that route, and those that its diagonal steps pass
}

// find answers a query.
func (a *lazyAvoider) find(g *moverGraph, r *router, buf []grid.Point, q *Query) (Route, error) {
	if len(q.Avoid) == 0 || len(q.Goals) == 0 || g.mover.Wrap != 0 || g.mover.Size > mostLazySize {
		return r.answer(g, buf, q)
	}
	span := boxAround(q.Goals).including(q.Start)
	steps := span.width() + span.height() // that the tries cost, roughly
	a.near, a.rest = a.near[:0], append(a.rest[:0], q.Avoid...)
	a.takeNear(g, box{q.Start, q.Start})
	a.takeNear(g, boxAround(q.Goals)) // which decide where a route to a blocked goal may end
	for try := 0; try < mostTries && steps < stepsPerAvoided*len(a.rest); try++ {
		part := *q
		part.Avoid = a.near
		route, err := r.answer(g, buf, &part)
		if err != nil || !a.findConflicts(g, route.Path) {
			return route, err
		}
		g.undoChanges()
		if !g.follow() {
			return Route{}, g.meter.Err()
		}
		if len(a.conflicts) > mostConflicts {
			break
		}
		for _, p := range a.conflicts {
			a.takeNear(g, box{p, p})
		}
		buf, steps = route.Path, steps+len(route.Path)
	}
	return r.answer(g, buf, q)
}

// takeNear avoids those of the rest that matter to a mover near a box.
func (a *lazyAvoider) takeNear(g *moverGraph, b box) {
	margin := g.overhang().Add(grid.Cell(nearCells, nearCells))
	area, rest := b.widen(margin, margin), a.rest[:0]
	for _, p := range a.rest {
		if area.contains(p) {
			a.near = append(a.near, p)
		} else {
			rest = append(rest, p)
		}
	}
	a.rest = rest
}

// findConflicts lists those of the rest that the mover covers or passes on a path, and reports whether there are any.
func (a *lazyAvoider) findConflicts(g *moverGraph, path []grid.Point) bool {
	a.swept.reset(g.store().Layout())
	for i, p := range path[1:] {
		a.swept.add(p)
		if from := path[i]; from.Row != p.Row && from.Col != p.Col {
			a.swept.add(grid.Cell(from.Row, p.Col))
			a.swept.add(grid.Cell(p.Row, from.Col))
		}
	}
	covered := boxAround(path).widen(grid.Point{}, g.overhang())
	a.conflicts = a.conflicts[:0]
	for _, cell := range a.rest {
		if !covered.contains(cell) {
			continue
		}
		for place := range g.covering(cell).all {
			if a.swept.Contains(place) {
				a.conflicts = append(a.conflicts, cell)
				break
			}
		}
	}
	return len(a.conflicts) > 0
}
