package search

// Any second route leaves the first at some fork, and next touches it further on.
//
//	S - a - b - c - G      So each cell of the route in turn spreads over the
//	    |       |          cells off it. A cell that gave an earlier fork no way
//	    x - y - z          forward gives none to a later one, and is not tried again.

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
)

// Other returns a different route from the start of r to its end, or to one of the other
// goals. That route visits no cell twice, and may be of any length. If there is none, Other
// returns false: r is the only route. It takes time in proportion to the cells that can
// be reached. The grid must not have changed since r was found.
func (s *Searcher) Other(r Route, otherGoals ...grid.Point) (Route, bool) {
	return s.other.find(s.current(), r, otherGoals, grid.Point{})
}

// FindOther is like [Searcher.Other], for a route r that [Searcher.Find] gave for q.
// The error is [ErrNoPath] if r is the only route, and otherwise as for Find.
// A query with a MaxCost or a Budget is not supported.
func (s *Searcher) FindOther(ctx context.Context, q Query, r Route) (other Route, err error) {
	if q.MaxCost != 0 || q.Budget != nil {
		return Route{}, fmt.Errorf("a second route within a greatest cost: %w", errors.ErrUnsupported)
	}
	err = s.run(ctx, func(g *moverGraph) error {
		ends, err := g.setUp(&q)
		if err != nil {
			return err
		}
		var found bool
		other, found = s.other.find(g, r, ends, q.Facing)
		if !found {
			return ErrNoPath
		}
		other.Partial = r.Partial
		return nil
	})
	return other, err
}

// An otherSearch looks for a second route.
type otherSearch struct {
	tree tree // its goals are the cells to rejoin
	list []int32
}

func (o *otherSearch) find(g *moverGraph, r Route, goals []grid.Point, facing grid.Point) (Route, bool) {
	t := &o.tree
	t.reset(g.bounds())
	for _, p := range goals {
		if g.grid.Contains(p) {
			t.set(t.index(p), isGoal)
		}
	}
	for _, p := range r.Path {
		if !g.grid.Contains(p) {
			return Route{}, false
		}
		t.set(t.index(p), isGoal)
	}
	for place := 0; place < r.Steps() && g.meter.Err() == nil; place++ {
		end, found := o.branchOff(g, r.Path[place], r.Path[place+1])
		if !found {
			continue
		}
		var rest []grid.Point
		if rejoin := slices.Index(r.Path, end); rejoin >= 0 {
			rest = r.Path[rejoin+1:]
		}
		path := make([]grid.Point, 0, place+t.depth(t.index(end))+1+len(rest))
		path = append(t.appendPath(append(path, r.Path[:place]...), end), rest...)
		return g.walk(path, facing, anyRoute()), true
	}
	return Route{}, false
}

// branchOff spreads from fork, though not by the step to next, until it meets a goal.
func (o *otherSearch) branchOff(g *moverGraph, fork, next grid.Point) (end grid.Point, found bool) {
	t, allowed := &o.tree, g.allowed()
	marks, offsets, barred := t.marks, offsets(t.width), t.index(next)
	marks[t.index(fork)] = isRoot | isReached
	o.list = append(o.list[:0], int32(t.index(fork)))
	list := o.list
	for head := 0; head < len(list); barred = -1 {
		i, before := int(list[head]), len(list)
		if g.needsEdges() {
			list = o.branchByEdges(g, list, i, barred)
		} else {
			for set := g.movesAt(g.point(i), forwards) & allowed; set != 0; set &= set - 1 {
				m := first(set)
				if j := i + offsets[m&7]; marks[j]&isReached == 0 && j != barred {
					t.set(j, reachedBy(m))
					list = append(list, int32(j))
				}
			}
		}
		for _, j := range list[before:] {
			if marks[j]&isGoal != 0 {
				return t.point(int(j)), true
			}
		}
		head++
		if mostlyDone(list, head) {
			list, head = g.dropDone(list, head), 0
		}
	}
	o.list = list
	g.meter.Spend(len(list))
	return grid.Point{}, false
}

// branchByEdges marks and appends the new cells to which the edges of cell i lead.
func (o *otherSearch) branchByEdges(g *moverGraph, list []int32, i, barred int) []int32 {
	t := &o.tree
	for _, e := range g.edges(t.point(i), forwards) {
		j := t.index(e.to)
		if t.marks[j]&isReached != 0 || j == barred {
			continue
		}
		if e.isLink(t.point(i)) {
			t.link(j, i)
		} else {
			t.set(j, reachedBy(e.move))
		}
		list = append(list, int32(j))
	}
	return list
}
