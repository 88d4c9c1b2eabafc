package search

import (
	"context"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
)

// A Query asks [Searcher.Find] for a route. With only Start and Goals it asks what [Searcher.Route] does.
type Query struct {
	// The route leads from Start to whichever of the Goals is cheapest to reach.
	Start grid.Point
	Goals []grid.Point

	// Avoid lists cells that count as walls for this query, such as those of other units.
	// Cells that the mover covers at the start are left out, so one list of all units
	// serves for each of them. Avoiding a cell never opens a route. A goal that is avoided
	// is no error: it cannot be reached, unless AllowBlocked is set.
	Avoid []grid.Point

	// AllowBlocked lets the start and the goals be walls. Walls that the mover covers at the
	// start count as floor. If the mover cannot stand on a goal, as with a building or an
	// avoided monster, the route ends beside it, on a cell from which the mover could step
	// into the goal if that were free. A large mover need only cover such a cell, or the goal.
	AllowBlocked bool

	// Facing is the way the mover faces at the start, which matters with [Mover.TurnCost].
	// It is the rows and columns of one step, such as grid.Right.Offset(). If it is
	// zero, the first step pays for no turn.
	Facing grid.Point

	// MaxCost, unless it is 0, limits the search: a goal that costs more counts as one that
	// cannot be reached. To move a unit as far as it can afford, use Budget instead.
	MaxCost float64

	// Budget, if set, is what the mover can spend now, such as its movement points for
	// this turn: write new(3.0). The whole route is found, and then cut after the last
	// step that the budget pays for. A route that was cut is Partial. With a budget
	// of 0, or one too small for the first step, the path holds only the start.
	Budget *float64

	// Closest asks for a Partial route when no goal can be reached. It leads to the reachable
	// cell that is nearest to a goal in a straight line; of several, to the cheapest to reach.
	// With MaxCost, only cells within that cost count, so the route may lead into a dead end.
	Closest bool

	// Stable makes the choice among equally cheap routes the same in every release. The route
	// goes to the first listed of the cheapest goals, and is the one that
	// [DistanceMap.RouteTo] would give. It rules out the fastest search methods.
	Stable bool
}

// Find returns the cheapest route that answers q. The error is [ErrNoPath], an
// [*EndError], that of ctx if it ends first, or says what else is wrong with q.
func (s *Searcher) Find(ctx context.Context, q Query) (Route, error) {
	return s.FindInto(ctx, nil, q)
}

// FindInto is like [Searcher.Find], but writes the path over buf if it fits. Pass the last
// route's Path: once the searcher has answered a query as large, it allocates nothing.
// If it fails, the route's Path is buf with a length of 0, ready for the next query.
func (s *Searcher) FindInto(ctx context.Context, buf []grid.Point, q Query) (route Route, err error) {
	err = s.run(ctx, func(g *moverGraph) error {
		route, err = s.router.avoider.find(g, &s.router, buf, &q)
		if err == nil {
			route = g.cutToBudget(route, &q)
		}
		return err
	})
	if err != nil {
		return Route{Path: buf[:0]}, err
	}
	return route, nil
}

// answer returns the whole route for a query, and leaves the query's changes in the graph.
func (r *router) answer(g *moverGraph, buf []grid.Point, q *Query) (route Route, err error) {
	ends, err := g.setUp(q)
	if err != nil {
		return Route{}, err
	}
	want, found := q.wanted(), false
	switch {
	case len(ends) == 0 && len(q.closeTo()) == 0:
	case g.needsStates() && !suitsLegs(g, want) || q.Closest && q.MaxCost != 0:
		route, found = workspace(&r.states).route(g, buf, *q, ends, want)
	default:
		if len(ends) > 0 {
			route, found = r.route(g, buf, q.Start, ends, want)
		}
		if !found && q.Closest {
			route, found = r.closestRoute(g, buf, *q)
		}
	}
	if !found || route.Cost > want.maxCost {
		return Route{}, ErrNoPath
	}
	return route, nil
}

func (q *Query) wanted() wanted {
	want := withinOrAny(q.MaxCost)
	want.stable = q.Stable
	return want
}

// withinOrAny reads a field MaxCost.
func withinOrAny(maxCost float64) wanted {
	if maxCost == 0 {
		return anyRoute()
	}
	return within(maxCost)
}

// closeTo returns the goals that a partial route should come close to.
func (q *Query) closeTo() []grid.Point {
	if q.Closest {
		return q.Goals
	}
	return nil
}

// setUp checks a query and changes the mover's grid for it. It returns the places
// at which a route may end, which last until the next query.
func (g *moverGraph) setUp(q *Query) ([]grid.Point, error) {
	if m, ok := moveBy(q.Facing); q.Facing != (grid.Point{}) && (!ok || g.allowed()&(1<<m) == 0) {
		return nil, fmt.Errorf("cannot face %d down and %d right: the mover has no such step", q.Facing.Row, q.Facing.Col)
	}
	if q.Budget != nil && !(*q.Budget >= 0) {
		return nil, fmt.Errorf("a budget of %v is not 0 or more", *q.Budget)
	}
	if q.AllowBlocked && g.grid.Contains(q.Start) {
		g.clearWallsUnder(q.Start)
	}
	if err := g.checkEnds(q.Start); err != nil {
		return nil, err
	}
	if err := g.checkGoals(q.Goals, q.AllowBlocked); err != nil {
		return nil, err
	}
	if !g.avoid(q.Avoid, q.Start) {
		return nil, g.meter.Err()
	}
	g.ends = slices.Grow(g.ends[:0], len(q.Goals))
	for _, goal := range q.Goals {
		g.ends = g.appendEnds(g.ends, goal, q.AllowBlocked)
	}
	return g.ends, g.meter.Err()
}

func (g *moverGraph) checkGoals(goals []grid.Point, allowBlocked bool) error {
	if !allowBlocked {
		return g.checkEnds(goals...)
	}
	for _, p := range goals {
		if !g.grid.Contains(p) {
			return g.endError(p)
		}
	}
	return nil
}
