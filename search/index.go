package search

import (
	"errors"
	"sync"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/hierarchy"
)

// An Index finds routes on a grid as it was when [Searcher.Prepare] made it, usually
// many times faster than a searcher. It never changes, and any number of goroutines
// may use it at once. Every query of the zero Index fails.
type Index struct {
	ends    moverGraph // only to check the ends of a query, which changes nothing
	methods indexMethods

	mutex sync.Mutex
	idle  []*indexSearch // a sync.Pool would drop them, and a warm query would allocate
}

// indexMethods holds a hierarchy over the corners, or else a reach map. With that go
// landmarks, unless the plain search is as quick.
type indexMethods struct {
	corners   *cornerGraph
	hierarchy *hierarchy.Hierarchy

	reach     *reachMap
	landmarks *landmarks
}

// An indexSearch is the workspace of one query.
type indexSearch struct {
	upward *hierarchy.Search
	edges  []hierarchy.Edge
	way    []byte

	reach  reachSearch
	goals  []grid.Point
	graph  moverGraph
	router router
}

// Route returns a cheapest route, as [Searcher.Route] does, with the same errors.
// Among equally cheap routes it may choose another.
func (x *Index) Route(start grid.Point, goals ...grid.Point) (Route, error) {
	return x.RouteInto(nil, start, goals...)
}

// RouteInto is like [Index.Route], but uses buf as [Searcher.FindInto] does.
func (x *Index) RouteInto(buf []grid.Point, start grid.Point, goals ...grid.Point) (Route, error) {
	if x.ends.grid == nil {
		return Route{Path: buf[:0]}, errors.New("the index is empty: make one with Searcher.Prepare")
	}
	if err := x.ends.checkEnds(start); err != nil {
		return Route{Path: buf[:0]}, err
	}
	if err := x.ends.checkEnds(goals...); err != nil {
		return Route{Path: buf[:0]}, err
	}
	w := x.take()
	route, found := x.route(w, buf, start, goals)
	x.giveBack(w)
	if !found {
		return Route{Path: buf[:0]}, ErrNoPath
	}
	return route, nil
}

func (x *Index) take() (w *indexSearch) {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if last := len(x.idle) - 1; last >= 0 {
		w, x.idle = x.idle[last], x.idle[:last]
		return w
	}
	return &indexSearch{graph: x.newGraph()}
}

func (x *Index) giveBack(w *indexSearch) {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	x.idle = append(x.idle, w)
}

func (x *Index) route(w *indexSearch, buf []grid.Point, start grid.Point, goals []grid.Point) (Route, bool) {
	m := &x.methods
	if m.hierarchy != nil {
		return m.routeByCorners(w, buf, start, goals)
	}
	w.goals = w.goals[:0]
	for _, goal := range goals {
		if m.reach == nil || m.reach.reaches(&w.reach, start, goal) {
			w.goals = append(w.goals, goal)
		}
	}
	if len(w.goals) == 0 {
		return Route{}, false
	}
	if m.landmarks != nil {
		return w.router.jumpOrAStar(&w.graph, buf, start, w.goals, m.landmarks, anyRoute())
	}
	return w.router.route(&w.graph, buf, start, w.goals, anyRoute())
}

// newGraph returns a graph of the index's grid, for one goroutine.
func (x *Index) newGraph() moverGraph { return newGraph(x.ends.grid, Mover{Diagonal: x.ends.diagonal}) }

// routeByCorners joins the ends to the graph, and holds its best path against the lines that pass no node.
func (m *indexMethods) routeByCorners(w *indexSearch, buf []grid.Point, start grid.Point, goals []grid.Point) (Route, bool) {
	if w.upward == nil {
		w.upward = m.hierarchy.NewSearch()
	}
	c, best, end := m.corners, length(hierarchy.None), 0
	w.upward.Reset()
	w.upward.AddStarts(w.edgesAt(c, start))
	for i, goal := range goals {
		w.upward.AddGoals(w.edgesAt(c, goal), i)
		if l, ok := c.directLength(start, goal); ok && l < best {
			best, end = l, i
		}
	}
	way, at := w.way[:0], start
	l, found := w.upward.Run(uint64(best))
	if found {
		first, last, goal := w.upward.Ends()
		way = w.upward.AppendWay(lineBetween(start, c.nodes[first].point(), c.diagonals).spell(way))
		best, end, at = length(l), goal, c.nodes[last].point()
	} else if best == hierarchy.None {
		return Route{}, false
	}
	w.way = lineBetween(at, goals[end], c.diagonals).spell(way)
	return Route{Path: appendWay(append(buf[:0], start), w.way), Cost: best.cost()}, true
}

// edgesAt returns the edges that join an end to the graph. They last until the next call.
func (w *indexSearch) edgesAt(c *cornerGraph, end grid.Point) []hierarchy.Edge {
	w.edges = w.edges[:0]
	if node := c.nodeAt[c.cell(end)]; node >= 0 {
		w.edges = append(w.edges, hierarchy.Edge{To: node})
		if isIrregular(c.grid, end) {
			return w.edges
		}
	}
	w.edges = c.appendEdges(w.edges, end, bothSlants)
	return w.edges
}
