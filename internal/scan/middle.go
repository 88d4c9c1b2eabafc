package scan

import (
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/bitmap"
	"github.com/clew/clew/search"
)

// Corridor returns the usual width of a corridor in pixels, or 0 on open ground.
func (p *Reading) Corridor() int {
	if !p.walled && (isPlain(p.main) || p.isSolid() && len(p.placed) == 0) {
		return 0
	}
	return p.corridor
}

// Middle returns a path with the same ends that goes the same way, but down the
// middle of the corridors. On open ground it is the path itself.
func (p *Reading) Middle(path []grid.Point) []grid.Point {
	const leastCorridor, reach = 3, 1.25 // pixels that have a middle, and corridors from the path to it
	if p.Corridor() < leastCorridor || len(path) < 2 {
		return path
	}
	last := path[len(path)-1]
	_, middle := skeleton(p.tube(path, reach), path[0], []grid.Point{last})
	if middle.Path == nil {
		return path
	}
	return middle.Path
}

// Fork returns a place where two routes from start to a goal part, to go different
// ways round a wall or to different goals. There is none if the route is the only one.
func (p *Reading) Fork(start grid.Point, goals []grid.Point) (grid.Point, bool) {
	const largestSpeck = 0.5 // corridors: going either way round it makes no other route
	floor := p.walkable.Holding(bitmap.BySides, start.Image())
	isSpeck := func(sh bitmap.Shape) bool { return !p.twoTone && extent(sh.Box) < times(largestSpeck, p.corridor) }
	walls := floor.Inverse()
	islands := walls.Minus(walls.Touching(walls.Rim(), bitmap.ByCorners))
	floor = floor.Union(islands.Only(isSpeck))
	if len(goals) == 1 && islands.Minus(floor).Count() == 0 {
		return grid.Point{}, false
	}
	s, first := skeleton(floor, start, goals)
	second, ok := s.Other(first, goals...)
	if !ok {
		return grid.Point{}, false
	}
	i := 1
	for i < min(len(first.Path), len(second.Path)) && first.Path[i] == second.Path[i] {
		i++
	}
	return first.Path[i-1], true
}

// skeleton wears floor down to the lines that join the ends and go round its walls.
// It returns a searcher of those, and the shortest route along them if there is one.
func skeleton(floor *bitmap.Bitmap, start grid.Point, goals []grid.Point) (*search.Searcher, search.Route) {
	ends := floor.Blank()
	for _, at := range append(slices.Clone(goals), start) {
		ends.Set(at.Image())
	}
	s := search.New(floor.Union(ends).Thin(ends, bitmap.BySides).Grid())
	route, _ := s.Route(start, goals...)
	return s, route
}
