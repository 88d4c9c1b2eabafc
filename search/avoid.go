package search

// A query's cells to avoid become walls of the mover's own grid until the query ends.
// A wall can allow what the tile under it did not: a diagonal step under [AnyCorner]
// passes a wall but not an arrow. Such steps are checked against the tiles underneath.

import "github.com/clew/clew/grid"

// change gives a cell another tile until the end of the query. Outside the grid it
// does nothing. A large mover sees it after the next call of follow.
func (s *Searcher) change(p grid.Point, tile grid.Tile) {
	old := s.cellGrid().At(p)
	if old == tile || !s.source.Contains(p) {
		return
	}
	if s.terrain == nil {
		s.addTerrain()
	}
	if s.squeezes() && !storeOf(s.cellGrid()).IsPlain() {
		s.hidesTiles = true
	}
	s.terrain.undo = append(s.terrain.undo, placedTile{p, old})
	s.terrain.grid.Set(p, tile)
}

func (s *Searcher) undoChanges() {
	if t := s.terrain; t != nil {
		for _, old := range t.undo {
			t.grid.Set(old.at, old.tile)
		}
		t.undo, s.hidesTiles = t.undo[:0], false
	}
}

// avoid makes walls of the cells that the mover does not cover at the start, unless the meter stops it.
func (s *Searcher) avoid(cells []grid.Point, start grid.Point) bool {
	for _, p := range cells {
		if !s.covers(start, p) {
			s.change(p, grid.Wall)
		}
	}
	return s.follow()
}

// areaWithin returns a box that holds every wanted route from or to some cells, or beside them, and one cell more.
func (s *Searcher) areaWithin(ends []grid.Point, want wanted) box {
	if len(ends) == 0 || s.hasLinks() {
		return s.bounds()
	}
	const beside, spare = 1, 1
	steps := want.steps() + beside + spare
	margin := grid.Cell(steps, steps)
	return boxAround(ends).widen(margin.Add(s.overhang()), margin).clip(s.bounds())
}

// avoidedIn returns those cells to avoid that the mover can cover from within an area. They last until the next call.
func (s *Searcher) avoidedIn(area box, avoid []grid.Point) []grid.Point {
	covered, near := area.widen(grid.Point{}, s.overhang()).clip(s.bounds()), s.nearAvoided[:0]
	for _, p := range avoid {
		if covered.contains(p) {
			near = append(near, p)
		}
	}
	s.nearAvoided = near
	return near
}

func (s *Searcher) clearWallsUnder(place grid.Point) {
	for p := range s.squareAt(place).all {
		if cell := s.wrapped(p); s.cellGrid().At(cell) == grid.Wall {
			s.change(cell, grid.Floor)
		}
	}
	s.follow()
}

// unavoidedCell returns the tile that a cell would have if nothing were avoided.
func (s *Searcher) unavoidedCell(p grid.Point) grid.Tile {
	tile := s.cellGrid().At(s.wrapped(p))
	if tile == grid.Wall {
		tile, _ = s.terrainAt(s.wrapped(p))
	}
	return tile
}

// unavoidedPlace returns the tile that a place would have if nothing were avoided.
func (s *Searcher) unavoidedPlace(place grid.Point) grid.Tile {
	common, square := grid.Floor, s.squareAt(place)
	for p := range square.all {
		tile := s.unavoidedCell(p)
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
func (s *Searcher) appendEnds(ends []grid.Point, goal grid.Point, allowBlocked bool) []grid.Point {
	switch {
	case s.grid.At(goal) != grid.Wall:
		return append(ends, goal)
	case allowBlocked:
		return s.appendBeside(ends, goal)
	}
	return ends
}

// appendBeside appends the places at which the mover covers a goal, or a cell from
// which the goal can be entered. A goal that is a wall counts as floor for that.
func (s *Searcher) appendBeside(ends []grid.Point, goal grid.Point) []grid.Point {
	addCovering := func(cell grid.Point) {
		for p := range s.covering(cell).all {
			if !s.meter.Spend(1) {
				return
			}
			if place := s.wrapped(p); s.grid.At(place) != grid.Wall {
				ends = append(ends, place)
			}
		}
	}
	canEnter := func(tileAt func(grid.Point) grid.Tile, from grid.Point, m move) bool {
		return s.canMove(func(p grid.Point) grid.Tile {
			tile := tileAt(s.wrapped(p))
			if tile == grid.Wall && s.wrapped(p) == goal {
				return grid.Floor
			}
			return tile
		}, from, m)
	}
	addCovering(goal)
	for set := s.allowed(); set != 0; set &= set - 1 {
		from, m := first(set).from(goal), first(set).opposite()
		if canEnter(s.cellGrid().At, from, m) && canEnter(s.unavoidedCell, from, m) {
			addCovering(from)
		}
	}
	return ends
}
