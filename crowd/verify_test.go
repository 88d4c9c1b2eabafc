package crowd_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clew/clew/crowd"
	"github.com/clew/clew/grid"
)

// The verifier and the exhaustive search know only package grid.

func at(row, col int) grid.Point { return grid.Point{Row: row, Col: col} }

func gridOf(t testing.TB, rows ...string) *grid.Grid {
	t.Helper()
	g, err := grid.FromRows(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func moves(g *grid.Grid, p grid.Point) []grid.Point {
	all := []grid.Point{p}
	for _, next := range g.Steps(p) {
		all = append(all, next)
	}
	return all
}

// checkTick returns the rule that is broken if units go from one list of cells to the other.
func checkTick(g *grid.Grid, before, after []grid.Point) error {
	cameFrom := map[grid.Point]grid.Point{}
	for i, p := range after {
		if _, taken := cameFrom[p]; taken {
			return fmt.Errorf("two units share %v", p)
		}
		if !slices.Contains(moves(g, before[i]), p) {
			return fmt.Errorf("there is no step from %v to %v", before[i], p)
		}
		if other, ok := cameFrom[before[i]]; ok && other == p {
			return fmt.Errorf("two units swap %v and %v", before[i], p)
		}
		cameFrom[p] = before[i]
	}
	return nil
}

func checkPlan(g *grid.Grid, agents []crowd.Agent, plan *crowd.Plan) error {
	cost, ticks := 0, 0
	for i, path := range plan.Paths {
		last := len(path) - 1
		if path[0] != agents[i].Start || path[last] != agents[i].Goal || last > 0 && path[last-1] == path[last] {
			return fmt.Errorf("agent %d has the path %v", i, path)
		}
		cost, ticks = cost+last, max(ticks, last)
	}
	if len(plan.Paths) != len(agents) || cost != plan.Cost || ticks != plan.Ticks || cost < plan.LowerBound {
		return fmt.Errorf("%d paths of cost %d and %d ticks are given as %d, %d and at least %d", len(plan.Paths), cost, ticks, plan.Cost, plan.Ticks, plan.LowerBound)
	}
	places := func(tick int) (all []grid.Point) {
		for _, path := range plan.Paths {
			all = append(all, path[min(tick, len(path)-1)])
		}
		return all
	}
	for tick := range ticks {
		if err := checkTick(g, places(tick), places(tick+1)); err != nil {
			return fmt.Errorf("tick %d: %w", tick, err)
		}
	}
	return nil
}

// hasPlan tries every move of up to four agents from every arrangement.
func hasPlan(g *grid.Grid, agents []crowd.Agent) bool {
	type arrangement [4]grid.Point
	var start, goal arrangement
	n := len(agents)
	for i, a := range agents {
		start[i], goal[i] = a.Start, a.Goal
	}
	seen, queue := map[arrangement]bool{start: true}, []arrangement{start}
	for ; len(queue) > 0 && !seen[goal]; queue = queue[1:] {
		var extend func(next arrangement, i int)
		extend = func(next arrangement, i int) {
			if i < n {
				for _, next[i] = range moves(g, queue[0][i]) {
					extend(next, i+1)
				}
			} else if !seen[next] && checkTick(g, queue[0][:n], next[:n]) == nil {
				seen[next], queue = true, append(queue, next)
			}
		}
		extend(queue[0], 0)
	}
	return seen[goal]
}

// randomTile is a wall, a one-way tile or a tile with a thin wall, each with the given chance.
func randomTile(rng *rand.Rand, chance float64) grid.Tile {
	side := grid.Dir(rng.IntN(4))
	if i := int(rng.Float64() / chance); i < 3 {
		return []grid.Tile{grid.Wall, grid.OneWay(side), grid.Floor.Walled(side)}[i]
	}
	return grid.Floor
}

func randomGrid(rng *rand.Rand, width, height int, chance float64) *grid.Grid {
	g, _ := grid.FromFunc(width, height, func(grid.Point) grid.Tile { return randomTile(rng, chance) })
	return g
}

// randomAgents returns up to so many, on cells that pass the test.
func randomAgents(rng *rand.Rand, g *grid.Grid, most int, test func(grid.Point) bool) (agents []crowd.Agent) {
	cells := slices.DeleteFunc(slices.Collect(g.All()), func(p grid.Point) bool { return g.At(p) == grid.Wall || !test(p) })
	starts, goals := rng.Perm(len(cells)), rng.Perm(len(cells))
	for i := range min(most, len(cells)) {
		agents = append(agents, crowd.Agent{Start: cells[starts[i]], Goal: cells[goals[i]]})
	}
	return agents
}

func anywhere(grid.Point) bool { return true }

func TestTheVerifierRefusesEachBrokenRule(t *testing.T) {
	g := gridOf(t, "..<.")
	for _, c := range [][2][]grid.Point{
		{{at(0, 0), at(0, 2)}, {at(0, 1), at(0, 1)}},
		{{at(0, 0), at(0, 1)}, {at(0, 1), at(0, 0)}},
		{{at(0, 1)}, {at(0, 2)}},
		{{at(0, 3)}, {at(0, 1)}},
	} {
		if checkTick(g, c[0], c[1]) == nil {
			t.Errorf("%v passed", c)
		}
	}
}
