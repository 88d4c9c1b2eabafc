package search_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

const turns = 1000

// A game is a map on which a recipe is followed. Its cells can all reach one another.
type game struct {
	*testing.T
	*world
	s     *search.Searcher
	cells []grid.Point
}

var recipes = map[string]func(*game){
	"turns": (*game).takeTurns, "chase": (*game).chase, "flee": (*game).flee, "pending": (*game).waitByADoor,
	"range": (*game).skirmish, "slopes": (*game).climb, "aisles": (*game).useAisles,
}

func TestRecipesHoldForAThousandTurns(t *testing.T) {
	rooms := mazeWorld(t, 31, 3)
	rooms.paint(6, 2, 5)
	marsh, _ := randomWorld(t, 24, 0.25, 0, 0.2)
	for name, g := range map[string]*grid.Grid{"rooms": rooms.Grid, "marsh": marsh.Grid} {
		t.Run(name, func(t *testing.T) { followRecipes(t, g) })
	}
}

func followRecipes(t *testing.T, g *grid.Grid) {
	var cells []grid.Point
	for p := range g.All() {
		if region, err := search.New(g).Fill(p); err == nil && region.Len() > g.Width()*g.Height()/4 {
			cells = slices.Collect(region.All())
			break
		}
	}
	for name, follow := range recipes {
		t.Run(name, func(t *testing.T) {
			w := &world{Grid: g.Clone(), rng: rand.New(rand.NewPCG(1, 1))}
			follow(&game{t, w, search.New(w.Grid), cells})
		})
	}
}

func (g *game) must(err error) {
	g.Helper()
	if err != nil {
		g.Fatal(err)
	}
}

// free returns a cell that is none of the given ones.
func (g *game) free(taken ...grid.Point) grid.Point {
	for {
		if p := g.cells[g.rng.IntN(len(g.cells))]; !slices.Contains(taken, p) {
			return p
		}
	}
}

func (g *game) units(n int) (units []grid.Point) {
	for range n {
		units = append(units, g.free(units...))
	}
	return units
}

func (g *game) checkStep(from, to grid.Point) {
	g.Helper()
	if _, ok := g.step(from, to); !ok && from != to {
		g.Fatalf("a step from %v to %v", from, to)
	}
}

func (g *game) checkCount(what string, got, least int) {
	g.Helper()
	g.Log(what, got)
	if got < least {
		g.Errorf("%s: %d, want %d or more", what, got, least)
	}
}

// takeTurns has walkers go from goal to goal among each other. Each must get nearer in every
// turn that it can pay for, and must not save up while it waits for the others.
func (g *game) takeTurns() {
	units, goals, arrivals := g.units(8), g.units(8), 0
	walkers := make([]walker, len(units))
	for i, p := range units {
		walkers[i] = walker{at: p, speed: 3}
	}
	for turn := range turns * len(units) {
		i := turn % len(units)
		w := &walkers[i]
		q := search.Query{Start: w.at, Goals: []grid.Point{goals[i]}, Avoid: units, Closest: true}
		before, err := g.s.Find(ctx, q)
		g.must(err)
		budget := w.speed + w.saved
		done, err := w.takeTurn(g.s, goals[i], units)
		g.must(err)
		if done != (before.Steps() == 0) || w.saved > 0 && (done || w.saved >= float64(g.Cost(before.Path[1]))) {
			g.Fatalf("on the route %v, done is %v and it has saved %v", before, done, w.saved)
		}
		if done {
			if w.at == goals[i] {
				arrivals++
			}
			goals[i] = g.free()
			continue
		}
		if w.at != units[i] && slices.Contains(units, w.at) {
			g.Fatalf("it ends on another unit at %v", w.at)
		}
		q.Start, units[i] = w.at, w.at
		after, err := g.s.Find(ctx, q)
		g.must(err)
		if gain := before.Cost - after.Cost; gain > budget || gain <= 0 && budget >= float64(g.Cost(before.Path[1])) {
			g.Fatalf("a budget of %v took it from %v to %v", budget, before, after)
		}
	}
	g.checkCount("arrivals", arrivals, 5*len(units))
}

// chase replaces each unit that gets beside the target. No unit may be left waiting for long.
func (g *game) chase() {
	units, arrivals := g.units(13), 0
	target, units := units[0], units[1:]
	k := pack{units: units}
	born := make([]int, len(units))
	for turn := range turns {
		before := slices.Clone(units)
		g.must(k.chase(g.s, target))
		for i, p := range units {
			g.checkStep(before[i], p)
			if p == target || slices.Contains(units[:i], p) {
				g.Fatalf("two units are at %v", p)
			}
		}
		for i, p := range units {
			if _, isBeside := g.step(p, target); isBeside {
				units[i], born[i], arrivals = g.free(append(slices.Clip(units), target)...), turn, arrivals+1
			} else if turn-born[i] > turns/2 {
				g.Fatalf("the unit at %v is stuck", p)
			}
		}
	}
	g.checkCount("arrivals", arrivals, 50)
}

// flee has the prey take one step for each of the hunter's, and start again when it is caught.
func (g *game) flee() {
	var field search.FlowField
	units, steps := g.units(2), 0
	hunter, prey := units[0], units[1]
	for range turns {
		g.must(flee(g.s, &field, hunter))
		next, moves := field.Next(prey)
		g.checkStep(prey, next)
		if next == hunter {
			g.Fatalf("from %v it steps onto the hunter at %v", prey, hunter)
		}
		prey = next
		if moves {
			steps++
		}
		route, err := g.s.Route(hunter, prey)
		g.must(err)
		hunter = route.Path[1]
		if hunter == prey {
			prey = g.free(hunter)
		}
	}
	g.checkCount("steps in flight", steps, turns/20)
}

// waitByADoor opens or shuts a door beside the start in every frame.
func (g *game) waitByADoor() {
	answers := 0
	for frame := 0; frame < turns; answers++ {
		ends := g.units(2)
		q, door := search.Query{Start: ends[0], Goals: ends[1:], AllowBlocked: true}, ends[0].Step(grid.Left).Mod(g.Width(), g.Height())
		pending, tile := g.s.Begin(q), g.At(door)
		for done, first := false, frame; !done; frame++ {
			g.Set(door, ^g.At(door))
			var route search.Route
			var err error
			route, done, err = searchOn(g.s, pending, q)
			if want, wantErr := g.s.Find(ctx, q); done && (route.Cost != want.Cost || !errors.Is(err, wantErr)) {
				g.Fatalf("got %v and %v, want %v and %v", route, err, want, wantErr)
			}
			if frame-first > len(g.cells)/20 {
				g.Fatalf("the search for %+v starves", q)
			}
		}
		g.Set(door, tile)
	}
	g.checkCount("answers", answers, turns/10)
}

// skirmish moves the units of two sides in turn, each to some cell in its range.
func (g *game) skirmish() {
	var k skirmish
	var reach search.DistanceMap
	s, units, crossings := newSearcher(g, g.Grid, search.Mover{Step: k.zoneOfControl}), g.units(40), 0
	for turn := range turns {
		i := turn % len(units)
		friends := units[i/20*20:][:20]
		k.mover, k.enemies = units[i], units[20-i/20*20:][:20]
		g.must(s.RangeInto(ctx, &reach, search.RangeQuery{Start: k.mover, Budget: 9, Avoid: k.enemies, PassThrough: friends}))
		ends := slices.SortedFunc(maps.Keys(maps.Collect(reach.All())), func(p, q grid.Point) int { return (p.Row-q.Row)*g.Width() + p.Col - q.Col })
		end := ends[g.rng.IntN(len(ends))]
		route, _ := reach.RouteTo(end)
		if end != k.mover && slices.Contains(units, end) || route.Cost > 9 {
			g.Fatalf("the move %v is too dear, or ends on a unit", route)
		}
		for n, p := range route.Path[1:] {
			g.checkStep(route.Path[n], p)
			isHeld := slices.ContainsFunc(k.enemies, func(e grid.Point) bool { by := e.Sub(p); return by.Row*by.Row+by.Col*by.Col == 1 })
			if slices.Contains(k.enemies, p) || isHeld && p != end {
				g.Fatalf("the move %v passes an enemy at %v", route, p)
			}
			if slices.Contains(friends, p) {
				crossings++
			}
		}
		units[i] = end
	}
	g.checkCount("friends crossed", crossings, 10)
}

// wander takes a step a turn from goal to goal, and checks each with the given function.
func (g *game) wander(s *search.Searcher, check func(from, to grid.Point)) {
	p, goal, arrivals := g.free(), g.free(), 0
	for range turns {
		route, err := s.Route(p, goal)
		switch {
		case errors.Is(err, search.ErrNoPath):
			p, goal = g.free(), g.free()
		case route.Steps() == 0:
			g.must(err)
			goal, arrivals = g.free(), arrivals+1
		default:
			g.checkStep(p, route.Path[1])
			check(p, route.Path[1])
			p = route.Path[1]
		}
	}
	g.checkCount("arrivals", arrivals, 5)
}

func (g *game) climb() {
	height := func(p grid.Point) int { return (p.Row/5 + p.Col/4) % 4 }
	g.wander(newSearcher(g, g.Grid, slopes(height)), func(from, to grid.Point) {
		if height(to) > height(from)+2 {
			g.Fatalf("it climbs the cliff from %v to %v", from, to)
		}
	})
}

func (g *game) useAisles() {
	isAisle := func(p grid.Point) bool { return p.Row%4 == 1 }
	makeAisle(g.Grid, slices.DeleteFunc(slices.Clone(g.cells), func(p grid.Point) bool { return !isAisle(p) }), grid.Right)
	exits := 0
	g.wander(g.s, func(from, to grid.Point) {
		if isAisle(from) && to.Col < from.Col {
			g.Fatalf("it goes against the aisle at %v", from)
		} else if isAisle(from) && !isAisle(to) {
			exits++
		}
	})
	g.checkCount("sideways exits", exits, 20)
}
