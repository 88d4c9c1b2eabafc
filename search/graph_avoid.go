package search

// A query's cells to avoid become walls of the mover's own grid until the query ends.
// A wall can allow what the tile under it did not: a diagonal step under [AnyCorner]
// passes a wall but not an arrow. Such steps are checked against the tiles underneath.

import "github.com/clew/clew/grid"

// change gives a cell another tile until the end of the query. Outside the grid it
// does nothing. A large mover sees it after the next call of follow.
func (g *moverGraph) change(p grid.Point, tile grid.Tile) {
	old := g.cellGrid().At(p)
	if old == tile || !g.source.Contains(p) {
		return
	}
	if g.terrain == nil {
		g.addTerrain()
	}
	if g.squeezes() && !storeOf(g.cellGrid()).IsPlain() {
		g.hidesTiles = true
	}
	g.terrain.undo = append(g.terrain.undo, placedTile{p, old})
	g.terrain.grid.Set(p, tile)
}

func (g *moverGraph) undoChanges() {
	if t := g.terrain; t != nil {
		for _, old := range t.undo {
			t.grid.Set(old.at, old.tile)
		}
		t.undo, g.hidesTiles = t.undo[:0], false
	}
}

// avoid makes walls of the cells that the mover does not cover at the start, unless the meter stops it.
func (g *moverGraph) avoid(cells []grid.Point, start grid.Point) bool {
	for _, p := range cells {
		if !g.covers(start, p) {
			g.change(p, grid.Wall)
		}
	}
	return g.follow()
}

// areaWithin returns a box that holds every wanted route from or to some cells, or beside them, and one cell more.
func (g *moverGraph) areaWithin(ends []grid.Point, want wanted) box {
	if len(ends) == 0 || g.hasLinks() {
		return g.bounds()
	}
	const beside, spare = 1, 1
	steps := want.steps() + beside + spare
	margin := grid.Cell(steps, steps)
	return boxAround(ends).widen(margin.Add(g.overhang()), margin).clip(g.bounds())
}

// avoidedIn returns those cells to avoid that the mover can cover from within an area. They last until the next call.
func (g *moverGraph) avoidedIn(area box, avoid []grid.Point) []grid.Point {
	covered, near := area.widen(grid.Point{}, g.overhang()).clip(g.bounds()), g.nearAvoided[:0]
	for _, p := range avoid {
		if covered.contains(p) {
			near = append(near, p)
		}
	}
	g.nearAvoided = near
	return near
}

func (g *moverGraph) clearWallsUnder(place grid.Point) {
	for p := range g.squareAt(place).all {
		if cell := g.wrapped(p); g.cellGrid().At(cell) == grid.Wall {
			g.change(cell, grid.Floor)
		}
	}
	g.follow()
}

// unavoidedCell returns the tile that a cell would have if nothing were avoided.
func (g *moverGraph) unavoidedCell(p grid.Point) grid.Tile {
	tile := g.cellGrid().At(g.wrapped(p))
	if tile == grid.Wall {
		tile, _ = g.terrainAt(g.wrapped(p))
	}
	return tile
}

// unavoidedPlace returns the tile that a place would have if nothing were avoided.
func (g *moverGraph) unavoidedPlace(place grid.Point) grid.Tile {
	common, square := grid.Floor, g.squareAt(place)
	for p := range square.all {
		tile := g.unavoidedCell(p)
		for _, side := range grid.Dirs() {
			if tile == tile.Walled(side) && square.contains(p.Step(side)) {
				return grid.Wall
			}
		}
		common &= tile
	}
	return common
}

// appendEnds appends the places at which the mover has reached a goal.
func (g *moverGraph) appendEnds(ends []grid.Point, goal grid.Point, allowBlocked bool) []grid.Point {
	switch {
	case g.grid.At(goal) != grid.Wall:
		return append(ends, goal)
	case allowBlocked:
		return g.appendBeside(ends, goal)
	}
	return ends
}

// appendBeside appends the places at which the mover covers a goal, or a cell from
// which the goal can be entered. A goal that is a wall counts as floor for that.
func (g *moverGraph) appendBeside(ends []grid.Point, goal grid.Point) []grid.Point {
	addCovering := func(cell grid.Point) {
		for p := range g.covering(cell).all {
			if !g.meter.Spend(1) {
				return
			}
			if place := g.wrapped(p); g.grid.At(place) != grid.Wall {
				ends = append(ends, place)
			}
		}
	}
	canEnter := func(tileAt func(grid.Point) grid.Tile, from grid.Point, m move) bool {
		return g.canMove(func(p grid.Point) grid.Tile {
			tile := tileAt(g.wrapped(p))
			if tile == grid.Wall && g.wrapped(p) == goal {
				return grid.Floor
			}
			return tile
		}, from, m)
	}
	addCovering(goal)
	for set := g.allowed(); set != 0; set &= set - 1 {
		from, m := first(set).from(goal), first(set).opposite()
		if canEnter(g.cellGrid().At, from, m) && canEnter(g.unavoidedCell, from, m) {
			addCovering(from)
		}
	}
	return ends
}
