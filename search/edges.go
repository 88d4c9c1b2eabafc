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

// Steps yields each cell that the mover can go to from p in one step, and what that
// costs without any turn. The grid must not change meanwhile.
func (s *Searcher) Steps(p grid.Point) iter.Seq2[grid.Point, float64] {
	return func(yield func(grid.Point, float64) bool) {
		s.follow()
		if s.grid.At(p) == grid.Wall {
			return
		}
		var room [8]edge // the loop's body may ask the searcher something else
		for _, e := range append(room[:0], s.edges(p, forwards)...) {
			if !yield(e.to, e.length.cost()) {
				return
			}
		}
	}
}

// checksSteps reports whether the map of moves may list a step that is forbidden or has another cost.
func (s *Searcher) checksSteps() bool { return s.mover.Step != nil || s.hidesTiles }

// needsEdges reports whether the map of moves is not the whole truth, so that a search must ask for [Searcher.edges].
func (s *Searcher) needsEdges() bool { return s.hasLinks() || s.checksSteps() }

// edges returns the edges of an open cell. They last until the next call.
func (s *Searcher) edges(p grid.Point, way way) []edge {
	list := s.edgeList[:0]
	for set := s.movesAt(p, way) & s.allowed(); set != 0; set &= set - 1 {
		m := first(set)
		list = s.appendMove(list, p, m.from(p), m, way)
	}
	if s.hasLinks() {
		list = s.appendLinks(list, p, way)
	}
	s.edgeList = list
	return list
}

// links is [Searcher.edges] without the moves within the grid.
func (s *Searcher) links(p grid.Point, way way) []edge {
	s.edgeList = s.appendLinks(s.edgeList[:0], p, way)
	return s.edgeList
}

func (s *Searcher) movesAt(p grid.Point, way way) cells.Moves {
	return s.moveMaps[way].At(s.store(), p.Row, p.Col)
}

// appendMove appends the edge for a move that the tiles allow, unless another rule forbids it.
func (s *Searcher) appendMove(list []edge, p, next grid.Point, m move, way way) []edge {
	from, to, heading := p, next, m
	if way == backwards {
		from, to, heading = next, p, m.opposite()
	}
	cost, ok := s.store().Cost(to.Row, to.Col), true
	if s.checksSteps() {
		cost, ok = s.stepCost(from, to, heading)
	}
	if !ok {
		return list
	}
	return append(list, edge{next, s.stepLengths()[m&7] * length(cost), m})
}

// stepCost returns what a straight step would pay in place of a move that the tiles
// allow, and false if another rule forbids the move.
func (s *Searcher) stepCost(from, to grid.Point, m move) (cost int, ok bool) {
	if s.hidesTiles && m.isDiagonal() && !s.canMove(s.unavoidedPlace, from, m) {
		return 0, false
	}
	if s.mover.Step == nil {
		return s.grid.Cost(to), true
	}
	cost, ok = s.mover.Step(from, to, s.grid.Cost(to))
	if ok {
		checkCost("Step", to, cost)
	}
	return cost, ok
}

func (s *Searcher) appendLinks(list []edge, p grid.Point, way way) []edge {
	if s.mover.Wrap != 0 && s.isOnEdge(p) {
		tileAt := func(p grid.Point) grid.Tile { return s.grid.At(s.wrapped(p)) }
		for set := s.allowed(); set != 0; set &= set - 1 {
			m := first(set)
			to := m.from(p)
			if !s.grid.Contains(to) && (way == forwards && s.canMove(tileAt, p, m) || way == backwards && s.canMove(tileAt, to, m.opposite())) {
				list = s.appendMove(list, p, s.wrapped(to), m, way)
			}
		}
	}
	for _, e := range s.portals[way][p] {
		if s.grid.At(e.to) != grid.Wall {
			list = append(list, e)
		}
	}
	return list
}

func (s *Searcher) isOnEdge(p grid.Point) bool {
	return p.Row == 0 || p.Col == 0 || p.Row == s.grid.Height()-1 || p.Col == s.grid.Width()-1
}

// wrapped returns the cell that p stands for, which is p itself unless it is past an edge that wraps.
func (s *Searcher) wrapped(p grid.Point) grid.Point {
	if s.mover.Wrap == 0 || s.source.Contains(p) {
		return p
	}
	inside := p.Mod(s.source.Width(), s.source.Height())
	if s.mover.Wrap&LeftRight != 0 {
		p.Col = inside.Col
	}
	if s.mover.Wrap&TopBottom != 0 {
		p.Row = inside.Row
	}
	return p
}

// canMove is the rule that the map of moves applies to a block at once, for one
// move among tiles that need not be the grid's.
func (s *Searcher) canMove(tileAt func(grid.Point) grid.Tile, p grid.Point, m move) bool {
	canStep := func(from, to grid.Tile, d grid.Dir) bool { return from.CanLeave(d) && to.CanEnter(d.Opposite()) }
	from, to := tileAt(p), tileAt(m.from(p))
	if !m.isDiagonal() {
		return canStep(from, to, grid.Dir(m))
	}
	wayRound := func(first, second grid.Dir) bool {
		halfway := tileAt(p.Step(first))
		if halfway == grid.Wall && s.mover.Corners == AnyCorner {
			halfway = grid.Floor
		}
		return canStep(from, halfway, first) && canStep(halfway, to, second)
	}
	sides := diagonalSides[m-cells.UpLeft]
	if s.mover.Corners == NoCorner {
		return wayRound(sides[0], sides[1]) && wayRound(sides[1], sides[0])
	}
	return wayRound(sides[0], sides[1]) || wayRound(sides[1], sides[0])
}

var diagonalSides = [4][2]grid.Dir{{grid.Up, grid.Left}, {grid.Up, grid.Right}, {grid.Down, grid.Left}, {grid.Down, grid.Right}}
