package crowd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// An Agent is a unit for which [Solve] plans, from its start to its goal.
type Agent struct{ Start, Goal grid.Point }

// Options steer [Solve]. The zero Options ask for the first plan that it finds.
type Options struct {
	// Rounds is how much work goes into making the plan cheaper. A round finds new routes for a
	// few agents. With [math.MaxInt], that goes on until the context ends or the plan is the best.
	Rounds int
	// Seed decides between moves that are equally good.
	Seed uint64
	// MaxMemory bounds the bytes that the search for a first plan keeps. The default is 2 GiB.
	// For each agent, it takes 4 bytes a floor cell, and 8 bytes for each tick that it tries.
	// Outside this bound are 80 bytes a cell, and at most 60 for each tick of each path.
	MaxMemory int
	// Progress, if set, is told the most agents that have been at their goals together. Once
	// that is all of them, it is also told the cost of the plan, and again after each round.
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
	// ErrNoPlan means that it is proved that no plan exists. It also matches [search.ErrNoPath].
	ErrNoPlan = fmt.Errorf("%w for all agents together", search.ErrNoPath)
	// ErrGaveUp means that the time or the memory ran out first. There may still be a plan.
	ErrGaveUp = errors.New("gave up before a plan was found")

	errMemory = fmt.Errorf("%w: the limit on memory is reached", ErrGaveUp)
)

func outOfTime(ctx context.Context) error { return fmt.Errorf("%w: %w", ErrGaveUp, ctx.Err()) }

// An AgentError is a fault of one agent. It matches [ErrNoPlan] if the agent's goal cannot
// be reached or is another's too, and wraps a [*search.EndError] if an end is no floor.
type AgentError struct {
	Agent int // its index
	Err   error
}

func (e *AgentError) Error() string { return fmt.Sprintf("agent %d: %v", e.Agent, e.Err) }

// Unwrap returns what is wrong with the agent.
func (e *AgentError) Unwrap() error { return e.Err }

// noPlanError is a reason why there is no plan.
type noPlanError string

func (e noPlanError) Error() string { return string(e) }
func (noPlanError) Unwrap() error   { return ErrNoPlan }

// Solve finds a plan if one exists, and if ctx and the memory allow. The plan need not be the cheapest.
// If ctx ends while it is being made cheaper, that is no error, and the best plan so far is returned.
// Otherwise the same grid, agents, Seed and Rounds give the same plan.
//
// The error is an [*AgentError], [ErrNoPlan], [ErrGaveUp], or [errors.ErrUnsupported] for a grid with costs.
// Proving that there is no plan takes a search of all arrangements, so it succeeds only for a few agents.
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
