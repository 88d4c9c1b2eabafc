package main

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/clew/clew/crowd"
	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// crowds sets the first plan, and one that is improved for a second, against prioritised planning.
func crowds(s *suite) error {
	s.heading("Plans for a crowd, as sums of costs", "Map", "Agents", "Lower bound", "First plan", "Its time", "After 1 s more", "Prioritised", "Its time")
	for _, c := range []struct {
		name   string
		grid   *grid.Grid
		agents int
	}{
		{"rooms of 7x7, 64", rooms(64, 7), 100}, {"rooms of 7x7, 64", rooms(64, 7), 300},
		{"corridors 2 wide, 32", corridors(32, 2), 100}, {"10% walls, 64", scattered(64, 0.1), 300},
	} {
		agents := randomAgents(c.grid, c.agents)
		ctx, stop := context.WithCancel(context.Background())
		start, first, firstCost := s.clock(), time.Duration(0), 0
		plan, err := crowd.Solve(ctx, c.grid, agents, crowd.Options{Rounds: math.MaxInt, Progress: func(_, cost int) {
			if firstCost == 0 {
				first, firstCost = s.clock()-start, cost
			} else if s.clock()-start > first+time.Second {
				stop()
			}
		}})
		stop()
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		start = s.clock()
		plain := prioritised(c.grid, agents)
		s.row(c.name, strconv.Itoa(c.agents), strconv.Itoa(plan.LowerBound), strconv.Itoa(firstCost), formatTime(first),
			strconv.Itoa(plan.Cost), plain, formatTime(s.clock()-start))
	}
	return nil
}

// randomAgents returns agents with different starts and different goals, all in the largest open area.
func randomAgents(g *grid.Grid, count int) (agents []crowd.Agent) {
	rng, searcher := newRand(), search.New(g)
	var cells []grid.Point
	for len(cells) < g.Width()*g.Height()/4 {
		if region, err := searcher.Fill(randomCell(g, rng)); err == nil {
			cells = slices.Collect(region.All())
		}
	}
	starts, goals := rng.Perm(len(cells)), rng.Perm(len(cells))
	for i := range count {
		agents = append(agents, crowd.Agent{Start: cells[starts[i]], Goal: cells[goals[i]]})
	}
	return agents
}

// A moment is a cell at one tick.
type moment struct {
	grid.Point
	tick int
}

// A timetable is the routes of the agents so far.
type timetable struct {
	cameFrom map[moment]grid.Point
	// By cell: the last tick at which an agent passes, and the tick from which one stays for good.
	lastPassed, parked map[grid.Point]int
	end                int // from which nothing moves
}

// prioritised plans for one agent after another, by A* in space and time round those before it.
// It returns the sum of costs, or names the first agent that finds no way.
// The grid must have only walls and floor.
func prioritised(g *grid.Grid, agents []crowd.Agent) string {
	t, cost := timetable{map[moment]grid.Point{}, map[grid.Point]int{}, map[grid.Point]int{}, 0}, 0
	for i, a := range agents {
		field, _ := search.New(g).Flow(a.Goal) // it is on the floor
		last, parents, found := t.route(a, field)
		if !found {
			return fmt.Sprintf("fails at agent %d", i)
		}
		for m := last; m.tick > 0; m = (moment{parents[m], m.tick - 1}) {
			t.cameFrom[m], t.lastPassed[m.Point] = parents[m], max(t.lastPassed[m.Point], m.tick)
		}
		t.parked[a.Goal], t.end, cost = last.tick, max(t.end, last.tick), cost+last.tick
	}
	return strconv.Itoa(cost)
}

// route returns the earliest moment from which a can stay at its goal, and the cell before each moment that it tried.
func (t timetable) route(a crowd.Agent, field *search.FlowField) (last moment, parents map[moment]grid.Point, found bool) {
	parents = map[moment]grid.Point{}
	queue, late := map[int][]moment{0: {{a.Start, 0}}}, map[grid.Point]bool{} // the queue is by estimate
	for estimate := 0; len(queue) > 0; {
		stack := queue[estimate]
		if len(stack) == 0 {
			delete(queue, estimate)
			estimate++
			continue
		}
		m := stack[len(stack)-1]
		queue[estimate] = stack[:len(stack)-1]
		if m.Point == a.Goal && m.tick >= t.lastPassed[a.Goal] {
			return m, parents, true
		} else if m.tick > t.end && late[m.Point] {
			continue
		}
		late[m.Point] = late[m.Point] || m.tick > t.end
		for _, p := range [...]grid.Point{m.Point, m.Step(grid.Up), m.Step(grid.Down), m.Step(grid.Left), m.Step(grid.Right)} {
			next := moment{p, m.tick + 1}
			distance, isFloor := field.At(p)
			if _, seen := parents[next]; isFloor && !seen && t.allows(m.Point, next) {
				total := max(estimate, next.tick+int(distance))
				parents[next], queue[total] = m.Point, append(queue[total], next)
			}
		}
	}
	return last, parents, false
}

// allows reports whether a step from a cell to the next moment meets no other agent.
func (t timetable) allows(from grid.Point, next moment) bool {
	_, taken := t.cameFrom[next]
	other, entered := t.cameFrom[moment{from, next.tick}]
	since, parked := t.parked[next.Point]
	return !taken && (!entered || other != next.Point) && (!parked || next.tick < since)
}
