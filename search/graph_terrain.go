package search

// Rules about single cells become grids of their own, so that every method applies
// unchanged. Each follows the edits of the one before, and is left out if not needed:
//
//	the caller's grid  ->  terrainGrid: the cells as the mover   ->  sizedGrid: the places
//	                       has them, and one query's changes         where its square fits

import (
	"fmt"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A terrainGrid is a mover's own copy of the caller's grid.
type terrainGrid struct {
	grid    grid.Grid
	version cells.Version // of the caller's grid
	undo    []placedTile  // what the query's changes replaced
}

type placedTile struct {
	at   grid.Point
	tile grid.Tile
}

// cellGrid returns the grid of single cells as the mover has them.
func (g *moverGraph) cellGrid() *grid.Grid {
	if g.terrain != nil {
		return &g.terrain.grid
	}
	return g.source
}

// follow brings the mover's grids up to date, unless the meter stops it.
func (g *moverGraph) follow() bool { return g.grid == g.source || g.followEdits() }

func (g *moverGraph) followEdits() bool {
	return (g.terrain == nil || g.followTerrain()) && (g.sized == nil || g.followSize())
}

func (g *moverGraph) followTerrain() bool {
	t, source := g.terrain, storeOf(g.source)
	listed := source.EachEdit(t.version, func(row, col int) { g.deriveCell(grid.Cell(row, col)) })
	if !listed {
		storeOf(&t.grid).CopyFrom(source)
		if g.mover.Terrain != nil {
			for p := range g.source.All() {
				if !g.meter.Spend(1) {
					return false
				}
				g.deriveCell(p)
			}
		}
	}
	t.version = source.Version()
	return true
}

func (g *moverGraph) deriveCell(p grid.Point) {
	tile, cost := g.terrainAt(p)
	setCell(&g.terrain.grid, p, tile, cost)
}

// terrainAt returns the tile and the cost that a cell has for the mover, without any query's changes.
func (g *moverGraph) terrainAt(p grid.Point) (grid.Tile, int) {
	tile, cost := g.source.At(p), g.source.Cost(p)
	if g.mover.Terrain == nil || !g.source.Contains(p) {
		return tile, cost
	}
	tile, cost = g.mover.Terrain(p, tile, cost)
	if tile == grid.Wall {
		return grid.Wall, 1
	}
	checkCost("Terrain", p, cost)
	return tile, cost
}

// checkCost panics if one of the mover's functions has returned a cost that is out of range.
func checkCost(function string, p grid.Point, cost int) {
	if cost < 1 || cost > grid.MaxCost {
		panic(fmt.Sprintf("search: Mover.%s returned a cost of %d for %v; it must be from 1 to %d", function, cost, p, grid.MaxCost))
	}
}

// setCell makes no edit where there is no change, so that nothing need follow it.
func setCell(g *grid.Grid, p grid.Point, tile grid.Tile, cost int) {
	if g.At(p) != tile {
		g.Set(p, tile)
	}
	g.SetCost(p, cost)
}

// addTerrain gives a mover with no terrain of its own a copy of the grid, for good.
// Whatever followed the caller's grid starts again from the copy.
func (g *moverGraph) addTerrain() {
	g.terrain = new(terrainGrid)
	g.followTerrain()
	if g.sized != nil {
		g.sized.version = cells.Version{}
		return
	}
	g.grid = &g.terrain.grid
	for way, m := range g.moveMaps {
		g.moveMaps[way] = cells.MoveMap{Diagonals: m.Diagonals, Backwards: m.Backwards}
	}
}
