package crowd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// An Agent is one unit in a call of [Solve]: where it starts, and where it must go.
type Agent struct{ Start, Goal grid.Point }

// Options are the settings of [Solve]. With the zero Options it returns the first plan that it finds.
type Options struct {
	// Rounds is how many times to try to make the first plan cheaper. Each round finds new routes
	// for a few agents. With [math.MaxInt], it goes on until the context ends or the plan's cost
	// equals its LowerBound, which may be never: give the context a deadline.
	Rounds int
	// Seed seeds the random choice between moves that are equally good.
	Seed uint64
	// MaxMemory limits the bytes that the search for a first plan keeps. The default is 2 GiB.
	// Each agent takes 4 bytes for every floor cell, and 8 bytes for every tick that is tried.
	// The limit does not count 80 bytes for each cell of the grid, nor up to 60 for each tick of each path.
	MaxMemory int
	// Progress, if set, is called as the work goes on. Until there is a plan, arrived is the most
	// agents that have been at their goals at once, and cost is 0. For the first plan, and after
	// each round, arrived is the number of agents and cost is the plan's.
	Progress func(arrived, cost int)
}

// A Plan takes every agent to its goal, and no two ever share a cell or swap cells.
type Plan struct {
	// Paths[i][t] is where agent i is at tick t. A path ends with the agent's
	// last arrival at its goal, where it then stays.
	Paths [][]grid.Point
	// Cost is the sum of the ticks of those arrivals, and Ticks the latest of them.
	Cost, Ticks int
	// LowerBound is what the cost would be if agents could pass through each other.
	LowerBound int
}

var (
	// ErrNoPlan means that no plan exists, for certain. It also matches [search.ErrNoPath].
	ErrNoPlan = fmt.Errorf("%w for all agents together", search.ErrNoPath)
	// ErrGaveUp means that the time or the memory ran out first. There may still be a plan.
	ErrGaveUp = errors.New("gave up before a plan was found")

	errMemory = fmt.Errorf("%w: the limit on memory is reached", ErrGaveUp)
)

func outOfTime(ctx context.Context) error { return fmt.Errorf("%w: %w", ErrGaveUp, ctx.Err()) }

// An AgentError names the agent that makes a plan impossible. It matches [ErrNoPlan] if the
// agent's goal cannot be reached, or is also another agent's goal. It wraps a [*search.EndError]
// if the start or the goal is a wall or outside the grid. A shared start is neither of these.
type AgentError struct {
	Agent int // its index in the list of agents
	Err   error
}

func (e *AgentError) Error() string { return fmt.Sprintf("agent %d: %v", e.Agent, e.Err) }

// Unwrap returns what is wrong with the agent.
func (e *AgentError) Unwrap() error { return e.Err }

// noPlanError is a reason why there is no plan.
type noPlanError string

func (e noPlanError) Error() string { return string(e) }
func (noPlanError) Unwrap() error   { return ErrNoPlan }

// Solve finds a collision-free plan for all the agents. It finds one whenever one exists, unless
// ctx ends or the memory limit is reached first. The plan need not be the cheapest.
//
// If ctx ends after a first plan is found, Solve returns the best plan so far, with no error.
// Unless ctx ends, the same grid, agents, Seed and Rounds give the same plan.
//
// The error is an [*AgentError], [ErrNoPlan], [ErrGaveUp], or [errors.ErrUnsupported] for a grid with costs.
// To prove that there is no plan it must try every arrangement of the agents, which is feasible only for a few.
func Solve(ctx context.Context, g *grid.Grid, agents []Agent, o Options) (*Plan, error) {
	const usualMemory = 1<<31 - 1
	if err := cmp.Or(checkCosts(g, g.All()), checkAgents(g, agents)); err != nil {
		return nil, err
	}
	s, bound := newStepper(newGraph(g, false), o.Seed), 0
	memory := int64(cmp.Or(o.MaxMemory, usualMemory)) - 4*int64(len(agents))*int64(len(s.points))
	if memory < 0 {
		return nil, errMemory
	}
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	for i, a := range agents {
		f := s.newField(s.cellAt(a.Goal))
		distance := f.distance(s.cellAt(a.Start))
		if distance == unreachable {
			return nil, &AgentError{i, noPlanError(fmt.Sprintf("no path from %v to %v", a.Start, a.Goal))}
		} else if ctx.Err() != nil {
			return nil, outOfTime(ctx)
		}
		s.add(s.cellAt(a.Start), f)
		bound += int(distance)
	}
	ticks, err := newSearcher(s, int(memory)).search(ctx, o.Progress)
	if err != nil {
		return nil, err
	}
	routes := routesOf(ticks)
	improve(ctx, s, routes, bound, o)
	return s.planOf(routes, bound), nil
}

func checkAgents(g *grid.Grid, agents []Agent) error {
	starts, goals := map[grid.Point]int{}, map[grid.Point]int{}
	for i, a := range agents {
		if err := cmp.Or(checkFloor(g, a.Start), checkFloor(g, a.Goal)); err != nil {
			return &AgentError{i, err}
		}
		if other, taken := starts[a.Start]; taken {
			return &AgentError{i, fmt.Errorf("its start, %v, is also that of agent %d", a.Start, other)}
		}
		if other, taken := goals[a.Goal]; taken {
			return &AgentError{i, noPlanError(fmt.Sprintf("its goal, %v, is also that of agent %d", a.Goal, other))}
		}
		starts[a.Start], goals[a.Goal] = i, i
	}
	return nil
}

// routesOf returns the route of each unit, from the places of all units at each tick.
func routesOf(ticks [][]cell) []route {
	routes := make([]route, len(ticks[0]))
	for tick, cells := range ticks {
		for u, c := range cells {
			if tick == 0 || c != ticks[tick-1][u] {
				routes[u] = append(routes[u], arrival{c, int32(tick)})
			}
		}
	}
	return routes
}

// improve makes the routes cheaper, for as long as the options and ctx allow.
func improve(ctx context.Context, s *stepper, routes []route, bound int, o Options) {
	cost := 0
	for _, r := range routes {
		cost += int(r.cost())
	}
	var m *improver
	for round := 0; ; round++ {
		o.Progress(len(routes), cost)
		if round >= o.Rounds || cost == bound || ctx.Err() != nil {
			return
		}
		if m == nil {
			m = newImprover(s, routes)
		}
		cost -= m.round()
	}
}

func (m *graph) planOf(routes []route, bound int) *Plan {
	p := &Plan{LowerBound: bound}
	for _, r := range routes {
		path := make([]grid.Point, 0, r.cost()+1)
		for _, a := range r {
			for len(path) < int(a.tick) {
				path = append(path, path[len(path)-1])
			}
			path = append(path, m.points[a.cell])
		}
		p.Paths, p.Cost, p.Ticks = append(p.Paths, path), p.Cost+int(r.cost()), max(p.Ticks, int(r.cost()))
	}
	return p
}
