package main

import (
	"context"
	"math"

	"codeberg.org/anaseto/gruid"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// flowFields sets a field against gruid's maps of distances. Both sides reuse their storage.
func flowFields(s *suite) error {
	c := s.compare("Flow fields, four-way unless noted")
	for _, row := range []struct {
		testMap
		diagonal bool
	}{
		{s.testMap("10% walls", scattered(512, 0.1)), false},
		{s.testMap("rooms of 7x7", rooms(512, 7)), false},
		{s.testMap("corridors 1 wide", corridors(512, 1)), false},
		{s.testMap("10% walls, 30% costly", withCosts(scattered(512, 0.1))), false},
		{s.testMap("rooms of 7x7, 30% costly", withCosts(rooms(512, 7))), false},
		{s.testMap("10% walls, 30% costly, eight-way", withCosts(scattered(512, 0.1))), true},
	} {
		if err := c.add(row.name, min(len(row.queries), 5), fieldBuilder(row.testMap, row.diagonal), newGruidMap(row.testMap, row.diagonal).field()); err != nil {
			return err
		}
	}
	return nil
}

// fieldBuilder builds the field that leads to the goal of each query.
func fieldBuilder(l testMap, diagonal bool) solver {
	searcher := newSearcher(l.grid, search.Mover{Diagonal: diagonal})
	var field search.FlowField
	run := func(task int) error {
		return searcher.FlowInto(context.Background(), &field, search.FlowQuery{Goals: []grid.Point{l.queries[task].to}})
	}
	answer := func() (sum float64) {
		for p := range l.grid.All() {
			cost, _ := field.Exact(p)
			sum += math.Round(cost.Float() * 1000)
		}
		return sum
	}
	return solver{"clew", run, answer}
}

// A gruidReversed turns every step round, which on two-way tiles changes only who pays.
type gruidReversed struct{ *gruidMap }

func (r gruidReversed) Cost(p, q gruid.Point) int { return r.gruidMap.Cost(q, p) }

// field is gruid's breadth-first map where that is exact, and otherwise its Dijkstra map.
func (m *gruidMap) field() solver {
	const far = math.MaxInt - 1
	name, unit, costAt := "gruid Dijkstra", float64(gruidStraight), m.workspace.DijkstraMapAt
	build := func(goals []gruid.Point) { m.workspace.DijkstraMap(gruidReversed{m}, goals, far) }
	if m.costs == nil && !m.diagonal {
		name, unit, costAt = "gruid BFS", 1, m.workspace.BreadthFirstMapAt
		build = func(goals []gruid.Point) { m.workspace.BreadthFirstMap(m, goals, far) }
	}
	run := func(task int) error {
		build([]gruid.Point{gruid.Point(m.queries[task].to.Image())})
		return nil
	}
	answer := func() (sum float64) {
		for p := range m.grid.All() {
			if cost := costAt(gruid.Point(p.Image())); cost <= far {
				sum += math.Round(float64(cost) / unit * 1000)
			}
		}
		return sum
	}
	return solver{name, run, answer}
}
