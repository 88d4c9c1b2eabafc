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
func (s *Searcher) hasFewCosts() bool {
	store, width, height := s.store(), s.grid.Width(), s.grid.Height()
	return store.BorderCount() <= 2*(width+height) && store.CostlyCount() <= width*height/16
}

// straightRoute finds a route of straight steps. It first overlooks the costs: as
// none is below 1, a shortest route that meets none above 1 is also the cheapest.
func (s *Searcher) straightRoute(buf []grid.Point, start grid.Point, goals []grid.Point, want wanted) (Route, bool) {
	if len(goals) > mostGoalsRaced {
		return s.jumpOrAStar(buf, start, goals, want)
	}
	switch d, outcome := s.race(start, goals, nil, want.steps()); {
	case outcome == noRoute:
		return Route{}, false
	case outcome == won:
		route := d.route(buf)
		if buf = route.Path; s.store().IsUniform() {
			return route, true
		}
		if route, sure := s.weighCosts(route, goals); sure {
			return route, route.Cost <= want.maxCost
		}
	case outcome == forWaves:
		route, found := s.stableWaveRoute(buf, start, goals, want)
		if buf = route.Path; !found || s.store().IsUniform() || !slices.ContainsFunc(route.Path[1:], s.isCostly) {
			return route, found
		}
	}
	return s.jumpOrAStar(buf, start, goals, want)
}

func (s *Searcher) isCostly(p grid.Point) bool { return s.grid.Cost(p) > 1 }

// weighCosts turns a shortest route into the cheapest, if it is sure to. Where the route enters one
// costly cell, no other through that cell is cheaper, so only the shortest way round it can be.
func (s *Searcher) weighCosts(shortest Route, goals []grid.Point) (cheapest Route, sure bool) {
	path := shortest.Path
	i := 1 + slices.IndexFunc(path[1:], s.isCostly)
	if i == 0 {
		return shortest, true
	}
	if slices.ContainsFunc(path[i+1:], s.isCostly) {
		return Route{}, false
	}
	cost := shortest.Steps() + s.grid.Cost(path[i]) - 1
	switch d, outcome := s.race(path[0], goals, path[i:i+1], cost-1); outcome {
	case noRoute:
		return Route{Path: path, Cost: float64(cost)}, s.meter.Err() == nil
	case won:
		round := d.route(path)
		return round, !slices.ContainsFunc(round.Path[1:], s.isCostly)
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

// race counts detours to each goal, which is fastest while the goal's direction is a good
// guide. It always goes on with the count that has the fewest steps, and a goal joins only
// when its turn comes. If the route turns out to wind, it looks at the ground covered so
// far, since on a plain grid either extreme of openness has a better method.
// The route enters no cell that is shut, and has at most so many steps.
func (s *Searcher) race(start grid.Point, goals, shut []grid.Point, most int) (*detourSearch, outcome) {
	var steps [mostRaces]int // by count; math.MaxInt once it has run out of cells
	waiting, waitingSteps := nextNearest(start, goals, 0, -1)
	for races, levels := 0, 0; ; {
		i, least, next := races, waitingSteps, math.MaxInt // the count to go on with, its steps, and the next fewest
		for k, n := range steps[:races] {
			if next = min(next, max(n, least)); n <= least {
				i, least = k, n
			}
		}
		switch {
		case least > most:
			return nil, noRoute
		case i == mostRaces:
			return nil, forJumps
		case i == races:
			s.detourSearch(i).reset(s.store(), &s.meter, start, goals[waiting])
			s.detourSearches[i].shut(shut)
			waiting, waitingSteps = nextNearest(start, goals, waiting, waitingSteps)
			races, next = races+1, min(next, waitingSteps)
		}
		d := &s.detourSearches[i]
		for last := min(next, most); least <= last; least += 2 {
			if d.spread() {
				return d, won
			}
			if !d.nextLevel() { // it has seen all that can be reached
				if s.meter.Err() != nil || !slices.ContainsFunc(goals, d.hasSeen) {
					return nil, noRoute
				}
				least = math.MaxInt
				break
			}
			if levels++; levels == winding && s.store().IsPlain() {
				if openness := s.detourSearches[0].openness(); openness < narrow {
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

// detourSearch returns workspace i, of which all before must have been asked for.
func (s *Searcher) detourSearch(i int) *detourSearch {
	if i == len(s.detourSearches) {
		s.detourSearches = append(s.detourSearches, detourSearch{})
	}
	return &s.detourSearches[i]
}
