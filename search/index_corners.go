package search

// The graph of corners (a subgoal graph). Its nodes are the cells at which a route may
// have to turn: beside the corner of a wall, and on or beside a one-way tile, a thin wall
// or a change of cost. Anywhere else two steps may swap places at no cost. So some
// cheapest route is a chain of lines from node to node, each a sweep and then a ray
// (see route_jump.go), with neither a node nor a wall in the parallelogram that it spans.
//
//	. . . . . . . .      From S each cell of a sweep sends rays, none longer than the
//	. . o . . o . .      ray before it went clear. Those that end at a node are its
//	. . . # # . . .      edges: here x. A corner counts only for lines that slant past
//	. . o - - x . .      it. One that is met head on is passed over, as the o before
//	. / - - - - - -      x is, since no route turns there for that wall.
//	S - - - - - - -

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
	"github.com/clew/clew/internal/hierarchy"
	"github.com/clew/clew/internal/work"
)

// A cornerGraph holds the nodes, and what is needed to find the edges of any cell.
type cornerGraph struct {
	grid      *grid.Grid
	width     int
	diagonals bool
	nodes     []shortPoint
	nodeAt    []int32                // by cell: its node, or -1
	runMaps   [8][bothSlants]*runMap // by move and slant; nil for those that no line has
	sectors   []sector
}

type shortPoint struct{ row, col int32 }

func (p shortPoint) point() grid.Point { return grid.Point{Row: int(p.row), Col: int(p.col)} }

const (
	cornerBytesPerCell = 16
	cornerBytesPerNode = 8
)

// newCornerGraph finds the nodes and measures the runs. It fails only if ctx, which the meter watches, ends.
func newCornerGraph(ctx context.Context, g *moverGraph, moves []cells.Moves) (*cornerGraph, error) {
	c := &cornerGraph{grid: g.grid, width: g.grid.Width(), diagonals: g.diagonal, nodeAt: make([]int32, len(moves))}
	stops := make([]slant, len(moves))
	const side = 32 // nodes are numbered square by square, so that near ones are near in memory
	for top := 0; top < g.grid.Height(); top += side {
		for left := 0; left < c.width && g.meter.Spend(side*side); left += side {
			corner := grid.Point{Row: top, Col: left}
			for p := range (box{corner, corner.Add(grid.Point{Row: side - 1, Col: side - 1})}).clip(g.bounds()).all {
				i := c.cell(p)
				c.nodeAt[i], stops[i] = -1, slantsStoppedAt(g.grid, p, moves[i])
				if stops[i] != 0 {
					c.nodeAt[i], c.nodes = int32(len(c.nodes)), append(c.nodes, shortPoint{int32(p.Row), int32(p.Col)})
				}
			}
		}
	}
	c.nodes = slices.Clone(c.nodes)

	runMaps := c.addSectors()
	shareSlices(runMaps)
	return c, work.Share(ctx, make([]struct{}, runtime.GOMAXPROCS(0)), len(runMaps), func(_ *struct{}, i int) {
		runMaps[i].measure(moves, stops)
	})
}

// addSectors pairs each sweep with each of its rays, and returns the run maps that they need.
func (c *cornerGraph) addSectors() (runMaps []*runMap) {
	offsets := offsets(c.width)
	for sweeps := sweepsOf(c.diagonals); sweeps != 0; sweeps &= sweeps - 1 {
		sweep := first(sweeps)
		for _, ray := range raysOf[sweep] {
			slant := slantOf(ray.from(sweep.offset()))
			for _, m := range [2]move{sweep, ray} {
				if c.runMaps[m][slant] == nil {
					c.runMaps[m][slant] = &runMap{width: c.width, height: c.grid.Height(), move: m, slope: sweep.offset().Row * sweep.offset().Col, slant: slant}
					runMaps = append(runMaps, c.runMaps[m][slant])
				}
			}
			c.sectors = append(c.sectors, sector{c.runMaps[sweep][slant], c.runMaps[ray][slant], offsets[sweep], offsets[ray]})
		}
	}
	return runMaps
}

// slantsStoppedAt returns the slants for which a cell, with the given moves, is a node.
func slantsStoppedAt(g *grid.Grid, p grid.Point, moves cells.Moves) (slants slant) {
	switch {
	case g.At(p) == grid.Wall:
		return 0
	case isIrregular(g, p):
		return bothSlants
	}
	for m := move(cells.UpLeft); m <= cells.DownRight; m++ {
		if sides := sweepRays[m]; moves&(sides|1<<m) == sides { // a wall's corner lies that way
			slants |= bothSlants &^ slantOf(m.offset())
		}
	}
	return slants
}

// isIrregular reports whether an open cell is on or beside a one-way tile, a thin wall or a change of cost.
func isIrregular(g *grid.Grid, p grid.Point) bool {
	if store := storeOf(g); store.IsPlain() && store.IsUniform() {
		return false
	}
	for m := range move(8) {
		if tile := g.At(m.from(p)); tile != grid.Wall && (tile != grid.Floor || g.Cost(m.from(p)) != g.Cost(p)) {
			return true
		}
	}
	return g.At(p) != grid.Floor
}

// edges returns the edges of every node, or nil if they are more than so many.
func (c *cornerGraph) edges(ctx context.Context, moves []cells.Moves, most int) ([][]hierarchy.Edge, error) {
	graph := make([][]hierarchy.Edge, len(c.nodes))
	var count atomic.Int64
	err := work.Share(ctx, make([][]hierarchy.Edge, runtime.GOMAXPROCS(0)), len(graph), func(buf *[]hierarchy.Edge, v int) {
		if count.Load() <= int64(most) {
			p := c.nodes[v].point()
			*buf = c.appendEdges((*buf)[:0], p, slantsStoppedAt(c.grid, p, moves[c.cell(p)]))
			graph[v] = slices.Clone(*buf)
			count.Add(int64(len(*buf)))
		}
	})
	if err != nil || count.Load() > int64(most) {
		return nil, err
	}
	return graph, nil
}

// rename gives each node v the name names[v].
func (c *cornerGraph) rename(names []int32) {
	for v, p := range slices.Clone(c.nodes) {
		c.nodes[names[v]], c.nodeAt[c.cell(p.point())] = p, names[v]
	}
}

func (c *cornerGraph) cell(p grid.Point) int { return p.Row*c.width + p.Col }

// spell appends the way along an edge.
func (c *cornerGraph) spell(way []byte, from, to int32) []byte {
	return lineBetween(c.nodes[from].point(), c.nodes[to].point(), c.diagonals).spell(way)
}

// directLength returns the length of the line between two cells, if it enters no node and no wall.
func (c *cornerGraph) directLength(from, to grid.Point) (l length, ok bool) {
	slant := slantOf(to.Sub(from))
	for _, part := range lineBetween(from, to, c.diagonals) {
		if part.steps == 0 {
			continue
		}
		if steps, _ := c.runMaps[part.move][slant].clearFrom(from, part.steps); steps < part.steps {
			return 0, false
		}
		from, l = part.move.times(part.steps, from), l+length(part.steps)*part.move.length()
	}
	return l * length(c.grid.Cost(to)), true
}
