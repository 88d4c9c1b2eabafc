package search_test

// One plain Dijkstra over states, which every rule and every mix of them is held
// against. It follows the words of the rules, a cell of the mover's square at a time.

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// A unit is a mover in a world.
type unit struct {
	*world
	search.Mover
	changed map[grid.Point]grid.Tile // for one query
}

// eachUnit asks questions of movers with random rules, with edits between questions.
func eachUnit(t *testing.T, worlds, maxSide int, ask func(*unit, *search.Searcher) error) {
	t.Helper()
	var u *unit
	var s *search.Searcher
	eachWorld(t, worlds, maxSide, func(w *world, _ *search.Searcher) (err error) {
		if u == nil || u.world != w {
			u = &unit{world: w, Mover: w.randomMover()}
			if s, err = search.NewFor(w.Grid, u.Mover); err != nil {
				return err
			}
		}
		u.changed = nil
		if err := ask(u, s); err != nil {
			return fmt.Errorf("mover %+v on\n%v\n%w", u.Mover, w.Grid, err)
		}
		return nil
	})
}

func (w *world) oneIn(n int) bool { return w.rng.IntN(n) == 0 }

func (w *world) randomMover() (m search.Mover) {
	m.Diagonal = w.diagonal
	if m.Diagonal && w.oneIn(2) {
		m.Corners, m.DiagonalCostsOne = search.Corners(w.rng.IntN(3)), w.oneIn(3)
	}
	if w.oneIn(3) {
		m.Terrain = func(p grid.Point, tile grid.Tile, cost int) (grid.Tile, int) {
			switch {
			case cost == 9:
				return grid.Wall, 0
			case tile == grid.Wall && p.Row%3 == 0:
				return grid.Floor, 4
			}
			return tile, 1 + cost/3
		}
	}
	if w.oneIn(5) {
		m.Step = func(from, to grid.Point, cost int) (int, bool) { // slopes, some too steep to climb
			rise := (3*to.Row+to.Col*to.Col)%5 - (3*from.Row+from.Col*from.Col)%5
			return cost + max(rise, 0), rise < 4
		}
	}
	if w.oneIn(3) {
		m.Size = []int{1, 2, 2, 2, 3, 4, 6}[w.rng.IntN(7)]
	}
	if w.oneIn(4) {
		m.TurnCost = []int{1, 2, 3, 1000}[w.rng.IntN(4)]
	}
	if w.oneIn(4) {
		m.Wrap = search.Edges(1 + w.rng.IntN(3))
	}
	for more := w.oneIn(4); more; more = !w.oneIn(4) {
		m.Portals = append(m.Portals, search.Portal{From: w.point(), To: w.point(), Cost: w.rng.IntN(4), TwoWay: w.oneIn(2)})
	}
	return m
}

func (u *unit) wrap(p grid.Point) grid.Point {
	if u.Wrap&search.LeftRight != 0 {
		p.Col = (p.Col + 100*u.Width()) % u.Width()
	}
	if u.Wrap&search.TopBottom != 0 {
		p.Row = (p.Row + 100*u.Height()) % u.Height()
	}
	return p
}

func (u *unit) cell(p grid.Point) (tile grid.Tile, cost int) {
	p = u.wrap(p)
	tile, cost = u.At(p), u.Cost(p)
	if u.Terrain != nil && u.Contains(p) {
		tile, cost = u.Terrain(p, tile, cost)
		if tile == grid.Wall {
			cost = 1
		}
	}
	if changed, ok := u.changed[p]; ok {
		tile = changed
	}
	return tile, cost
}

func (u *unit) tile(p grid.Point) grid.Tile {
	tile, _ := u.cell(p)
	return tile
}

// square returns the cells that the unit covers at a place, before they are wrapped.
func (u *unit) square(place grid.Point) (cells []grid.Point) {
	for i, size := 0, max(u.Size, 1); i < size*size; i++ {
		cells = append(cells, grid.Point{Row: place.Row + i/size, Col: place.Col + i%size})
	}
	return cells
}

// placeTile returns the sides by which the whole square may enter and leave a place.
func (u *unit) placeTile(place grid.Point) grid.Tile {
	all, square := grid.Floor, u.square(place)
	for _, p := range square {
		tile := u.tile(p)
		for _, d := range grid.Dirs() {
			if !tile.CanEnter(d) && !tile.CanLeave(d) && slices.Contains(square, p.Step(d)) {
				return grid.Wall
			}
		}
		all &= tile
	}
	return all
}

func (u *unit) placeCost(place grid.Point) (most int) {
	for _, p := range u.square(place) {
		_, cost := u.cell(p)
		most = max(most, cost)
	}
	return most
}

// canGo reports whether the rules allow a move by some rows and columns among the given tiles.
func (u *unit) canGo(tileAt func(grid.Point) grid.Tile, p, by grid.Point) bool {
	can := func(from, to grid.Tile, by grid.Point) bool {
		for _, d := range grid.Dirs() {
			if d.Offset() == by {
				return from.CanLeave(d) && to.CanEnter(d.Opposite())
			}
		}
		return false
	}
	from, to := tileAt(p), tileAt(p.Add(by))
	if by.Row == 0 || by.Col == 0 {
		return can(from, to, by)
	}
	open := 0
	for _, first := range []grid.Point{{Row: by.Row}, {Col: by.Col}} {
		halfway := tileAt(p.Add(first))
		if halfway == grid.Wall && u.Corners == search.AnyCorner {
			halfway = grid.Floor
		}
		if can(from, halfway, first) && can(halfway, to, by.Sub(first)) {
			open++
		}
	}
	return open == 2 || open == 1 && u.Corners != search.NoCorner
}

func (u *unit) offsets() []grid.Point {
	all := around(grid.Point{})
	if u.Diagonal {
		return all[:]
	}
	return all[:4]
}

// A state is a place, and the step by which it was entered, if any.
type state struct{ at, heading grid.Point }

// A graph holds the steps from each place at which a unit can stand.
type graph struct {
	*unit
	steps map[grid.Point][]step
}

type step struct {
	to, by grid.Point // by is zero for a portal
	cost   float64
}

// unavoided returns u with the same changes but for the cells to avoid.
func (u *unit) unavoided() *unit {
	free := *u
	free.changed = maps.Clone(u.changed)
	maps.DeleteFunc(free.changed, func(_ grid.Point, tile grid.Tile) bool { return tile == grid.Wall })
	return &free
}

func (u *unit) graph() graph {
	tiles, freeTiles, free := map[grid.Point]grid.Tile{}, map[grid.Point]grid.Tile{}, u.unavoided()
	for p := range u.All() {
		tiles[p], freeTiles[p] = u.placeTile(p), free.placeTile(p)
	}
	tileAt := func(p grid.Point) grid.Tile { return tiles[u.wrap(p)] }
	freeTileAt := func(p grid.Point) grid.Tile { return freeTiles[u.wrap(p)] }
	g := graph{u, map[grid.Point][]step{}}
	for p, tile := range tiles {
		if tile != grid.Wall {
			g.steps[p] = nil
		}
		for _, by := range u.offsets() {
			if u.canGo(tileAt, p, by) && u.canGo(freeTileAt, p, by) {
				whole, ok := u.placeCost(p.Add(by)), true
				if u.Step != nil {
					whole, ok = u.Step(p, u.wrap(p.Add(by)), whole)
				}
				if !ok {
					continue
				}
				cost := float64(whole)
				if by.Row != 0 && by.Col != 0 && !u.DiagonalCostsOne {
					cost *= math.Sqrt2
				}
				g.steps[p] = append(g.steps[p], step{u.wrap(p.Add(by)), by, cost})
			}
		}
	}
	for _, portal := range u.Portals {
		if tiles[portal.From] != grid.Wall && tiles[portal.To] != grid.Wall {
			g.steps[portal.From] = append(g.steps[portal.From], step{to: portal.To, cost: float64(portal.Cost)})
			if portal.TwoWay {
				g.steps[portal.To] = append(g.steps[portal.To], step{to: portal.From, cost: float64(portal.Cost)})
			}
		}
	}
	return g
}

func (g graph) fits(p grid.Point) bool {
	_, ok := g.steps[p]
	return ok
}

// take returns the state after a step, and the step's cost with its turn.
func (g graph) take(from state, s step) (state, float64) {
	none := grid.Point{}
	if s.by == none || g.TurnCost == 0 {
		return state{s.to, from.heading}, s.cost
	}
	angle := 0.0
	if a, b := from.heading, s.by; a != none {
		angle = math.Abs(math.Atan2(float64(a.Row*b.Col-a.Col*b.Row), float64(a.Row*b.Row+a.Col*b.Col)))
	}
	return state{s.to, s.by}, s.cost + float64(g.TurnCost)*angle/(math.Pi/2)
}

// costs returns the least cost of each place that can be reached.
func (g graph) costs(facing grid.Point, sources ...grid.Point) map[grid.Point]float64 {
	type visit struct {
		state
		cost float64
	}
	var open []visit // the cheapest first
	for _, p := range sources {
		open = append(open, visit{state{p, facing}, 0})
	}
	costs, done := map[grid.Point]float64{}, map[state]bool{}
	for len(open) > 0 {
		v := open[0]
		open = open[1:]
		if done[v.state] {
			continue
		}
		done[v.state] = true
		if _, known := costs[v.at]; !known {
			costs[v.at] = v.cost
		}
		for _, s := range g.steps[v.at] {
			if next, cost := g.take(v.state, s); !done[next] {
				i := len(open)
				for i > 0 && open[i-1].cost > v.cost+cost {
					i--
				}
				open = slices.Insert(open, i, visit{next, v.cost + cost})
			}
		}
	}
	return costs
}

// checkWalk checks that a route is legal, visits no cell twice, and costs what it says.
func (g graph) checkWalk(r search.Route, facing grid.Point) error {
	for i, p := range r.Path {
		if slices.Contains(r.Path[:i], p) {
			return fmt.Errorf("%v visits %v twice", r.Path, p)
		}
	}
	if cost := g.walkCost(r.Path, facing); !same(cost, r.Cost) {
		return fmt.Errorf("%v says that it costs %v, but its steps cost %v", r.Path, r.Cost, cost)
	}
	return nil
}

// walkCost returns the least cost of following a path, which is infinite if a step is not allowed.
func (g graph) walkCost(path []grid.Point, facing grid.Point) float64 {
	costs := map[state]float64{{path[0], facing}: 0}
	for _, p := range path[1:] {
		after := map[state]float64{}
		for from, sofar := range costs {
			for _, s := range g.steps[from.at] {
				next, cost := g.take(from, s)
				if old, known := after[next]; s.to == p && (!known || sofar+cost < old) {
					after[next] = sofar + cost
				}
			}
		}
		costs = after
	}
	return slices.Min(append(slices.Collect(maps.Values(costs)), math.Inf(1)))
}

// endsFor returns the places at which the unit has reached a goal.
func (g graph) endsFor(goal grid.Point, allowBlocked bool) (ends []grid.Point) {
	if g.fits(goal) {
		return []grid.Point{goal}
	}
	if !allowBlocked {
		return nil
	}
	return g.beside(goal)
}

// beside returns the places at which the unit covers a goal, or a cell from which it can be entered.
func (g graph) beside(goal grid.Point) (ends []grid.Point) {
	asFloor := func(u *unit) func(grid.Point) grid.Tile {
		return func(p grid.Point) grid.Tile {
			if u.wrap(p) == goal && u.tile(p) == grid.Wall {
				return grid.Floor
			}
			return u.tile(p)
		}
	}
	now, unavoided := asFloor(g.unit), asFloor(g.unavoided())
	touches := func(p grid.Point) bool {
		return g.wrap(p) == goal || slices.ContainsFunc(g.offsets(), func(by grid.Point) bool {
			return g.wrap(p.Add(by)) == goal && g.canGo(now, p, by) && g.canGo(unavoided, p, by)
		})
	}
	for place := range g.All() {
		if g.fits(place) && slices.ContainsFunc(g.square(place), touches) {
			ends = append(ends, place)
		}
	}
	return ends
}

// places returns from one to most cells, at which the unit mostly fits.
func (u *unit) places(most int) []grid.Point {
	places := make([]grid.Point, 1+u.rng.IntN(most))
	for i := range places {
		for range 10 {
			places[i] = u.point()
			if u.placeTile(places[i]) != grid.Wall {
				break
			}
		}
	}
	return places
}

func (u *unit) points(n int) (points []grid.Point) {
	for range n {
		points = append(points, u.point())
	}
	return points
}

// apply makes a query's changes, and reports whether its ends are sound.
func (u *unit) apply(q search.Query) bool {
	u.changed = map[grid.Point]grid.Tile{}
	var under []grid.Point
	for _, p := range u.square(q.Start) {
		under = append(under, u.wrap(p))
		if q.AllowBlocked && u.Contains(u.wrap(p)) && u.tile(p) == grid.Wall {
			u.changed[u.wrap(p)] = grid.Floor
		}
	}
	isBlocked := func(p grid.Point) bool { return u.placeTile(p) == grid.Wall }
	sound := !isBlocked(q.Start) && (q.AllowBlocked || !slices.ContainsFunc(q.Goals, isBlocked))
	for _, p := range q.Avoid {
		if !slices.Contains(under, p) {
			u.changed[p] = grid.Wall
		}
	}
	return sound
}
