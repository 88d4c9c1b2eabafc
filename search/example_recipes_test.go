package search_test

// The manual's recipes for games. recipes_test.go follows each for a thousand turns.

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// A walker has speed points to spend in each turn.
type walker struct {
	at           grid.Point
	speed, saved float64
}

// takeTurn moves w. It reports done, without moving, if w is at the goal or can get no nearer.
func (w *walker) takeTurn(s *search.Searcher, goal grid.Point, units []grid.Point) (done bool, err error) {
	budget := w.saved + w.speed
	q := search.Query{Start: w.at, Goals: []grid.Point{goal}, Avoid: units, Closest: true, Budget: &budget}
	route, err := s.Find(ctx, q)
	if err != nil {
		return false, err
	}
	w.at, w.saved = route.Path[route.Steps()], 0
	if route.Steps() > 0 {
		return false, nil
	}
	q.Budget = nil // is there no step to take, or is it too dear?
	route, err = s.Find(ctx, q)
	if route.Steps() > 0 {
		w.saved = budget // towards a step that costs more than one turn gives
	}
	return route.Steps() == 0, err
}

func ExampleQuery_budget() {
	s := search.New(parse(
		"......",
		".###..",
		"...#..",
		".###..",
	))
	w, goal := walker{at: grid.Cell(2, 0), speed: 3}, grid.Cell(2, 4)
	for w.at != goal {
		if _, err := w.takeTurn(s, goal, nil); err != nil {
			log.Fatal(err)
		}
		fmt.Println(w.at)
	}
	// Output:
	// row 0, column 1
	// row 0, column 4
	// row 2, column 4
}

// A pack chases a target with two fields: one that leads round its units, and one that ignores them.
type pack struct {
	units          []grid.Point
	round, through search.FlowField
}

// chase moves each unit one step towards a cell beside the target, and never onto another unit.
func (k *pack) chase(s *search.Searcher, target grid.Point) error {
	q := search.FlowQuery{Goals: []grid.Point{target}, Avoid: []grid.Point{target}, AllowBlocked: true}
	err := s.FlowInto(ctx, &k.through, q)
	q.Avoid = append(q.Avoid, k.units...)
	if err := errors.Join(err, s.FlowInto(ctx, &k.round, q)); err != nil {
		return err
	}
	for i, p := range k.units {
		next, ok := k.round.Next(p)
		if !ok { // the others block every way, so queue behind them
			next, _ = k.through.Next(p)
		}
		if !slices.Contains(k.units, next) {
			k.units[i] = next
		}
	}
	return nil
}

func ExampleSearcher_FlowInto() {
	s := search.New(parse("....", "...."))
	k := pack{units: []grid.Point{grid.Cell(0, 0), grid.Cell(0, 1)}}
	for range 4 {
		if err := k.chase(s, grid.Cell(0, 3)); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(k.units[0], "and", k.units[1])
	// Output: row 1, column 3 and row 0, column 2
}

// flee makes a field that leads away from a hunter.
func flee(s *search.Searcher, field *search.FlowField, hunter grid.Point) error {
	const alarm, fear = 20, 1.5 // how near the hunter matters, and what a step of distance is worth
	near, err := s.DistancesContext(ctx, alarm, hunter)
	if err != nil {
		return err
	}
	away := search.FlowQuery{Avoid: []grid.Point{hunter}, MaxCost: alarm}
	for p, cost := range near.All() {
		away.Goals, away.Values = append(away.Goals, p), append(away.Values, -fear*cost)
	}
	return s.FlowInto(ctx, field, away)
}

func ExampleFlowQuery_flee() {
	s := search.New(parse(
		"........",
		"##.####.",
		"##......",
	))
	var field search.FlowField
	if err := flee(s, &field, grid.Cell(0, 3)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(field.Next(grid.Cell(0, 1))) // out of the dead end, though that is towards the hunter
	// Output: row 0, column 2 true
}

// searchOn does one frame's share of a pending search for q.
func searchOn(s *search.Searcher, pending *search.PendingRoute, q search.Query) (route search.Route, done bool, err error) {
	const cellsPerFrame, patience = 100, 3
	if pending.Restarts() < patience {
		return pending.Continue(cellsPerFrame)
	}
	route, err = s.Find(ctx, q) // the map keeps changing, so finish in this frame
	return route, true, err
}

func ExampleSearcher_Begin() {
	g, _ := grid.New(250, 1)
	s, q := search.New(g), search.Query{Start: grid.Cell(0, 0), Goals: []grid.Point{grid.Cell(0, 249)}}
	pending := s.Begin(q)
	for frame := 1; ; frame++ {
		route, done, err := searchOn(s, pending, q)
		if done {
			fmt.Println("frame", frame, "cost", route.Cost, err)
			break
		}
	}
	// Output: frame 3 cost 249 <nil>
}

func ExampleSearcher_RangeInto() {
	g := parse(
		"......",
		"......",
	)
	var reach search.DistanceMap // keep it for the next turn
	err := search.New(g).RangeInto(ctx, &reach, search.RangeQuery{
		Start: grid.Cell(0, 0), Budget: 3,
		Avoid:       []grid.Point{grid.Cell(1, 1)}, // an enemy
		PassThrough: []grid.Point{grid.Cell(0, 1)}, // a friend
	})
	if err != nil {
		log.Fatal(err)
	}
	screen := bytes.Fields([]byte(g.String()))
	for p, cost := range reach.All() {
		screen[p.Row][p.Col] = '0' + byte(cost)
	}
	fmt.Printf("%s\n", bytes.Join(screen, []byte("\n")))
	// Output:
	// 0.23..
	// 1.3...
}

// A skirmish knows who is moving, and where the enemies are.
type skirmish struct {
	mover   grid.Point
	enemies []grid.Point
}

// zoneOfControl ends a move beside an enemy: no step leaves such a cell, except the first.
func (k *skirmish) zoneOfControl(from, _ grid.Point, cost int) (int, bool) {
	for _, d := range grid.Dirs() {
		if from != k.mover && slices.Contains(k.enemies, from.Step(d)) {
			return 0, false
		}
	}
	return cost, true
}

func ExampleMover_zoneOfControl() {
	k := &skirmish{mover: grid.Cell(0, 0), enemies: []grid.Point{grid.Cell(1, 2)}}
	s, _ := search.NewFor(parse(".....", "....."), search.Mover{Step: k.zoneOfControl})
	var reach search.DistanceMap
	if err := s.RangeInto(ctx, &reach, search.RangeQuery{Start: k.mover, Budget: 9, Avoid: k.enemies}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(reach.At(grid.Cell(0, 2)))
	fmt.Println(reach.At(grid.Cell(0, 3)))
	// Output:
	// 2 true
	// 0 false
}

// slopes charges for each level climbed, and forbids a climb of more than two.
func slopes(height func(grid.Point) int) search.Mover {
	return search.Mover{Step: func(from, to grid.Point, cost int) (int, bool) {
		rise := height(to) - height(from)
		return cost + max(rise, 0), rise <= 2
	}}
}

func ExampleMover_slopes() {
	s, _ := search.NewFor(parse("..."), slopes(func(p grid.Point) int { return 2 * p.Col }))
	up, _ := s.Route(grid.Cell(0, 0), grid.Cell(0, 2))
	down, _ := s.Route(grid.Cell(0, 2), grid.Cell(0, 0))
	fmt.Println(up.Cost, "up and", down.Cost, "down")
	// Output: 6 up and 2 down
}

// makeAisle forbids travel against a direction on some cells.
func makeAisle(g *grid.Grid, cells []grid.Point, d grid.Dir) {
	for _, p := range cells {
		g.Set(p, g.At(p).NoExit(d.Opposite()))
	}
}

func Example_oneWayAisle() {
	g := parse(
		"....",
		"#.##",
	)
	makeAisle(g, []grid.Point{grid.Cell(0, 1), grid.Cell(0, 2)}, grid.Right)
	s := search.New(g)
	_, intoBay := s.Route(grid.Cell(0, 0), grid.Cell(1, 1))
	_, back := s.Route(grid.Cell(0, 3), grid.Cell(0, 0))
	fmt.Println(intoBay, back)
	// Output: <nil> no path
}
