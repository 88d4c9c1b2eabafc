package search

// Along one row, the squared distance to a column's nearest goal is a parabola.
// The least of them at each cell is their lower envelope, which one pass finds.
// So the closest cells cost no more than the grid's size, however many the goals.
//
//	\   /\  /      Two goals' parabolas. Left of where they cross, the first
//	 \_/  \/       goal is the closer.
//	  G    G

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/clew/clew/grid"
)

// Closest is [Searcher.Find] with [Query.Closest] set.
//
// Deprecated: Use [Searcher.Find].
func (s *Searcher) Closest(start grid.Point, goals ...grid.Point) (Route, error) {
	return s.Find(context.Background(), Query{Start: start, Goals: goals, Closest: true})
}

// closestRoute returns the partial route for a query whose goals cannot be reached at any cost.
func (r *router) closestRoute(g *moverGraph, buf []grid.Point, q Query) (Route, bool) {
	var reached Region
	err := r.filler.fill(g, &reached, []grid.Point{q.Start}, forwards)
	if err != nil || g.meter.Err() != nil {
		return Route{}, false
	}
	closest := closestCells(g, &reached, q.Goals)
	if len(closest) == 0 {
		return Route{}, false
	}
	route, found := r.route(g, buf, q.Start, closest, q.wanted())
	route.Partial = true
	return route, found
}

// closestCells returns the cells of a region that are closest to a goal outside
// it, or none if the meter stops it.
func closestCells(g *moverGraph, region *Region, goals []grid.Point) (closest []grid.Point) {
	e, least := newEnvelope(withWrappedCopies(g, goals)), int64(math.MaxInt64)
	for p := range region.All() {
		if !g.meter.Spend(1) {
			return nil
		}
		if region.surrounds(p) {
			continue // one of its neighbours is closer
		}
		if p.Row != e.row {
			g.meter.Spend(len(e.columns))
			e.moveTo(p.Row)
		}
		gap := e.gapAt(p.Col)
		if gap < least {
			closest, least = closest[:0], gap
		}
		if gap == least {
			closest = append(withRoom(closest, 1), p)
		}
	}
	return closest
}

// withWrappedCopies returns the cells, and each again as it is seen across every edge that wraps.
func withWrappedCopies(g *moverGraph, points []grid.Point) []grid.Point {
	all := slices.Clone(points)
	addCopies := func(by grid.Point) {
		for _, p := range all {
			all = append(all, p.Add(by), p.Sub(by))
		}
	}
	if g.mover.Wrap&LeftRight != 0 {
		addCopies(grid.Point{Col: g.grid.Width()})
	}
	if g.mover.Wrap&TopBottom != 0 {
		addCopies(grid.Point{Row: g.grid.Height()})
	}
	return all
}

func (r *Region) surrounds(p grid.Point) bool {
	for _, d := range grid.Dirs() {
		if !r.Contains(p.Step(d)) {
			return false
		}
	}
	return true
}

// An envelope gives the squared distance to the nearest goal, for cells in reading order.
type envelope struct {
	columns [][]grid.Point // the goals of each, from the nearest to row downwards
	row     int
	parts   []parabola // from left to right
	part    int        // the one last used
}

// A parabola is the squared distance to one goal along a row.
type parabola struct {
	col, rowGap int64 // the gap is squared
	from        int64 // the first column at which it is below those before it
}

// newEnvelope reorders the goals, of which there must be one.
func newEnvelope(goals []grid.Point) *envelope {
	slices.SortFunc(goals, func(p, q grid.Point) int { return cmp.Or(p.Col-q.Col, p.Row-q.Row) })
	e, from := &envelope{row: -1}, 0
	for i, p := range goals {
		if i+1 == len(goals) || goals[i+1].Col != p.Col {
			e.columns, from = append(withRoom(e.columns, 1), goals[from:i+1]), i+1
		}
	}
	e.parts = make([]parabola, 0, len(e.columns))
	return e
}

func (e *envelope) moveTo(row int) {
	e.row, e.parts, e.part = row, e.parts[:0], 0
	for i, goals := range e.columns {
		for len(goals) > 1 && abs(goals[1].Row-row) <= abs(goals[0].Row-row) {
			goals = goals[1:]
		}
		e.columns[i] = goals
		next := parabola{col: int64(goals[0].Col), rowGap: square(int64(goals[0].Row - row))}
		for len(e.parts) > 0 {
			last := e.parts[len(e.parts)-1]
			if last.at(last.from) <= next.at(last.from) {
				next.from = (next.at(0)-last.at(0))/(2*(next.col-last.col)) + 1
				break
			}
			e.parts = e.parts[:len(e.parts)-1]
		}
		if next.from < grid.MaxCells {
			e.parts = append(e.parts, next)
		}
	}
}

func (e *envelope) gapAt(col int) int64 {
	for e.part+1 < len(e.parts) && e.parts[e.part+1].from <= int64(col) {
		e.part++
	}
	return e.parts[e.part].at(int64(col))
}

func (p parabola) at(col int64) int64 { return square(col-p.col) + p.rowGap }

func square(n int64) int64 { return n * n }
