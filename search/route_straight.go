package search

import (
	"math"
	"slices"

	"github.com/clew/clew/grid"
)

// The openness of ground is the mean number of straight steps from a cell.
const (
	narrow = 2.3 // a perfect maze has 2
	roomy  = 3.8 // open floor has 4
)

const (
	winding = 16 // detours
	// So many goals may have a count of detours each, and so many once the route winds.
	mostRaces, mostWindingRaces = 8, 3
	// With more goals than this, it would take too long to find the nearest each time.
	mostGoalsRaced = 256
)

// hasFewCosts reports whether a fair share of the shortest routes enter only cells that cost 1.
func hasFewCosts(g *moverGraph) bool {
	store, width, height := g.store(), g.grid.Width(), g.grid.Height()
	return store.BorderCount() <= 2*(width+height) && store.CostlyCount() <= width*height/16
}

// straightRoute finds a route of straight steps. It first overlooks the costs: as
// none is below 1, a shortest route that meets none above 1 is also the cheapest.
func (r *router) straightRoute(g *moverGraph, buf []grid.Point, start grid.Point, goals []grid.Point, want wanted) (Route, bool) {
	if len(goals) > mostGoalsRaced {
		return r.jumpOrAStar(g, buf, start, goals, nil, want)
	}
	d, outcome := r.race.run(g, start, goals, nil, want.steps())
	switch outcome {
	case noRoute:
		return Route{}, false
	case won:
		route := d.route(buf)
		if g.store().IsUniform() {
			return route, true
		}
		buf = route.Path
		cheapest, sure := r.race.weighCosts(g, route, goals)
		if sure {
			return cheapest, cheapest.Cost <= want.maxCost
		}
	case forWaves:
		route, found := r.waves.route(g, buf, start, goals, want)
		if !found || g.store().IsUniform() || !slices.ContainsFunc(route.Path[1:], g.isCostly) {
			return route, found
		}
		buf = route.Path
	}
	return r.jumpOrAStar(g, buf, start, goals, nil, want)
}

func (g *moverGraph) isCostly(p grid.Point) bool { return g.grid.Cost(p) > 1 }

// weighCosts turns a shortest route into the cheapest, if it is sure to. Where the route enters one
// costly cell, no other through that cell is cheaper, so only the shortest way round it can be.
func (r *detourRace) weighCosts(g *moverGraph, shortest Route, goals []grid.Point) (cheapest Route, sure bool) {
	path := shortest.Path
	i := 1 + slices.IndexFunc(path[1:], g.isCostly)
	if i == 0 {
		return shortest, true
	}
	if slices.ContainsFunc(path[i+1:], g.isCostly) {
		return Route{}, false
	}
	cost := shortest.Steps() + g.grid.Cost(path[i]) - 1
	d, outcome := r.run(g, path[0], goals, path[i:i+1], cost-1)
	switch outcome {
	case noRoute:
		return Route{Path: path, Cost: float64(cost)}, g.meter.Err() == nil
	case won:
		round := d.route(path)
		return round, !slices.ContainsFunc(round.Path[1:], g.isCostly)
	default:
		return Route{}, false
	}
}

// An outcome says how a race ended: with a route, with none, or with a better method.
type outcome int

const (
	won outcome = iota
	noRoute
	forWaves
	forJumps
)

// A detourRace finds routes of straight steps, with one [detourSearch] for each of the nearest goals.
type detourRace struct{ searches []detourSearch }

// run counts detours to each goal, which is fastest while the goal's direction is a good
// guide. It always goes on with the count that has the fewest steps, and a goal joins only
// when its turn comes. If the route turns out to wind, it looks at the ground covered so
// far, since on a plain grid either extreme of openness has a better method.
// The route enters no cell that is shut, and has at most so many steps.
func (r *detourRace) run(g *moverGraph, start grid.Point, goals, shut []grid.Point, most int) (*detourSearch, outcome) {
	var steps [mostRaces]int // by count; math.MaxInt once it has run out of cells
	waiting, waitingSteps := nextNearest(start, goals, 0, -1)
	for races, levels := 0, 0; ; {
		i, least, next := races, waitingSteps, math.MaxInt // the count to go on with, its steps, and the next fewest
		for k, n := range steps[:races] {
			next = min(next, max(n, least))
			if n <= least {
				i, least = k, n
			}
		}
		switch {
		case least > most:
			return nil, noRoute
		case i == mostRaces:
			return nil, forJumps
		case i == races:
			r.search(i).reset(g.store(), &g.meter, start, goals[waiting])
			r.searches[i].shut(shut)
			waiting, waitingSteps = nextNearest(start, goals, waiting, waitingSteps)
			races, next = races+1, min(next, waitingSteps)
		}
		d := &r.searches[i]
		for last := min(next, most); least <= last; least += 2 {
			if d.spread() {
				return d, won
			}
			if !d.nextLevel() { // it has seen all that can be reached
				if g.meter.Err() != nil || !slices.ContainsFunc(goals, d.hasSeen) {
					return nil, noRoute
				}
				least = math.MaxInt
				break
			}
			levels++
			if levels == winding && g.store().IsPlain() {
				if openness := r.searches[0].openness(); openness < narrow {
					return nil, forWaves
				} else if openness > roomy {
					return nil, forJumps
				}
			}
			if races > mostWindingRaces && d.detours >= winding {
				return nil, forJumps
			}
		}
		steps[i] = least
	}
}

// nextNearest returns the goal that follows another, by steps over open floor and then by
// place in the list. Its steps are math.MaxInt if there is none.
func nextNearest(start grid.Point, goals []grid.Point, after, afterSteps int) (next, nextSteps int) {
	nextSteps = math.MaxInt
	for i, goal := range goals {
		steps := abs(goal.Row-start.Row) + abs(goal.Col-start.Col)
		if steps < nextSteps && (steps > afterSteps || steps == afterSteps && i > after) {
			next, nextSteps = i, steps
		}
	}
	return next, nextSteps
}

// search returns search i, of which all before must have been asked for.
func (r *detourRace) search(i int) *detourSearch {
	if i == len(r.searches) {
		r.searches = append(r.searches, detourSearch{})
	}
	return &r.searches[i]
}
