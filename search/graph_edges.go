package search

// The grid as a graph, a cell at a time. Most edges are moves within the grid, and
// stand in the map of moves. The rest are links: portals, and moves that wrap.

import (
	"iter"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A way is the direction of a search: along the mover's steps, or against them.
type way uint8

const (
	forwards way = iota
	backwards
)

// An edge is a step from some cell or, backwards, one that undoes a step into it.
type edge struct {
	to     grid.Point
	length length
	move   move // or byPortal
}

const byPortal move = 8

// isLink reports whether an edge from p is a portal or wraps.
func (e edge) isLink(p grid.Point) bool { return e.move == byPortal || e.to != e.move.from(p) }

// Steps yields each cell that the mover can reach from p in one step, with that step's cost,
// not counting any turn. The grid must not change during the loop.
func (s *Searcher) Steps(p grid.Point) iter.Seq2[grid.Point, float64] {
	return func(yield func(grid.Point, float64) bool) {
		g := s.current()
		if g.grid.At(p) == grid.Wall {
			return
		}
		var room [8]edge // the loop's body may ask the searcher something else
		for _, e := range append(room[:0], g.edges(p, forwards)...) {
			if !yield(e.to, e.length.cost()) {
				return
			}
		}
	}
}

// checksSteps reports whether the map of moves may list a step that is forbidden or has another cost.
func (g *moverGraph) checksSteps() bool { return g.mover.Step != nil || g.hidesTiles }

// needsEdges reports whether the map of moves is not the whole truth, so that a search must ask for [moverGraph.edges].
func (g *moverGraph) needsEdges() bool { return g.hasLinks() || g.checksSteps() }

// edges returns the edges of an open cell. They last until the next call.
func (g *moverGraph) edges(p grid.Point, way way) []edge {
	list := g.edgeList[:0]
	for set := g.movesAt(p, way) & g.allowed(); set != 0; set &= set - 1 {
		m := first(set)
		list = g.appendMove(list, p, m.from(p), m, way)
	}
	if g.hasLinks() {
		list = g.appendLinks(list, p, way)
	}
	g.edgeList = list
	return list
}

// links is [moverGraph.edges] without the moves within the grid.
func (g *moverGraph) links(p grid.Point, way way) []edge {
	g.edgeList = g.appendLinks(g.edgeList[:0], p, way)
	return g.edgeList
}

func (g *moverGraph) movesAt(p grid.Point, way way) cells.Moves {
	return g.moveMaps[way].At(g.store(), p.Row, p.Col)
}

// appendMove appends the edge for a move that the tiles allow, unless another rule forbids it.
func (g *moverGraph) appendMove(list []edge, p, next grid.Point, m move, way way) []edge {
	from, to, heading := p, next, m
	if way == backwards {
		from, to, heading = next, p, m.opposite()
	}
	cost, ok := g.store().Cost(to.Row, to.Col), true
	if g.checksSteps() {
		cost, ok = g.stepCost(from, to, heading)
	}
	if !ok {
		return list
	}
	return append(list, edge{next, g.stepLengths()[m&7] * length(cost), m})
}

// stepCost returns what a straight step would pay in place of a move that the tiles
// allow, and false if another rule forbids the move.
func (g *moverGraph) stepCost(from, to grid.Point, m move) (cost int, ok bool) {
	if g.hidesTiles && m.isDiagonal() && !g.canMove(g.unavoidedPlace, from, m) {
		return 0, false
	}
	if g.mover.Step == nil {
		return g.grid.Cost(to), true
	}
	cost, ok = g.mover.Step(from, to, g.grid.Cost(to))
	if ok {
		checkCost("Step", to, cost)
	}
	return cost, ok
}

func (g *moverGraph) appendLinks(list []edge, p grid.Point, way way) []edge {
	if g.mover.Wrap != 0 && g.isOnEdge(p) {
		tileAt := func(p grid.Point) grid.Tile { return g.grid.At(g.wrapped(p)) }
		for set := g.allowed(); set != 0; set &= set - 1 {
			m := first(set)
			to := m.from(p)
			if !g.grid.Contains(to) && (way == forwards && g.canMove(tileAt, p, m) || way == backwards && g.canMove(tileAt, to, m.opposite())) {
				list = g.appendMove(list, p, g.wrapped(to), m, way)
			}
		}
	}
	for _, e := range g.portals[way][p] {
		if g.grid.At(e.to) != grid.Wall {
			list = append(list, e)
		}
	}
	return list
}

func (g *moverGraph) isOnEdge(p grid.Point) bool {
	return p.Row == 0 || p.Col == 0 || p.Row == g.grid.Height()-1 || p.Col == g.grid.Width()-1
}

// wrapped returns the cell that p stands for, which is p itself unless it is past an edge that wraps.
func (g *moverGraph) wrapped(p grid.Point) grid.Point {
	if g.mover.Wrap == 0 || g.source.Contains(p) {
		return p
	}
	inside := p.Mod(g.source.Width(), g.source.Height())
	if g.mover.Wrap&LeftRight != 0 {
		p.Col = inside.Col
	}
	if g.mover.Wrap&TopBottom != 0 {
		p.Row = inside.Row
	}
	return p
}

// canMove is the rule that the map of moves applies to a block at once, for one
// move among tiles that need not be the grid's.
func (g *moverGraph) canMove(tileAt func(grid.Point) grid.Tile, p grid.Point, m move) bool {
	canStep := func(from, to grid.Tile, d grid.Dir) bool { return from.CanLeave(d) && to.CanEnter(d.Opposite()) }
	from, to := tileAt(p), tileAt(m.from(p))
	if !m.isDiagonal() {
		return canStep(from, to, grid.Dir(m))
	}
	wayRound := func(first, second grid.Dir) bool {
		halfway := tileAt(p.Step(first))
		if halfway == grid.Wall && g.mover.Corners == AnyCorner {
			halfway = grid.Floor
		}
		return canStep(from, halfway, first) && canStep(halfway, to, second)
	}
	sides := diagonalSides[m-cells.UpLeft]
	if g.mover.Corners == NoCorner {
		return wayRound(sides[0], sides[1]) && wayRound(sides[1], sides[0])
	}
	return wayRound(sides[0], sides[1]) || wayRound(sides[1], sides[0])
}

var diagonalSides = [4][2]grid.Dir{{grid.Up, grid.Left}, {grid.Up, grid.Right}, {grid.Down, grid.Left}, {grid.Down, grid.Right}}
