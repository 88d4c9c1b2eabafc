package crowd

import (
	"slices"

	"github.com/clew/clew/grid"
)

// A change to the grid makes every field stale. To measure them all again at once would stall
// a game, so a tick measures only the oldest, and those that have led a unit to a dead end.

// followGrid takes in the changes to the grid.
func (c *Crowd) followGrid() error {
	if err := c.checkSize(); err != nil {
		return err
	}
	c.collectChanges()
	if err := checkCosts(c.grid, slices.Values(c.changed)); err != nil {
		return err
	}
	differs := false
	for _, p := range c.changed {
		for _, q := range [...]grid.Point{p, p.Step(grid.Up), p.Step(grid.Down), p.Step(grid.Left), p.Step(grid.Right)} {
			if c.grid.Contains(q) {
				differs = c.stepper.update(c.grid, q) || differs
			}
		}
	}
	c.changed = c.changed[:0]
	for i := 0; differs && i < len(c.units); i++ {
		if g := c.units[i].goal; g != nil && !g.isStale {
			g.isStale, c.stale = true, append(c.stale, g)
		}
	}
	if len(c.stale) > 0 {
		c.refresh(c.stale[0])
	}
	for _, u := range c.units {
		if u.goal != nil && u.goal.isStale && !u.goal.leadsOn(c.stepper.from[u.index]) {
			c.refresh(u.goal)
		}
	}
	return nil
}

func (c *Crowd) refresh(g *goal) {
	clear(g.steps)
	g.begin()
	g.complete()
	g.isStale, c.stale = false, slices.DeleteFunc(c.stale, func(other *goal) bool { return other == g })
}

// leadsOn reports whether here is the goal, or has a step that comes nearer to it.
func (f *field) leadsOn(here cell) bool {
	for side := f.exits[here]; side != 0; side = side.rest() {
		if f.distance(f.beyond(here, side)) < f.distance(here) {
			return f.distance(here) < unreachable
		}
	}
	return here == f.goal
}

// fieldFor returns the field that u follows, or nil if it has no goal that it can reach.
func (c *Crowd) fieldFor(u *Unit) *field {
	if u.goal == nil || u.goal.distance(c.stepper.from[u.index]) == unreachable {
		return nil
	}
	return u.goal.field
}
