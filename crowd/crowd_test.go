package crowd_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/crowd"
	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// A game is a crowd whose every tick is verified.
type game struct {
	testing.TB
	*crowd.Crowd
	grid  *grid.Grid
	units []*crowd.Unit
}

// idle is the goal of an agent that has none.
var idle = at(-1, -1)

func newGame(t testing.TB, g *grid.Grid, agents ...crowd.Agent) *game {
	c, err := crowd.New(g)
	if err != nil {
		t.Fatal(err)
	}
	game := &game{TB: t, Crowd: c, grid: g}
	for _, a := range agents {
		u, err := c.Add(a.Start)
		if err == nil && a.Goal != idle {
			err = u.SetGoal(a.Goal)
		}
		if err != nil {
			t.Fatal(err)
		}
		game.units = append(game.units, u)
	}
	return game
}

func (g *game) places() (all []grid.Point) {
	for _, u := range g.units {
		all = append(all, u.At())
	}
	return all
}

func (g *game) play(ticks int) {
	g.Helper()
	for range ticks {
		before := g.places()
		if err := errors.Join(g.Tick(), checkTick(g.grid, before, g.places())); err != nil {
			g.Fatalf("%v, from %v on\n%v", err, before, g.grid)
		}
	}
}

func TestNothingThatAGameDoesMakesUnitsCollide(t *testing.T) {
	rng := rand.New(rand.NewPCG(27, 3))
	for range 150 {
		width, height := 1+rng.IntN(9), 1+rng.IntN(9)
		g := newGame(t, randomGrid(rng, width, height, 0.08))
		for range 600 {
			p, i := at(rng.IntN(height), rng.IntN(width)), rng.IntN(len(g.units)+1)
			isFree := g.grid.At(p) != grid.Wall && !slices.Contains(g.places(), p)
			switch action := rng.IntN(12); {
			case action < 2 || i == len(g.units):
				u, err := g.Add(p)
				if (err == nil) != isFree {
					t.Fatalf("adding at %v: %v", p, err)
				} else if isFree {
					g.units = append(g.units, u)
				}
			case action == 2:
				g.units[i].Remove()
				g.units = slices.Delete(g.units, i, i+1)
			case action == 3:
				g.units[i].Stop()
			case action == 4:
				g.grid.Set(p, randomTile(rng, 0.15))
			case action < 8:
				if err := g.units[i].SetGoal(p); (err == nil) != (g.grid.At(p) != grid.Wall) {
					t.Fatalf("a goal at %v: %v", p, err)
				}
			default:
				g.play(1)
				if g.UnitAt(g.units[i].At()) != g.units[i] {
					t.Fatal("a unit is not where it says")
				}
			}
		}
	}
}

func TestUnitsMakeRoom(t *testing.T) {
	for name, c := range map[string]struct {
		rows   []string
		agents []crowd.Agent
	}{
		"two pass in a corridor":       {[]string{"#.#######", ".........", "#########"}, []crowd.Agent{{Start: at(1, 4), Goal: at(1, 8)}, {Start: at(1, 6), Goal: at(1, 0)}}},
		"an idle unit steps aside":     {[]string{"#####.###", "........."}, []crowd.Agent{{Start: at(1, 0), Goal: at(1, 8)}, {Start: at(1, 3), Goal: idle}}},
		"an idle unit leaves an alley": {[]string{"..#####", ".......", "..#####"}, []crowd.Agent{{Start: at(1, 2), Goal: at(1, 6)}, {Start: at(1, 5), Goal: idle}}},
		"one that has arrived returns": {[]string{"..#####", ".......", "..#####"}, []crowd.Agent{{Start: at(1, 0), Goal: at(1, 6)}, {Start: at(1, 4), Goal: at(1, 4)}}},
		"all go round a one-way loop":  {[]string{">v", "^<"}, []crowd.Agent{{Start: at(0, 0), Goal: at(1, 1)}, {Start: at(0, 1), Goal: idle}, {Start: at(1, 1), Goal: idle}, {Start: at(1, 0), Goal: idle}}},
	} {
		g := newGame(t, gridOf(t, c.rows...), c.agents...)
		g.play(40)
		for i, a := range c.agents {
			if a.Goal != idle && g.units[i].At() != a.Goal {
				t.Errorf("%s: they end at %v", name, g.places())
			}
		}
	}
}

// Long aisles one cell wide are where a crowd is likeliest to jam.
func TestAislesDoNotJam(t *testing.T) {
	const units, longestJob = 60, 500
	aisles, _ := grid.FromFunc(56, 16, func(p grid.Point) grid.Tile {
		if p.Row%3 != 0 && p.Col%11 != 0 {
			return grid.Wall
		}
		return grid.Floor
	})
	for seed := range uint64(5) {
		rng := rand.New(rand.NewPCG(seed, 5))
		agents := randomAgents(rng, aisles, 3*units, anywhere)
		g, began := newGame(t, aisles, agents[:units]...), make([]int, units)
		for tick := range 3 * longestJob {
			g.play(1)
			for i, u := range g.units {
				if other := units + rng.IntN(2*units); u.At() == agents[i].Goal {
					agents[i].Goal, agents[other].Goal, began[i] = agents[other].Goal, agents[i].Goal, tick
					_ = u.SetGoal(agents[i].Goal) // it is floor
				} else if tick-began[i] > longestJob {
					t.Fatalf("seed %d: a unit is stuck at %v", seed, u.At())
				}
			}
		}
	}
}

func TestUnitsGatherRoundASharedGoalAndComeToRest(t *testing.T) {
	rng := rand.New(rand.NewPCG(27, 4))
	for _, c := range []struct{ units, radius int }{{2, 1}, {5, 1}, {12, 2}, {25, 3}, {50, 5}} {
		open, goal := randomGrid(rng, 21, 21, 1e-9), at(10, 10)
		agents := randomAgents(rng, open, c.units, anywhere)
		for i := range agents {
			agents[i].Goal = goal
		}
		g := newGame(t, open, agents...)
		g.play(150)
		rest := g.places()
		g.play(1)
		isFar := func(p grid.Point) bool { return max(p.Row-10, 10-p.Row)+max(p.Col-10, 10-p.Col) > c.radius }
		if !slices.Equal(rest, g.places()) || g.UnitAt(goal) == nil || slices.ContainsFunc(rest, isFar) {
			t.Errorf("%d units are at %v", c.units, g.places())
		}
	}
}

func TestUnitsFollowTheGridAsItChanges(t *testing.T) {
	const door, goal = 4, 8
	g := newGame(t, gridOf(t, "....#....", ".#######.", "........."), crowd.Agent{Start: at(0, 3), Goal: at(0, goal)})
	g.grid.Set(at(2, door), grid.Wall)
	g.play(5)
	if p := g.units[0].At(); p != at(0, 3) {
		t.Errorf("with no way it went to %v", p)
	}
	g.grid.Set(at(2, door), grid.Floor)
	g.play(2)
	g.grid.Set(at(0, door), grid.Floor)
	g.play(goal - 1)
	if p := g.units[0].At(); p != at(0, goal) {
		t.Errorf("by the short cut it came to %v", p)
	}
}

func TestWhatACrowdRefuses(t *testing.T) {
	if _, err := crowd.New(gridOf(t, ".2")); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("a grid with costs: %v", err)
	}
	g := newGame(t, gridOf(t, "..#"), crowd.Agent{Start: at(0, 0), Goal: at(0, 1)})
	if _, ok := errors.AsType[*search.EndError](g.units[0].SetGoal(at(5, 5))); !ok || g.UnitAt(at(5, 5)) != nil {
		t.Error("a goal outside the grid was taken")
	}
	g.grid.SetCost(at(0, 1), 2)
	for range 2 {
		if err := g.Tick(); !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), "row 0, column 1") {
			t.Errorf("a new cost: %v", err)
		}
	}
	g.grid.SetCost(at(0, 1), 1)
	g.play(1)
	if err := errors.Join(g.grid.Reset(9, 9), g.Tick()); !errors.Is(err, errors.ErrUnsupported) || g.units[0].At() != at(0, 1) {
		t.Errorf("a new size: %v", err)
	}
}

func TestARemovedUnitTakesNoGoal(t *testing.T) {
	g := newGame(t, gridOf(t, "...."), crowd.Agent{Start: at(0, 0), Goal: at(0, 1)}, crowd.Agent{Start: at(0, 3), Goal: at(0, 0)})
	gone := g.units[0]
	gone.Remove()
	gone.Remove()
	gone.Stop()
	if err := gone.SetGoal(at(0, 2)); err == nil {
		t.Error("it took a goal")
	}
	g.units = g.units[1:]
	g.play(3)
	if gone.At() != at(0, 0) || g.UnitAt(at(0, 0)) != g.units[0] {
		t.Errorf("the removed unit is at %v, and the other at %v", gone.At(), g.units[0].At())
	}
}

// BenchmarkTick moves 1,000 units on 256 x 256 cells, each with a goal of its own.
func BenchmarkTick(b *testing.B) {
	const journey = 100 // ticks, in which few arrive
	open, agents := crowded(b, 1, 256, 1000)
	var g *game
	for tick := 0; b.Loop(); tick++ {
		if tick%journey == 0 {
			b.StopTimer()
			g = newGame(b, open, agents...)
			b.StartTimer()
		}
		if err := g.Tick(); err != nil {
			b.Fatal(err)
		}
	}
}
