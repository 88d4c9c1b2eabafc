package crowd_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/clew/clew/crowd"
	"github.com/clew/clew/grid"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
)

func TestThereIsAPlanExactlyWhenAnExhaustiveSearchFindsOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(27, 1))
	plans, proofs := 0, 0
	for seed := range uint64(600) {
		g := randomGrid(rng, 2+rng.IntN(3), 1+rng.IntN(3), 0.07)
		agents := randomAgents(rng, g, min(2+rng.IntN(3), 26/(g.Width()*g.Height())+1), anywhere)
		plan, err := crowd.Solve(t.Context(), g, agents, crowd.Options{Seed: seed, Rounds: 20 * rng.IntN(2)})
		_, oneAgent := errors.AsType[*crowd.AgentError](err)
		switch want := hasPlan(g, agents); {
		case want && err == nil:
			plans, err = plans+1, checkPlan(g, agents, plan)
		case !want && errors.Is(err, crowd.ErrNoPlan):
			err = nil
			if !oneAgent {
				proofs++
			}
		case err == nil:
			err = errors.New("a plan where there is none")
		}
		if err != nil {
			t.Fatalf("%v for %v on\n%v", err, agents, g)
		}
	}
	if plans < 100 || proofs < 30 {
		t.Errorf("only %d plans and %d proofs that there is none", plans, proofs)
	}
}

// crowded returns agents that can all reach their goals, among walls and one-way tiles.
func crowded(t testing.TB, seed uint64, side, count int) (*grid.Grid, []crowd.Agent) {
	rng := rand.New(rand.NewPCG(seed, 2))
	g, middle := randomGrid(rng, side, side, 0.04), at(side/2, side/2)
	for _, p := range []grid.Point{middle, middle.Step(grid.Up), middle.Step(grid.Left)} {
		g.Set(p, grid.Floor)
	}
	regions, err := search.New(g).Regions(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return g, randomAgents(rng, g, count, func(p grid.Point) bool { return regions.Reaches(p, middle) && regions.Reaches(middle, p) })
}

func TestMoreRoundsGiveACheaperPlanAndTheSameRoundsTheSame(t *testing.T) {
	for seed := range uint64(8) {
		g, agents := crowded(t, seed, 20, 60)
		cost := math.MaxInt
		for _, rounds := range []int{0, 300} {
			told := 0
			o := crowd.Options{Seed: seed, Rounds: rounds, Progress: func(_, cost int) { told = cost }}
			plan, err := crowd.Solve(t.Context(), g, agents, o)
			if err == nil {
				err = checkPlan(g, agents, plan)
			}
			if err != nil {
				t.Fatal(err)
			}
			if again, _ := crowd.Solve(t.Context(), g, agents, o); !reflect.DeepEqual(plan, again) || plan.Cost >= cost || told != plan.Cost {
				t.Errorf("seed %d, %d rounds: costs of %d and %d, told as %d, after %d", seed, rounds, plan.Cost, again.Cost, told, cost)
			}
			cost = plan.Cost
		}
	}
}

func TestTheLowerBoundIsTheSumOfTheShortestRoutes(t *testing.T) {
	g, agents := crowded(t, 1, 30, 40)
	s, want := search.New(g), 0
	for _, a := range agents {
		route, _ := s.Route(a.Start, a.Goal)
		want += route.Steps()
	}
	if plan, err := crowd.Solve(t.Context(), g, agents, crowd.Options{}); err != nil || plan.LowerBound != want {
		t.Errorf("got %+v and %v, want %d", plan, err, want)
	}
}

func TestGivingUpIsNoProof(t *testing.T) {
	g, agents := gridOf(t, strings.Repeat(".", 300)), []crowd.Agent{{Start: at(0, 0), Goal: at(0, 299)}, {Start: at(0, 299), Goal: at(0, 0)}}
	ended, end := context.WithCancel(t.Context())
	end()
	if _, err := crowd.Solve(ended, g, agents, crowd.Options{}); !errors.Is(err, crowd.ErrGaveUp) || !errors.Is(err, context.Canceled) {
		t.Errorf("with no time: %v", err)
	}
	for _, memory := range []int{100, 100_000} {
		if _, err := crowd.Solve(t.Context(), g, agents, crowd.Options{MaxMemory: memory}); !errors.Is(err, crowd.ErrGaveUp) || errors.Is(err, crowd.ErrNoPlan) {
			t.Errorf("with %d bytes: %v", memory, err)
		}
	}
	if _, err := crowd.Solve(t.Context(), g, agents, crowd.Options{}); !errors.Is(err, crowd.ErrNoPlan) || !errors.Is(err, search.ErrNoPath) {
		t.Errorf("with enough of both: %v", err)
	}
}

func TestTheEndOfTheContextKeepsTheBestPlan(t *testing.T) {
	g, agents := crowded(t, 1, 20, 60)
	ctx, end := context.WithCancel(t.Context())
	rounds := 0
	plan, err := crowd.Solve(ctx, g, agents, crowd.Options{Rounds: math.MaxInt, Progress: func(_, cost int) {
		rounds += min(cost, 1)
		if rounds == 50 {
			end()
		}
	}})
	if err != nil || checkPlan(g, agents, plan) != nil || rounds != 50 {
		t.Errorf("got %v after %d rounds", err, rounds)
	}
}

func TestAFaultNamesItsAgent(t *testing.T) {
	g, first := gridOf(t, "...#."), crowd.Agent{Start: at(0, 0), Goal: at(0, 1)}
	for _, c := range []struct {
		second crowd.Agent
		want   string
		noPlan bool
	}{
		{crowd.Agent{Start: at(0, 0), Goal: at(0, 2)}, "agent 1: its start, row 0, column 0, is also that of agent 0", false},
		{crowd.Agent{Start: at(0, 2), Goal: at(0, 1)}, "agent 1: its goal, row 0, column 1, is also that of agent 0", true},
		{crowd.Agent{Start: at(0, 2), Goal: at(0, 4)}, "agent 1: no path from row 0, column 2 to row 0, column 4", true},
		{crowd.Agent{Start: at(0, 3), Goal: at(0, 2)}, "agent 1: row 0, column 3", false},
		{crowd.Agent{Start: at(0, 2), Goal: at(7, 7)}, "agent 1: row 7, column 7", false},
	} {
		_, err := crowd.Solve(t.Context(), g, []crowd.Agent{first, c.second}, crowd.Options{})
		if fault, ok := errors.AsType[*crowd.AgentError](err); !ok || fault.Agent != 1 || !strings.HasPrefix(err.Error(), c.want) || errors.Is(err, crowd.ErrNoPlan) != c.noPlan {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	if _, err := crowd.Solve(t.Context(), gridOf(t, ".2"), nil, crowd.Options{}); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("with a cost: %v", err)
	}
	if plan, err := crowd.Solve(t.Context(), g, nil, crowd.Options{Rounds: 1}); err != nil || plan.Cost != 0 {
		t.Errorf("with no agents: %v", err)
	}
}

func TestPublishedBenchmarks(t *testing.T) {
	corpus := os.Getenv("CLEW_CORPUS")
	if corpus == "" {
		t.Skip("CLEW_CORPUS is not set")
	}
	open := func(name string) *os.File {
		f, err := os.Open(filepath.Join(corpus, "movingai", name))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = f.Close() })
		return f
	}
	for _, c := range []struct {
		name          string
		agents, bound int
	}{
		{"warehouse-10-20-10-2-1", 100, 8991}, {"room-64-64-8", 300, 17622}, {"maze-32-32-2", 300, 16336},
	} {
		m, err := maze.Parse(open(c.name + ".map"))
		if err != nil {
			t.Fatal(err)
		}
		var agents []crowd.Agent
		for queries := maze.NewScenarioReader(open(c.name + ".map.scen")); len(agents) < c.agents; {
			q, _ := queries.Read()
			agents = append(agents, crowd.Agent{Start: q.Start, Goal: q.Goal})
		}
		plan, err := crowd.Solve(t.Context(), m.Grid(), agents, crowd.Options{Rounds: 20})
		if err == nil {
			err = checkPlan(m.Grid(), agents, plan)
		}
		if err != nil || plan.LowerBound != c.bound {
			t.Errorf("%s: %v", c.name, err)
		}
	}
}
