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
func (s *Searcher) cellGrid() *grid.Grid {
	if s.terrain != nil {
		return &s.terrain.grid
	}
	return s.source
}

// follow brings the mover's grids up to date, unless the meter stops it.
func (s *Searcher) follow() bool { return s.grid == s.source || s.followEdits() }

func (s *Searcher) followEdits() bool {
	return (s.terrain == nil || s.followTerrain()) && (s.sized == nil || s.followSize())
}

func (s *Searcher) followTerrain() bool {
	t, source := s.terrain, storeOf(s.source)
	if !source.EachEdit(t.version, func(row, col int) { s.deriveCell(grid.Point{Row: row, Col: col}) }) {
		storeOf(&t.grid).CopyFrom(source)
		if s.mover.Terrain != nil {
			for p := range s.source.All() {
				if !s.meter.Spend(1) {
					return false
				}
				s.deriveCell(p)
			}
		}
	}
	t.version = source.Version()
	return true
}

func (s *Searcher) deriveCell(p grid.Point) {
	tile, cost := s.terrainAt(p)
	setCell(&s.terrain.grid, p, tile, cost)
}

// terrainAt returns the tile and the cost that a cell has for the mover, without any query's changes.
func (s *Searcher) terrainAt(p grid.Point) (grid.Tile, int) {
	tile, cost := s.source.At(p), s.source.Cost(p)
	if s.mover.Terrain == nil || !s.source.Contains(p) {
		return tile, cost
	}
	tile, cost = s.mover.Terrain(p, tile, cost)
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
func (s *Searcher) addTerrain() {
	s.terrain = new(terrainGrid)
	s.followTerrain()
	if s.sized != nil {
		s.sized.version = cells.Version{}
		return
	}
	s.grid, s.jumpSearch = &s.terrain.grid, nil
	for way, m := range s.moveMaps {
		s.moveMaps[way] = cells.MoveMap{Diagonals: m.Diagonals, Backwards: m.Backwards}
	}
}
