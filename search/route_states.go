package search

// A* over states, the one method that knows every rule. A state is a cell and, where
// turning costs, the heading in which it was entered:
//
//	S > > v      It takes no shortcuts, so it is slower than the others. But it pays
//	. # # v      only for the states that it reaches, and it can be left after any
//	. . . G      one of them and taken up again.

import (
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A stateSearch is a search that has begun.
type stateSearch struct {
	tree  stateTree
	queue queue // of states
	ends  []grid.Point
	want  wanted
	bound length // only routes shorter than this still matter
	done  bool

	target      box    // holds the ends
	entrances   box    // holds the cells that a portal leads from
	afterPortal length // the least that a route adds from the last portal that it enters
}

// route finds the cheapest route to the nearest of the ends, which stand for the query's goals.
func (a *stateSearch) route(g *moverGraph, buf []grid.Point, q Query, ends []grid.Point, want wanted) (Route, bool) {
	a.begin(g, q, ends, want)
	if !a.advance(g, math.MaxInt) {
		return Route{}, false
	}
	return a.result(g, buf, q.closeTo())
}

// measure writes over a tree the cells that can be reached from the sources.
func (a *stateSearch) measure(g *moverGraph, tree *stateTree, sources []grid.Point, facing grid.Point, want wanted) {
	a.tree, *tree = *tree, a.tree
	a.begin(g, Query{Start: sources[0], Facing: facing}, nil, want)
	for _, p := range sources[1:] {
		a.addStart(g, p, facing)
	}
	a.advance(g, math.MaxInt)
	a.tree, *tree = *tree, a.tree
}

func (a *stateSearch) begin(g *moverGraph, q Query, ends []grid.Point, want wanted) {
	a.tree.reset(g)
	a.ends, a.want, a.bound, a.done = append(a.ends[:0], ends...), want, want.bound, false
	if q.Closest {
		a.bound = endless // a cell from which every end is too far may still be the closest
	}
	a.target, a.afterPortal = g.bounds(), endless
	if len(ends) > 0 {
		a.target = boxAround(ends)
	}
	for _, p := range ends {
		m, _ := a.tree.at(a.tree.state(p, 0))
		*m = isGoal
	}
	for _, portal := range g.mover.Portals {
		if !g.grid.Contains(portal.From) || !g.grid.Contains(portal.To) { // the grid has been reset
			continue
		}
		if a.afterPortal == endless {
			a.entrances = box{portal.From, portal.From}
		}
		a.entrances = a.entrances.including(portal.From)
		a.afterPortal = min(a.afterPortal, length(portal.Cost)*straight+g.openWalk(portal.To, &a.target))
	}
	a.queue.reset(a.estimate(g, q.Start))
	a.addStart(g, q.Start, q.Facing)
}

func (a *stateSearch) addStart(g *moverGraph, p, facing grid.Point) {
	turns := g.firstTurns(facing)
	for heading := range move(g.headings()) {
		if a.want.allows(turns[heading], a.tree.unit) {
			a.reach(g, p, heading, turns[heading], isRoot|isReached)
		}
	}
}

// estimate returns a length that no route from p to an end is below.
func (a *stateSearch) estimate(g *moverGraph, p grid.Point) length {
	walk := g.openWalk(p, &a.target)
	if a.afterPortal != endless {
		return min(walk, g.openWalk(p, &a.entrances)+a.afterPortal)
	}
	return walk
}

// openWalk returns the length of the mover's walk over open floor from p to the nearest cell of b.
func (g *moverGraph) openWalk(p grid.Point, b *box) length {
	rows, cols := max(b.min.Row-p.Row, p.Row-b.max.Row, 0), max(b.min.Col-p.Col, p.Col-b.max.Col, 0)
	if g.mover.Wrap&TopBottom != 0 {
		rows = min(rows, max(g.grid.Height()-b.height()+1-rows, 0))
	}
	if g.mover.Wrap&LeftRight != 0 {
		cols = min(cols, max(g.grid.Width()-b.width()+1-cols, 0))
	}
	if !g.diagonal {
		return length(rows+cols) * straight
	}
	return length(abs(rows-cols))*straight + length(min(rows, cols))*g.stepLengths()[cells.UpLeft]
}

// advance tries at most so many states, and reports whether the search is done.
// It is not if the meter stops it.
func (a *stateSearch) advance(g *moverGraph, states int) bool {
	for ; !a.done && states > 0 && g.meter.Spend(1); states-- {
		state, ok := a.queue.pop()
		a.done = !ok || a.queue.minKey() >= a.bound
		if !a.done {
			a.try(g, int(state))
		}
	}
	return a.done
}

// try follows the edges of a state.
func (a *stateSearch) try(g *moverGraph, state int) {
	t := &a.tree
	m, l := t.at(state)
	if *m&isSettled != 0 {
		return
	}
	*m |= isSettled
	p, heading := t.split(state)
	sofar := *l
	if cell, _ := t.at(t.state(p, 0)); *cell&isGoal != 0 {
		a.bound = min(a.bound, a.want.boundAfter(sofar))
	}
	if a.bound != endless && sofar+a.estimate(g, p) >= a.bound {
		return
	}
	for _, e := range g.edges(p, forwards) {
		after, turn := g.turn(heading, e)
		total := sofar + turn + e.length
		if !a.want.allows(total, t.unit) {
			continue
		}
		how := reachedBy(e.move)
		if t.headingBits > 0 {
			how = reachedBy(heading)
		}
		if e.move == byPortal {
			how = isReached | byLink
		} else if e.to != e.move.from(p) {
			how |= byLink
		}
		// A portal may cost nothing, so if it won ties, a way back could be a circle.
		known, knownLength := t.at(t.state(e.to, after))
		switch {
		case *known&isReached == 0 || total < *knownLength:
			a.reach(g, e.to, after, total, how)
		case total == *knownLength && e.move != byPortal && how&backBits >= *known&backBits:
			*known = *known&(isGoal|isSettled) | how
		default:
			continue
		}
		if how&byLink != 0 {
			t.links[t.state(e.to, after)] = state
		}
	}
}

// reach queues a state that has been found by a shorter way than before.
func (a *stateSearch) reach(g *moverGraph, p grid.Point, heading move, l length, how mark) {
	state := a.tree.state(p, heading)
	known, knownLength := a.tree.at(state)
	*known, *knownLength = *known&isGoal|how, l
	a.queue.push(l+a.estimate(g, p), uint64(state))
}

// result returns the answer of a search that is done. If no end was reached,
// it is a partial route as close as can be to one of the given goals, if any.
func (a *stateSearch) result(g *moverGraph, buf, closeTo []grid.Point) (Route, bool) {
	t := &a.tree
	end, found := nearest(a.ends, t.lengthAt)
	partial := !found && len(closeTo) > 0
	if partial {
		var reached Region
		reached.reset(g.store().Layout())
		for p := range t.all {
			reached.add(p)
		}
		end, found = nearest(closestCells(g, &reached, closeTo), t.lengthAt)
	}
	if !found {
		return Route{}, false
	}
	l, _ := t.lengthAt(end)
	return Route{Path: t.path(buf, end), Cost: l.costIn(t.unit), Partial: partial}, true
}
