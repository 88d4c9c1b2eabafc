package search

// A route through portals is a chain of legs, each an ordinary route that takes none:
//
//	S - - - a      b - - - - c      d - - G      Every leg starts with a lower bound
//	         \____/           \____/             for its length.
//
// The cheapest chain is found by those lengths, and its first leg that is only a bound
// is then searched for. Once the cheapest chain has no such leg, it is the answer.

import (
	"math"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// mostLegPortals is the most one-way portals for this method, whose legs grow with their square.
const mostLegPortals = 16

// A portalSearch finds routes through a few portals. Each portal is a stop, and one
// more stop stands for the ends: legs from it leave the start, and legs to it reach a goal.
type portalSearch struct {
	portals []Portal     // those that are open
	legs    []leg        // see [portalSearch.leg]
	paths   []grid.Point // of the legs that were found
	path    []grid.Point // of the latest
	chain   []int        // the stops of the cheapest chain, from the start to a goal
}

type leg struct {
	length     length // a lower bound until it is found, and endless if there is no route
	found      bool
	begin, end int // in paths
}

func suitsLegs(g *moverGraph, want wanted) bool {
	m := &g.mover
	return g.hasPortals() && len(m.Portals) <= mostLegPortals && m.TurnCost == 0 && m.Wrap == 0 && !g.checksSteps() && !want.stable
}

func (p *portalSearch) leg(from, to int) *leg { return &p.legs[from*(len(p.portals)+1)+to] }

func (p *portalSearch) route(g *moverGraph, r *router, buf []grid.Point, start grid.Point, goals []grid.Point, want wanted) (Route, bool) {
	p.portals, p.paths = p.portals[:0], p.paths[:0]
	for _, portal := range g.mover.Portals {
		if g.grid.At(portal.From) != grid.Wall && g.grid.At(portal.To) != grid.Wall {
			p.portals = append(p.portals, portal)
		}
	}
	ends := len(p.portals)
	var entrance [1]grid.Point
	source := func(stop int) grid.Point {
		if stop == ends {
			return start
		}
		return p.portals[stop].To
	}
	targets := func(stop int) []grid.Point {
		if stop == ends {
			return goals
		}
		entrance[0] = p.portals[stop].From
		return entrance[:]
	}
	p.legs = cells.Resize(p.legs, (ends+1)*(ends+1))
	for to := range ends + 1 {
		target := targetOf(g, targets(to))
		for from := range ends + 1 {
			*p.leg(from, to) = leg{length: target.estimate(source(from).Row, source(from).Col)}
		}
	}
	for g.meter.Spend(len(p.legs)) {
		total := p.findChain()
		if total >= want.bound {
			break
		}
		i := 1
		for i < len(p.chain) && p.leg(p.chain[i-1], p.chain[i]).found {
			i++
		}
		if i == len(p.chain) {
			return Route{Path: p.join(buf), Cost: total.cost()}, true
		}
		from, to := p.chain[i-1], p.chain[i]
		p.searchLeg(g, r, p.leg(from, to), source(from), targets(to))
	}
	return Route{}, false
}

// searchLeg finds a leg, or else raises its bound. It looks only so far at a time, as a
// leg that has no route would otherwise cost a search of all that can be reached.
func (p *portalSearch) searchLeg(g *moverGraph, r *router, l *leg, from grid.Point, to []grid.Point) {
	const growth, leastLimit = 3, 32
	limit := float64(growth*(l.length/straight) + leastLimit)
	if limit > float64(g.grid.Width()+g.grid.Height()) { // which would leave out little
		limit = math.Inf(1)
	}
	want := within(limit)
	route, found := r.walkingRoute(g, p.path, from, to, want)
	if !found {
		l.length = want.sure
		return
	}
	*l = leg{found: true, begin: len(p.paths), end: len(p.paths) + len(route.Path)}
	p.path, p.paths = route.Path, append(p.paths, route.Path...)
	for i, cell := range route.Path[1:] {
		l.length += g.plainStepLength(route.Path[i], cell)
	}
}

// findChain is Dijkstra's search over the stops. It returns the chain's length, or endless.
func (p *portalSearch) findChain() length {
	var stops [mostLegPortals + 1]struct {
		length  length // at the portal's entrance, or at a goal
		before  int
		settled bool
	}
	ends := len(p.portals)
	for to := range ends + 1 {
		stops[to].length, stops[to].before = p.leg(ends, to).length, ends
	}
	for {
		from := ends
		for i := range ends {
			if !stops[i].settled && stops[i].length < stops[from].length {
				from = i
			}
		}
		if from == ends {
			break
		}
		stops[from].settled = true
		sofar := stops[from].length + length(p.portals[from].Cost)*straight
		for to := range ends + 1 {
			if l := p.leg(from, to).length; l != endless && sofar+l < stops[to].length {
				stops[to].length, stops[to].before = sofar+l, from
			}
		}
	}
	p.chain = append(p.chain[:0], ends, stops[ends].before)
	for stop := stops[ends].before; stop != ends; stop = stops[stop].before {
		p.chain = append(p.chain, stops[stop].before)
	}
	slices.Reverse(p.chain)
	return stops[ends].length
}

// join writes the legs of the chain over buf.
func (p *portalSearch) join(buf []grid.Point) []grid.Point {
	path := buf[:0]
	for i, to := range p.chain[1:] {
		l := p.leg(p.chain[i], to)
		path = append(path, p.paths[l.begin:l.end]...)
	}
	return path
}
