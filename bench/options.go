package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// options shows what one option adds to the time of a query that is otherwise quick.
func options(s *suite) error {
	s.heading("One option, on 256 x 256 among buildings", "Query", "Its time", "Without", "Times as long")
	l := s.testMap("", city(256))
	var errs []error
	add := func(name string, with, without solver) {
		results, err := s.measure(len(l.queries), with, without)
		errs = append(errs, err)
		if err == nil {
			s.row(name, formatTime(results[0].time), formatTime(results[1].time), formatGrowth(results[1], results[0]))
		}
	}
	for _, diagonal := range []bool{false, true} {
		ways := map[bool]string{false: "four-way", true: "eight-way"}[diagonal]
		for _, size := range []int{1, 3} {
			mover := search.Mover{Diagonal: diagonal, Size: size}
			add(fmt.Sprintf("three steps, 200 far cells to avoid, size %d, %s", size, ways), threeSteps(mover, 200), threeSteps(mover, 0))
		}
		plain, crowded := search.Mover{Diagonal: diagonal}, randomCells(200)
		add("any route, 200 cells to avoid, "+ways, finder(l, plain, crowded...), finder(l, plain))
		for _, count := range []int{1, 4} {
			mover := search.Mover{Diagonal: diagonal}
			for _, q := range l.queries[:min(count, len(l.queries))] {
				mover.Portals = append(mover.Portals, search.Portal{From: q.from, To: q.to, Cost: 1, TwoWay: true})
			}
			add(fmt.Sprintf("two-way portals: %d, %s", count, ways), finder(l, mover), finder(l, plain))
		}
	}
	plain := finder(l, search.Mover{Diagonal: true})
	add("`OneCorner`", finder(l, search.Mover{Diagonal: true, Corners: search.OneCorner}), plain)
	add("`DiagonalCostsOne`", finder(l, search.Mover{Diagonal: true, DiagonalCostsOne: true}), plain)
	add("a rule for steps", finder(l, search.Mover{Diagonal: true, Step: func(_, _ grid.Point, cost int) (int, bool) { return cost, true }}), plain)
	field, distances := smallFields()
	add("a new field with `MaxCost` 6 on 1,024 x 1,024, listed; against a distance map", field, distances)
	return errors.Join(errs...)
}

func newSearcher(g *grid.Grid, m search.Mover) *search.Searcher {
	searcher, err := search.NewFor(g, m)
	if err != nil {
		panic(err) // the movers here are fixed
	}
	return searcher
}

// finder asks a map's queries of a mover. The cells to avoid may leave some with no route.
func finder(l testMap, m search.Mover, avoid ...grid.Point) solver {
	asker := newAsker(l.grid, m)
	return solver{"clew", func(task int) error {
		if err := asker.ask(l.queries[task], avoid); !errors.Is(err, search.ErrNoPath) {
			return err
		}
		return nil
	}, noAnswer}
}

// randomCells returns cells of 256 x 256, none of them near its top left corner.
func randomCells(count int) (cells []grid.Point) {
	for rng := newRand(); len(cells) < count; {
		cells = append(cells, grid.Cell(20+rng.IntN(236), 20+rng.IntN(236)))
	}
	return cells
}

func threeSteps(m search.Mover, avoided int) solver {
	asker, avoid := newAsker(newGrid(256, 256), m), randomCells(avoided)
	return alone(func() error { return asker.ask(query{grid.Cell(5, 5), grid.Cell(5, 8)}, avoid) })
}

// smallFields lists the cells within a short walk of one cell, by a field and by a distance map.
func smallFields() (field, distances solver) {
	const radius = 6
	searcher, middle, sum := search.New(newGrid(1024, 1024)), grid.Cell(500, 500), 0.0
	list := func(all func(func(grid.Point, float64) bool)) {
		sum = 0
		for _, cost := range all {
			sum += cost
		}
	}
	answer := func() float64 { return sum }
	field = solver{"field", func(int) error {
		var f search.FlowField
		err := searcher.FlowInto(context.Background(), &f, search.FlowQuery{Goals: []grid.Point{middle}, MaxCost: radius})
		list(f.All())
		return err
	}, answer}
	distances = solver{"distances", func(int) error {
		m, err := searcher.DistancesContext(context.Background(), radius, middle)
		if err == nil {
			list(m.All())
		}
		return err
	}, answer}
	return field, distances
}
