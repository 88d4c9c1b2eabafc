// Package crowd moves many units over one grid without collisions. This is
// known as multi-agent path finding (MAPF).
//
// A unit takes one cell. In each tick it waits, or steps up, down, left or right where
// the tiles allow. No two units share a cell or swap cells, but one may enter the
// cell that another leaves. A grid with costs is refused.
//
//   - For a game, a [Crowd] takes one tick at a time, while units, goals and walls change.
//   - For robots, [Solve] makes a whole plan, or proves that there is none.
package crowd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// A Crowd is a set of units that move together, one tick at a time. Use it from one goroutine.
//
// It promises that units never collide, and never step where the grid forbids it.
// The unit that has been on its way the longest goes first, for as long as it gets nearer.
// Others make room for it, even if they have arrived or have no goal.
//
// It does not promise the shortest routes, nor that every unit arrives: it looks only one tick
// ahead, so a tight dead end or a loop one cell wide may hold units for ever.
// [Solve] has no such limit.
// The same calls always give the same moves.
type Crowd struct {
	grid    *grid.Grid
	stepper *stepper
	units   []*Unit // as the stepper numbers them
	order   []*Unit // by priority
	goals   map[cell]*goal
	stale   []*goal // whose fields are older than the grid, the oldest first

	// A searcher asks its mover's Terrain about each cell that has changed, which is how a crowd finds those cells.
	watcher *search.Searcher
	changed []grid.Point
}

// A goal is a field, and the units that share it.
type goal struct {
	*field
	units   int
	isStale bool
}

// A Unit is one member of a crowd. Once it is removed, it stays where it was and takes no goal.
type Unit struct {
	crowd *Crowd
	index unit
	at    grid.Point
	goal  *goal

	priority int
	nearest  int32 // the least distance to the goal that it has had lately
	stalled  int   // ticks since then
}

// New returns a crowd of no units. For each cell of g it takes about 50 bytes, plus
// 4 for every distinct goal. It fails with [errors.ErrUnsupported] if g has costs.
func New(g *grid.Grid) (*Crowd, error) {
	c := &Crowd{grid: g, stepper: newStepper(newGraph(g, true), 0), goals: map[cell]*goal{}}
	watching := false
	watcher, err := search.NewFor(g, search.Mover{Terrain: func(p grid.Point, tile grid.Tile, _ int) (grid.Tile, int) {
		if watching {
			c.changed = append(c.changed, p)
		}
		return tile, 1
	}})
	if err := cmp.Or(err, checkCosts(g, g.All())); err != nil {
		return nil, err
	}
	c.watcher = watcher
	c.collectChanges() // the first call asks about every cell, and those are no changes
	watching = true
	return c, nil
}

// collectChanges adds to c.changed. Any question makes the watcher look at the grid, and this is the cheapest.
func (c *Crowd) collectChanges() { c.watcher.Sees(grid.Point{}, grid.Point{}) }

// Add puts a unit with no goal on a free cell. For a wall the error is a [*search.EndError].
func (c *Crowd) Add(p grid.Point) (*Unit, error) {
	if err := cmp.Or(c.checkSize(), checkFloor(c.grid, p)); err != nil {
		return nil, err
	}
	if c.UnitAt(p) != nil {
		return nil, fmt.Errorf("%v is taken by another unit", p)
	}
	u := &Unit{crowd: c, index: unit(len(c.units)), at: p}
	c.units, c.order = append(c.units, u), append(c.order, u)
	c.stepper.add(c.stepper.cellAt(p), nil)
	return u, nil
}

// UnitAt returns the unit that stands on p, or nil.
func (c *Crowd) UnitAt(p grid.Point) *Unit {
	at := c.stepper.cellAt(p)
	if at == nowhere || c.stepper.standing[at] == nobody {
		return nil
	}
	return c.units[c.stepper.standing[at]]
}

// At returns the cell on which the unit stands.
func (u *Unit) At() grid.Point { return u.at }

// SetGoal sends the unit to p. A new goal costs one breadth-first search of the grid. Units with
// the same goal share that search, and gather round the goal. While a unit's goal cannot be
// reached, it behaves as if it had none.
//
// If p is a wall, the error is a [*search.EndError] and the unit keeps its old goal.
func (u *Unit) SetGoal(p grid.Point) error {
	c := u.crowd
	if c == nil {
		return errors.New("the unit has been removed from its crowd")
	}
	if err := cmp.Or(c.checkSize(), checkFloor(c.grid, p)); err != nil {
		return err
	}
	at := c.stepper.cellAt(p)
	if c.goals[at] == nil {
		c.goals[at] = &goal{field: c.stepper.newField(at)}
		c.goals[at].complete() // so that no later tick pays for it
	}
	next := c.goals[at]
	next.units++
	if next != u.goal {
		u.nearest = unreachable
	}
	u.Stop()
	u.goal = next
	return nil
}

// Stop takes the unit's goal away. It then moves only to make room.
func (u *Unit) Stop() {
	if u.goal == nil {
		return
	}
	u.goal.units--
	if u.goal.units == 0 {
		delete(u.crowd.goals, u.goal.goal)
		u.crowd.stale = slices.DeleteFunc(u.crowd.stale, func(g *goal) bool { return g == u.goal })
	}
	u.goal, u.crowd.stepper.fields[u.index] = nil, nil
}

// Remove takes the unit out of the crowd. Calling it again does nothing.
func (u *Unit) Remove() {
	if u.crowd == nil {
		return
	}
	u.Stop()
	c, last := u.crowd, u.crowd.units[len(u.crowd.units)-1]
	c.stepper.remove(u.index)
	c.units[u.index], last.index = last, u.index
	c.units = c.units[:len(c.units)-1]
	c.order = slices.DeleteFunc(c.order, func(other *Unit) bool { return other == u })
	u.crowd = nil
}

// Tick moves every unit by at most one cell.
//
// You may change the grid between ticks. Units obey a new wall at once, and one on which a wall
// is built stays there. They may be slow to use a new short cut: each tick updates the distances
// to one goal, so with n distinct goals it takes up to n ticks.
//
// If the grid has gained a cost or changed its size, the error matches [errors.ErrUnsupported],
// and nobody moves.
func (c *Crowd) Tick() error {
	if err := c.followGrid(); err != nil {
		return err
	}
	s := c.stepper
	for _, u := range c.units {
		s.fields[u.index] = c.fieldFor(u)
	}
	slices.SortStableFunc(c.order, func(a, b *Unit) int { return b.priority - a.priority })
	for _, u := range c.order {
		if s.to[u.index] != nowhere {
			continue // another unit has pushed it
		}
		stays := c.hasGathered(u) && s.claim(u.index, s.from[u.index])
		if !stays {
			s.choose(u.index)
		}
	}
	s.place(s.to)
	for _, u := range c.units {
		u.at = s.points[s.from[u.index]]
		c.updatePriority(u)
	}
	return nil
}

// updatePriority raises that of a unit on its way. One that is getting no nearer
// starts again from the bottom, or it could hold up all the others for ever.
func (c *Crowd) updatePriority(u *Unit) {
	const patience = 10 // ticks; with 25, crowds in small rooms jammed
	u.priority, u.stalled = u.priority+1, u.stalled+1
	switch distance := c.stepper.distance(u.index, c.stepper.from[u.index]); {
	case c.hasGathered(u):
		u.priority, u.nearest, u.stalled = 0, unreachable, 0
	case distance < u.nearest:
		u.nearest, u.stalled = distance, 0
	case u.stalled > patience:
		u.priority, u.nearest, u.stalled = 1, distance, 0
	}
}

// hasGathered reports whether u is where it wants to be: it has no goal that it can reach, or is as near
// as all that share its goal can be, and could come nearer only by pushing one of them.
func (c *Crowd) hasGathered(u *Unit) bool {
	s := c.stepper
	here := s.from[u.index]
	if distance := s.distance(u.index, here); distance == 0 || distance > u.goal.radius(u.goal.units) {
		return distance == 0
	}
	for side := s.exits[here]; side != 0; side = side.rest() {
		next := s.beyond(here, side)
		isCompanion := s.standing[next] != nobody && c.units[s.standing[next]].goal == u.goal
		if !isCompanion && s.distance(u.index, next) < s.distance(u.index, here) {
			return false
		}
	}
	return true
}

func (c *Crowd) checkSize() error {
	if c.grid.Width() != c.stepper.width || c.grid.Height() != c.stepper.height {
		return fmt.Errorf("the grid of a crowd has changed its size: %w", errors.ErrUnsupported)
	}
	return nil
}
