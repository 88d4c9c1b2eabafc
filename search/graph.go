package search

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
	"github.com/clew/clew/internal/work"
)

// A moverGraph is the caller's grid as one mover sees it: where it can stand, and which
// steps it can take at what cost. Every search method reads one, and keeps its own state.
type moverGraph struct {
	mover    Mover // with each of its portals as one or two that are one-way
	diagonal bool
	portals  [2]map[grid.Point][]edge // by way, and by the cell that they lead from

	source   *grid.Grid // the caller's
	terrain  *terrainGrid
	sized    *sizedGrid
	grid     *grid.Grid       // the last of those three that there is, on which all methods work
	moveMaps [2]cells.MoveMap // by way

	meter      work.Meter // of the query under way
	hidesTiles bool       // a cell to avoid may hide a tile that forbids a diagonal step past it

	// Results that last until the next call.
	edgeList    []edge
	ends        []grid.Point
	nearAvoided []grid.Point
}

func newGraph(source *grid.Grid, m Mover) moverGraph {
	g := moverGraph{mover: m, diagonal: m.Diagonal, source: source, grid: source}
	g.mover.Portals = nil
	g.moveMaps = [2]cells.MoveMap{forwards: {Diagonals: int(m.Corners)}, backwards: {Diagonals: int(m.Corners), Backwards: true}}
	if m.Terrain != nil {
		g.terrain = new(terrainGrid)
		g.grid = &g.terrain.grid
	}
	if m.Size > 1 {
		g.sized = new(sizedGrid)
		g.grid = &g.sized.grid
	}
	for _, portal := range m.Portals {
		g.addPortal(portal.From, portal.To, portal.Cost)
		if portal.TwoWay {
			g.addPortal(portal.To, portal.From, portal.Cost)
		}
	}
	return g
}

func (g *moverGraph) addPortal(from, to grid.Point, cost int) {
	if !g.hasPortals() {
		g.portals = [2]map[grid.Point][]edge{{}, {}}
	}
	g.mover.Portals = append(g.mover.Portals, Portal{From: from, To: to, Cost: cost})
	l := length(cost) * straight
	g.portals[forwards][from] = append(g.portals[forwards][from], edge{to, l, byPortal})
	g.portals[backwards][to] = append(g.portals[backwards][to], edge{from, l, byPortal})
}

// needsStates reports whether there is a rule that the map of moves and the costs of cells do not hold.
func (g *moverGraph) needsStates() bool {
	return g.mover.TurnCost > 0 || g.needsEdges()
}

func (g *moverGraph) hasPortals() bool { return g.portals[forwards] != nil }

// hasLinks reports whether there are edges other than the moves within the grid.
func (g *moverGraph) hasLinks() bool { return g.mover.Wrap != 0 || g.hasPortals() }

// squeezes reports whether diagonal steps may reach what straight ones cannot.
func (g *moverGraph) squeezes() bool { return g.diagonal && g.mover.Corners == AnyCorner }

// stepLengths returns the length of each move into a cell that costs 1.
func (g *moverGraph) stepLengths() *[8]length {
	if g.mover.DiagonalCostsOne {
		return &equalLengths
	}
	return &moveLengths
}

var equalLengths = [8]length{straight, straight, straight, straight, straight, straight, straight, straight}

// allowed returns the moves that the searcher may make where the grid has them.
func (g *moverGraph) allowed() cells.Moves {
	if g.diagonal {
		return 0xff
	}
	return up | down | left | right
}

func storeOf(g *grid.Grid) *cells.Store { return (*cells.Store)(g) }

func (g *moverGraph) store() *cells.Store { return storeOf(g.grid) }

func (g *moverGraph) bounds() box { return boundsOf(g.grid) }

// index returns the place of a cell in reading order.
func (g *moverGraph) index(p grid.Point) int { return p.Row*g.grid.Width() + p.Col }

func (g *moverGraph) point(i int) grid.Point { return pointAt(i, g.grid.Width()) }

func pointAt(i, width int) grid.Point {
	return grid.Point{Row: int(uint32(i) / uint32(width)), Col: int(uint32(i) % uint32(width))}
}

// moves returns the moves from every cell in reading order, unless the meter stops it.
func (g *moverGraph) moves(way way) ([]cells.Moves, bool) {
	m := &g.moveMaps[way]
	ok := m.Update(g.store(), &g.meter)
	return m.Cells, ok
}

// movesIn is like [moverGraph.moves] for the cells of a box, which it may copy to buf.
func (g *moverGraph) movesIn(b box, way way, buf *[]cells.Moves) ([]cells.Moves, bool) {
	moves, ok := g.moves(way)
	if !ok || b == g.bounds() {
		return moves, ok
	}
	*buf = (*buf)[:0]
	for row := b.min.Row; row <= b.max.Row; row++ {
		*buf = append(*buf, moves[row*g.grid.Width():][b.min.Col:b.max.Col+1]...)
	}
	return *buf, true
}

func (g *moverGraph) checkEnds(ends ...grid.Point) error {
	for _, p := range ends {
		if g.grid.At(p) == grid.Wall {
			return g.endError(p)
		}
	}
	return nil
}

func (g *moverGraph) endError(p grid.Point) error {
	err := &EndError{At: p, Outside: !g.grid.Contains(p)}
	if g.cellGrid().At(p) != grid.Wall {
		return noRoomError{err, g.mover.Size}
	}
	return err
}
